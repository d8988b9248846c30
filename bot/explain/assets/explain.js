const byId = (id) => document.getElementById(id);
const keys = document.querySelectorAll(".legend button");
const passages = [...document.querySelectorAll("#prose span")];
let current = null;

// Fades every passage that the chosen label of the legend does not describe.
function single(chosen) {
  for (const key of keys) key.setAttribute("aria-pressed", key === chosen);
  for (const passage of passages) {
    passage.toggleAttribute("data-faded", !!chosen && !passage.classList.contains(chosen.className));
  }
}

function show(passage) {
  current?.removeAttribute("aria-current");
  current = passage;
  passage.setAttribute("aria-current", "true");
  byId("detail").textContent = passage.title;
}

// Goes to the next or previous passage that is not faded.
function step(by) {
  const lit = passages.filter((passage) => passage === current || !passage.hasAttribute("data-faded"));
  const passage = current ? lit[lit.indexOf(current) + by] : lit[0];
  if (!passage) return;
  show(passage);
  passage.scrollIntoView({ block: "center" });
}

for (const key of keys) {
  key.onclick = () => single(key.getAttribute("aria-pressed") === "true" ? null : key);
}
byId("controls").onchange = () => single(null);
byId("prose").onclick = (event) => event.target.matches("span") && show(event.target);
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("article").onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  step(by);
};
