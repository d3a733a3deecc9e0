// Keeps the teacher's page up to date, and asks before a learner is removed.
const EVERY_MS = 3000;
const drawn = new Map(); // for each part, the HTML that the server last gave

function replace(part, fresh) {
  if (!fresh || drawn.get(part.id) === fresh.innerHTML || part.querySelector(":focus-visible")) return;
  drawn.set(part.id, fresh.innerHTML);
  const open = new Set([...part.querySelectorAll("details[open]")].map((node) => node.id));
  for (const node of fresh.querySelectorAll("details")) node.open = open.has(node.id);
  part.replaceChildren(...fresh.childNodes);
}

async function refresh() {
  const text = await fetch(location.href).then((answer) => (answer.ok ? answer.text() : "")).catch(() => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const part of document.querySelectorAll("[data-refresh]")) replace(part, page.getElementById(part.id));
  document.getElementById("cl-offline")?.toggleAttribute("hidden", Boolean(text));
  setTimeout(refresh, EVERY_MS);
}

addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
setTimeout(refresh, EVERY_MS);
