// The page around a stage: its address, title, theme and local storage.
const PREFIX = "two-ports:";
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

// In a notebook editor, the address and the title are the editor's.
export const ownsPage = () =>
  location.protocol.startsWith("http") && !document.querySelector("#jp-main-dock-panel, .jp-NotebookPanel");

export const place = () => (ownsPage() ? { query: location.search, fragment: location.hash } : {});

export function isDark(theme) {
  if (theme === "dark" || theme === "light") return theme === "dark";
  const editorIsLight = document.body.dataset.jpThemeLight;
  return ownsPage() || !editorIsLight ? darkSystem.matches : editorIsLight === "false";
}

export function readSlots() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

// False if the browser refuses: storage is full, or switched off. `signal` is the one given to `watchPage`.
export function writeSlots(slots, signal) {
  // The browser tells other tabs. The other stages of this page, as in JupyterLab, need telling too.
  if (Object.keys(slots ?? {}).length) dispatchEvent(new CustomEvent("tp-stored", { detail: { slots, signal } }));
  try {
    for (const [slot, text] of Object.entries(slots ?? {})) {
      if (text === "null") localStorage.removeItem(PREFIX + slot);
      else localStorage.setItem(PREFIX + slot, text);
    }
    return true;
  } catch {
    return false;
  }
}

export function showPage({ title, lang, address, push }) {
  if (!ownsPage()) return;
  if (typeof address === "string") {
    const url = location.pathname + (address && `?${address}`);
    if (url !== location.pathname + location.search + location.hash) history[push ? "pushState" : "replaceState"](null, "", url);
  }
  if (title) document.title = title;
  if (lang) document.documentElement.lang = lang;
}

export function watchPage(signal, on) {
  darkSystem.addEventListener("change", on.theme, { signal });
  const editor = new MutationObserver(on.theme);
  editor.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  signal.addEventListener("abort", () => editor.disconnect());
  addEventListener("tp-reconnect", on.reconnect, { signal });
  addEventListener("popstate", () => ownsPage() && on.back(), { signal });
  addEventListener("tp-stored", ({ detail }) => detail.signal !== signal && on.stored(detail.slots), { signal });
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) on.stored({ [key.slice(PREFIX.length)]: newValue ?? "null" });
  }, { signal });
}
