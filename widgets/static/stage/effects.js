// What the browser does besides drawing: brief notices, speech, the clipboard and downloads.
const TOAST_MS = 6000;

export class Voice {
  constructor(root) {
    const region = (className) => {
      const node = Object.assign(document.createElement("div"), { className });
      node.setAttribute("role", "status");
      return root.appendChild(node);
    };
    Object.assign(this, { root, words: {}, said: new Set(), seen: region("tp-toast"), heard: region("tp-heard") });
  }

  toast(text) {
    this.seen.textContent = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.seen.textContent = ""), TOAST_MS);
  }

  once(word) {
    if (!this.said.has(word)) this.toast(this.words[word]);
    this.said.add(word);
  }

  // A new node each time, so that the same sentence twice is read twice.
  announce(text) {
    this.heard.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (this.heard.children.length > 4) this.heard.firstChild.remove();
  }
}

export async function copyText(text, voice) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A classroom server speaks plain http, where there is no navigator.clipboard.
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "tp-heard" });
    voice.root.appendChild(area).select();
    copied = document.execCommand("copy");
    area.remove();
    focused?.focus({ preventScroll: true });
  }
  if (copied) voice.toast(voice.words.copied);
  else window.prompt(voice.words["copy-failed"], text);
}

export function perform({ kind, text, name, mime }, voice) {
  if (kind === "announce") voice.announce(text);
  if (kind === "download") {
    const href = URL.createObjectURL(new Blob([text], { type: mime }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
