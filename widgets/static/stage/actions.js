// From clicks, keys, forms and files to messages. The attributes are listed in docs/screens.md.
import { copyText } from "./effects.js";

const TAPPABLE = "[data-move], [data-act]:not(form, input, select, textarea), [data-copy-link], [data-print], a[href^='?']";
const NATIVE = "button, a, input, select, textarea, summary";

function fields(form, submitter) {
  const values = Object.create(null);
  for (const [name, value] of new FormData(form, submitter)) {
    if (typeof value === "string") values[name] = name in values ? [values[name], value].flat() : value;
  }
  return { ...values };
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

export function listen(content, line, voice, uploadLimit) {
  const act = (name, value, live) => line.send({ type: "act", act: name, value: value ?? null, live });

  function tap(node, event) {
    const { move, act: name, value, copyLink, print } = node.dataset;
    if (node.matches("a[href^='?']")) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      const { search, hash } = new URL(node.getAttribute("href"), location.href);
      line.send({ type: "go", query: search, fragment: hash });
    } else if (name !== undefined) act(name, value ?? move);
    else if (move !== undefined) act("move", move);
    else if (print !== undefined) window.print();
    else copyText(new URL(copyLink, location.href).href, voice);
    if (!node.matches("summary")) event.preventDefault();
  }

  content.addEventListener("click", (event) => {
    const node = event.target.closest(TAPPABLE);
    if (node && !node.disabled) tap(node, event);
  });

  content.addEventListener("keydown", (event) => {
    const node = event.target;
    const open = event.key === "Escape" && [...content.querySelectorAll("[data-escape]")].at(-1);
    if (open) act(open.dataset.escape);
    if (["Enter", " "].includes(event.key) && node.matches(TAPPABLE) && !node.matches(NATIVE)) tap(node, event);
  });

  content.addEventListener("submit", (event) => {
    event.preventDefault();
    const { act: name } = event.target.dataset;
    if (name) act(name, fields(event.target, event.submitter));
  });

  content.addEventListener("input", ({ target }) => {
    if (target.type === "file") return;
    if (target.dataset.act) {
      const unticked = target.type === "checkbox" && !target.checked;
      act(target.dataset.act, unticked ? "" : target.value, `${target.dataset.act} ${target.name}`);
    } else if (target.form?.matches("[data-live]")) {
      const name = target.form.dataset.live || target.form.dataset.act;
      act(name, fields(target.form), name);
    }
  });

  content.addEventListener("change", async ({ target }) => {
    const file = target.dataset.upload && target.files[0];
    if (!file) return;
    if (file.size > uploadLimit()) voice.toast(voice.words["too-big"]);
    else line.send({ type: "upload", act: target.dataset.upload, name: file.name, data: file.size ? await base64(file) : "" });
    target.value = "";
  });

  // JupyterLab must not take the keys typed here for its own shortcuts.
  content.dataset.lmSuppressShortcuts = "true";
}
