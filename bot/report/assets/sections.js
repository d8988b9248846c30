// Unfolds the section that a link leads to, and lets the page's other tables be sorted.
function unfoldTarget() {
  const target = byId(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

for (const other of document.querySelectorAll("table.sortable:not(#ranking table)")) {
  const mark = sortButtons(other, (column, sorted) => {
    const keyOf = (line) => {
      const { dataset, textContent } = line.cells[column];
      return dataset.order === undefined ? textContent : dataset.order === "" ? null : Number(dataset.order);
    };
    const [body, ascending] = [other.tBodies[0], sorted !== "ascending"];
    body.append(...sortedBy([...body.rows], keyOf, ascending));
    mark(column, ascending);
  });
}
addEventListener("hashchange", unfoldTarget);
unfoldTarget();
