// An article's entry, as pages/worklist.py and pages/tasks.py tell it on the wiki.
const loadedEntries = {};

// Called by the files that hold a large project's entries.
function addEntries(entries) {
  Object.assign(loadedEntries, entries);
}

async function entryOf(row) {
  if (!row.entry && !loadedEntries[row.id]) {
    const src = `${settings.entryFolder}/${Math.floor(row.place / settings.entriesPerFile)}.js`;
    await new Promise((done) => document.head.append(element("script", { src, onload: done, onerror: done })));
  }
  return row.entry ?? loadedEntries[row.id];
}

function sectionPlace(title, number, heading, anchor, place) {
  const section = number ? heading || `section ${number}` : "Lead";
  const whole = number === null;
  const parts = whole
    ? [place.replace(/^./, (first) => first.toUpperCase()) || "Whole article"]
    : joined([wikiLink(section, { title }, anchor), place], ", ");
  const edit = wikiLink("edit", { title, action: "edit", ...(!whole && { section: number }) });
  return element("span", {}, ...parts, settings.indexUrl ? element("small", {}, " (", edit, ")") : "");
}

function taskItem(title, task) {
  const marked = (tag, text) => text && element(tag, { dir: "auto" }, text);
  const labelled = (label, tag, text) => text && element("span", {}, label, marked(tag, text));
  const { spots, excerpts } = task;
  const starts = spots.map(([number, place], i) => sectionPlace(title, number, excerpts[i], excerpts[i], place));
  const place = spots.length
    ? ["Start with these: ", ...joined(starts, "; ")]
    : [sectionPlace(title, task.section_number, task.section, task.anchor, task.place)];
  const why = [
    task.evidence,
    ...(spots.length ? [] : excerpts.map((excerpt) => marked("q", excerpt))),
    labelled("In the source: ", "q", task.quoted_evidence),
    marked("code", task.url),
    task.archive && element("a", { href: task.archive, rel: "noreferrer" }, "Look for an archived copy"),
  ];
  const footer = [
    task.tagged ? "Already tagged" : labelled("To tag it instead: ", "code", task.template),
    labelled("Dismiss: ", "code", `*${task.key}`),
  ];
  const lines = [
    place,
    [marked("blockquote", task.passage) || marked("small", task.withheld)],
    joined(why, " "),
    [labelled("To cite it: ", "code", task.citation)],
    [element("small", {}, ...joined(footer, " · "))],
  ];
  return element("li", {}, ...lines.filter(([first]) => first).map((line) => element("div", {}, ...line)));
}

function entryContent(row, entry) {
  if (!entry) return [element("p", {}, "This entry could not be loaded. Reload the page: the report may have changed.")];
  const [remarks, score, tasks, authorsPage] = entry;
  const led = (label, text) => element("p", {}, element("b", {}, label), " ", text);
  const byKind = new Map();
  for (const values of tasks) {
    const task = Object.fromEntries(settings.taskFields.map((field, i) => [field, values[i]]));
    if (!byKind.has(task.kind)) byKind.set(task.kind, []);
    byKind.get(task.kind).push(taskItem(row.title, task));
  }
  const content = remarks.map(([label, text]) => led(label, text));
  if (score) {
    const lines = score.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
    const table = element("table", {}, element("tbody", {}, ...lines));
    content.push(element("details", {}, element("summary", {}, "How its score adds up"), table));
  }
  if (authorsPage) content.push(element("p", {}, element("a", { href: authorsPage }, "Who wrote it, and what is little reviewed")));
  for (const [kind, items] of byKind) {
    const [title, advice] = settings.kinds[kind];
    content.push(led(`${title}.`, advice), element("ol", {}, ...items));
  }
  return content.length ? content : [element("p", {}, "Nothing was found to suggest.")];
}
