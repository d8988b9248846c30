"use strict";
// Sorts, filters and pages the ranking. Text from articles is only ever set as text.
const data = JSON.parse(document.getElementById("data").textContent);
const { settings } = data;
const { columns } = settings;
const columnNamed = (name) => columns.findIndex((column) => column.name === name);
const [RANK, TITLE] = ["rank", "title"].map((cell) => columns.findIndex((column) => column.cell === cell));
const rows = data.rows.map(([cells, flaws, taskForces]) => ({ cells, title: cells[TITLE], flaws, taskForces }));
const byId = (id) => document.getElementById(id);
const table = document.querySelector("#ranking table");
const headings = [...table.tHead.rows[0].cells];
const filters = [];
const view = { column: RANK, ascending: true, sorted: rows, matching: rows, start: 0 };

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function link(label, query, anchor) {
  if (!settings.indexUrl) return label;
  const fragment = anchor ? "#" + encodeURIComponent(anchor.replaceAll(" ", "_")) : "";
  return element("a", { href: `${settings.indexUrl}?${new URLSearchParams(query)}${fragment}` }, label);
}

function flawItem(title, [kind, section, anchor, number, passage, evidence, quoted]) {
  const [name, advice] = settings.kinds[kind];
  const quote = (tag, text) => (text ? element(tag, { dir: "auto" }, text) : "");
  const head = element("div", {}, element("b", {}, name));
  const edit = { title, action: "edit" };
  if (typeof number === "number") {
    head.append(" › ", link(section || "lead", { title }, anchor));
    edit.section = number;
  }
  if (settings.indexUrl) head.append(" ", element("small", {}, "(", link("edit", edit), ")"));
  const why = element("small", {}, evidence || "", " ", quote("q", quoted));
  const lines = [advice, quote("blockquote", passage), why];
  return element("li", {}, head, ...lines.map((line) => element("div", {}, line)));
}

function flawButton(row) {
  const button = element("button", { type: "button", title: "Show the suggestions" }, row.flaws.length);
  let unfolded = null;
  button.ariaExpanded = false;
  button.onclick = () => {
    if (unfolded) {
      unfolded.remove();
      unfolded = null;
    } else {
      const list = element("ol", {}, ...row.flaws.map((flaw) => flawItem(row.title, flaw)));
      unfolded = element("tr", { className: "flaws" }, element("td", { colSpan: headings.length }, list));
      button.closest("tr").after(unfolded);
    }
    button.ariaExpanded = Boolean(unfolded);
  };
  return button;
}

// One for each CellKind of columns.py.
const CELLS = {
  rank: (value) => value,
  title: (value) => link(value, { title: value }),
  number: (value) => value.toLocaleString("en"),
  bar: (value) => element("span", { className: "bar", style: `--value:${value}%` }, value),
  rating: (value) => element("span", { className: `badge ${value}` }, value),
  tasks: (value, row) => (value ? flawButton(row) : "0"),
};

function content(row, column) {
  const value = row.cells[column];
  return value === null ? "–" : CELLS[columns[column].cell](value, row);
}

function draw() {
  const { matching, start } = view;
  const page = matching.slice(start, start + settings.pageRows);
  const cells = (row) => headings.map(({ className }, i) => element("td", { className }, content(row, i)));
  table.tBodies[0].replaceChildren(...page.map((row) => element("tr", {}, ...cells(row))));
  const [first, last, total] = [start + 1, start + page.length, matching.length].map((n) => n.toLocaleString("en"));
  byId("shown").value = page.length ? `${first}–${last} of ${total}` : "No article matches.";
  byId("previous").disabled = start === 0;
  byId("next").disabled = start + page.length >= matching.length;
}

function filter() {
  const wanted = byId("search").value.trim().replaceAll("_", " ").toLowerCase();
  const chosen = filters.filter(({ select }) => select.value);
  view.matching = view.sorted.filter(
    (row) =>
      row.title.toLowerCase().includes(wanted) &&
      chosen.every(({ select, valuesOf }) => valuesOf(row).includes(select.value)),
  );
  view.start = 0;
  draw();
}

function sortBy(column, ascending) {
  const keyOf = (row) => {
    const value = row.cells[column];
    return columns[column].cell === "rating" && value ? settings.ratingOrder[value] : value;
  };
  const compare = column === TITLE ? new Intl.Collator().compare : (a, b) => a - b;
  const keyed = rows.map((row) => [keyOf(row), row]);
  // What is not known goes last, whichever the direction.
  keyed.sort(([a], [b]) =>
    a === null || b === null ? (a === null) - (b === null) : (ascending ? 1 : -1) * compare(a, b),
  );
  Object.assign(view, { column, ascending, sorted: keyed.map(([, row]) => row) });
  headings.forEach((heading, i) => {
    heading.ariaSort = i !== column ? null : ascending ? "ascending" : "descending";
  });
  filter();
}

function addFilter(id, label, valuesOf) {
  const order = (value) => settings.ratingOrder[value] ?? 0;
  const values = [...new Set(rows.flatMap(valuesOf))].sort((a, b) => order(b) - order(a) || a.localeCompare(b));
  if (values.length === 0 || (values.length === 1 && rows.every((row) => valuesOf(row).length))) return;
  const options = [new Option(`Any ${label}`, ""), ...values.map((value) => new Option(value))];
  const select = element("select", { id, ariaLabel: `Filter by ${label}`, onchange: filter }, ...options);
  byId("filters").append(select);
  filters.push({ select, valuesOf });
}

function turnPage(step) {
  view.start += step * settings.pageRows;
  draw();
  byId("ranking").scrollIntoView();
}

function unfoldTarget() {
  const target = byId(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

headings.forEach((heading, column) => {
  heading.replaceChildren(element("button", { type: "button" }, heading.textContent));
  heading.onclick = () => sortBy(column, column === view.column ? !view.ascending : [RANK, TITLE].includes(column));
});
addFilter("class", "class", (row) => [row.cells[columnNamed("Class")] ?? "Unassessed"]);
addFilter("importance", "importance", (row) => [row.cells[columnNamed("Importance")] ?? "Unrated"]);
addFilter("kind", "flaw", (row) => row.flaws.map(([kind]) => settings.kinds[kind][0]));
addFilter("task-force", "task force", (row) => row.taskForces);
byId("search").oninput = filter;
byId("filters").onsubmit = (event) => event.preventDefault();
byId("previous").onclick = () => turnPage(-1);
byId("next").onclick = () => turnPage(1);
byId("filters").hidden = byId("pager").hidden = false;
addEventListener("hashchange", unfoldTarget);
unfoldTarget();
sortBy(RANK, true);
