// Sorts, filters, pages and exports the ranking. All its state is in the address's query.
const { columns, filters, pageRows } = settings;
const TITLE = columns.findIndex(({ cell }) => cell === "title");
const rows = data.rows.map(([id, cells, rough, facets, entry], place) => {
  return { id, cells, rough, facets, entry, place, title: cells[TITLE] };
});
const table = document.querySelector("#ranking table");
const query = () => new URLSearchParams(location.search);
const view = { key: null, matching: [], page: 1 };

// One for each CellKind of columns.py: how it is drawn, and where it differs, sorted and exported.
const CELLS = {
  rank: { draw: (value) => value.toLocaleString("en"), lowFirst: true },
  title: { draw: (value) => wikiLink(value, { title: value }), lowFirst: true },
  number: { draw: (value) => value.toLocaleString("en") },
  bar: { draw: (value) => element("span", { className: "bar", style: `--value:${value}%` }, value) },
  rating: {
    draw: (value) => element("span", { className: `badge ${value}` }, value),
    order: (value) => settings.ratingOrder[value],
  },
  tasks: { draw: entryButton },
  figure: { draw: ([text]) => text, order: ([, order]) => order, text: ([text]) => text },
};

function cellAs(use, row, column) {
  const [value, convert] = [row.cells[column], CELLS[columns[column].cell][use]];
  return value === null || !convert ? value : convert(value, row);
}

function go(changes, method = "pushState") {
  const next = query();
  for (const [name, value] of Object.entries(changes)) value ? next.set(name, value) : next.delete(name);
  const search = String(next);
  history[method](null, "", `${location.pathname}${search && "?"}${search}#ranking`);
  show();
}

function entryButton(count, row) {
  const open = query().get("open") === String(row.id);
  const onclick = () => {
    const top = byId(`tasks-${row.id}`).getBoundingClientRect().top;
    go({ open: !open && row.id, page: view.page > 1 && view.page });
    // The table is drawn anew, and an entry above this one may have closed.
    scrollBy(0, byId(`tasks-${row.id}`).getBoundingClientRect().top - top);
    byId(`tasks-${row.id}`).focus({ preventScroll: true });
  };
  const ariaLabel = `${count} tasks for ${row.title}`;
  return element("button", { id: `tasks-${row.id}`, type: "button", ariaExpanded: open, ariaLabel, onclick }, count);
}

function tableRows(row, open) {
  const cells = columns.map(({ usesHistory }, i) => {
    const content = cellAs("draw", row, i);
    const mark = content !== null && usesHistory && row.rough ? `\u00a0${settings.roughMark}` : "";
    return element("td", { className: table.tHead.rows[0].cells[i].className }, content ?? "–", mark);
  });
  if (row.id !== open) return [element("tr", {}, ...cells)];
  const box = element("div", {});
  const fill = (entry) => box.append(...entryContent(row, entry));
  row.entry ? fill(row.entry) : entryOf(row).then(fill);
  const entry = element("tr", { className: "entry" }, element("td", { colSpan: columns.length }, box));
  return [element("tr", {}, ...cells), entry];
}

function matchingRows(wanted, column, ascending) {
  const text = (wanted.get("title") ?? "").trim().replaceAll("_", " ").toLowerCase();
  const chosen = filters.map(({ name, values }) => (wanted.get(name) ? values.indexOf(wanted.get(name)) : null));
  const matching = rows.filter(
    (row) =>
      row.title.toLowerCase().includes(text) &&
      chosen.every((number, i) => number === null || row.facets[i].includes(number)),
  );
  return sortedBy(matching, (row) => cellAs("order", row, column), ascending);
}

function show() {
  const wanted = query();
  const column = Math.max(0, columns.findIndex(({ name }) => name === wanted.get("sort")));
  const ascending = wanted.get("order") !== "descending";
  const key = JSON.stringify([column, ascending, ...["title", ...filters.map((f) => f.name)].map((n) => wanted.get(n))]);
  if (key !== view.key) Object.assign(view, { key, matching: matchingRows(wanted, column, ascending) });
  const { matching } = view;
  const open = Number(wanted.get("open") ?? NaN);
  const pages = Math.ceil(matching.length / pageRows);
  const pageOfOpen = Math.floor(matching.findIndex(({ id }) => id === open) / pageRows) + 1;
  view.page = Math.max(1, Math.min(pages, pageOfOpen || Number.parseInt(wanted.get("page")) || 1));
  const start = (view.page - 1) * pageRows;
  const shown = matching.slice(start, start + pageRows);
  table.tBodies[0].replaceChildren(...shown.flatMap((row) => tableRows(row, open)));
  markSorted(column, ascending);
  for (const control of byId("filters").elements) control.value = wanted.get(control.name) ?? "";
  const [first, last, total] = [start + 1, start + shown.length, matching.length].map((n) => n.toLocaleString("en"));
  byId("shown").value = shown.length ? `${first}–${last} of ${total}` : "No article matches.";
  byId("previous").disabled = view.page === 1;
  byId("next").disabled = view.page >= pages;
}

function addFilter({ name, label, values }, i) {
  if (values.length < 2 && rows.every((row) => row.facets[i].length === values.length)) return;
  const ordered = sortedBy(sortedBy(values, String, true), (value) => settings.ratingOrder[value] ?? 0, false);
  const options = [new Option(`Any ${label}`, ""), ...ordered.map((value) => new Option(value))];
  const onchange = ({ target }) => go({ [name]: target.value, page: null, open: null });
  byId("filters").append(element("select", { id: `filter-${name}`, name, ariaLabel: `Filter by ${label}`, onchange }, ...options));
}

function turnPage(step) {
  go({ page: view.page + step, open: null });
  byId("ranking").scrollIntoView();
}

function exportView() {
  // A spreadsheet takes a text that begins with one of these for a formula.
  const guarded = (value) => (typeof value === "string" && /^\s*[=+\-@]/.test(value) ? `'${value}` : String(value ?? ""));
  const line = (values) => values.map((value) => `"${guarded(value).replaceAll('"', '""')}"`).join(",") + "\r\n";
  const lines = view.matching.map((row) => line(columns.map((_, i) => cellAs("text", row, i))));
  const file = new Blob(["\ufeff", line(columns.map(({ name }) => name)), ...lines], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: "ranking.csv" }).click();
}

const markSorted = sortButtons(table, (column, sorted) => {
  const ascending = sorted ? sorted === "descending" : CELLS[columns[column].cell].lowFirst;
  go({ sort: columns[column].name, order: !ascending && "descending", page: null, open: null });
});
filters.forEach(addFilter);
// Typing a title is one step for Back, and not one for each letter.
byId("search").oninput = ({ target }) =>
  go({ title: target.value, page: null, open: null }, query().has("title") ? "replaceState" : "pushState");
byId("filters").onsubmit = (event) => event.preventDefault();
byId("previous").onclick = () => turnPage(-1);
byId("next").onclick = () => turnPage(1);
byId("export").onclick = exportView;
byId("filters").hidden = byId("pager").hidden = false;
addEventListener("popstate", show);
show();
// A link to an entry leads to its row. Back and Reload keep the reader's own place.
if (performance.getEntriesByType("navigation")[0].type === "navigate") {
  addEventListener("load", () => {
    const button = byId(`tasks-${query().get("open")}`);
    button?.focus();
    button?.scrollIntoView();
  });
}
