"use strict";
// What the page's scripts share. Text from articles is only ever set as text.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { settings } = data;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function wikiLink(label, query, anchor) {
  if (!settings.indexUrl) return label;
  const fragment = anchor ? "#" + encodeURIComponent(anchor.replaceAll(" ", "_")) : "";
  return element("a", { href: `${settings.indexUrl}?${new URLSearchParams(query)}${fragment}` }, label);
}

const joined = (parts, separator) => parts.filter(Boolean).flatMap((part) => [separator, part]).slice(1);

// What is not known goes last, whichever the direction.
function sortedBy(items, keyOf, ascending) {
  const collate = new Intl.Collator().compare;
  const compare = (a, b) => (ascending ? 1 : -1) * (typeof a === "string" ? collate(a, b) : a - b);
  return items
    .map((item) => [keyOf(item), item])
    .sort(([a], [b]) => (a === null || b === null ? (a === null) - (b === null) : compare(a, b)))
    .map(([, item]) => item);
}

// Puts a button in each heading. Gives the function that marks the sorted one.
function sortButtons(table, onSort) {
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    heading.replaceChildren(element("button", { type: "button" }, heading.textContent));
    heading.onclick = () => onSort(column, heading.ariaSort);
  });
  return (sorted, ascending) =>
    headings.forEach((heading, column) => {
      heading.ariaSort = column !== sorted ? null : ascending ? "ascending" : "descending";
    });
}
