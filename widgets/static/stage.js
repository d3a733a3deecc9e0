// The browser's half of a stage: it shows the frames that Python sends, and sends back what the user does.
import { morph } from "./stage/morph.js";
import { Line } from "./stage/line.js";
import { listen } from "./stage/actions.js";
import { keepFocus } from "./stage/focus.js";
import { drawFigures } from "./stage/figures.js";
import { ownsPage, place, readSlots, writeSlots, watchPage, showPage, isDark } from "./stage/page.js";
import { Voice, perform } from "./stage/effects.js";

function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "tp" });
  const content = Object.assign(document.createElement("div"), { className: "tp-content" });
  root.append(content);
  root.dataset.host = ownsPage() ? "page" : "notebook";
  el.append(root);

  const life = new AbortController();
  const voice = new Voice(root);
  const line = new Line(model, root);
  let frame = {};
  let ticker = null;

  function paintTheme() {
    root.dataset.theme = isDark(frame.theme) ? "dark" : "light";
    if (ownsPage()) document.documentElement.dataset.tpTheme = root.dataset.theme; // for the page's margins
    drawFigures(root, model, voice);
  }

  // A tick is sent only on an idle line, so a tap waits for one slice of work at most.
  function planTick() {
    const wanted = content.querySelector("[data-tick]");
    if (!wanted || ticker) return;
    ticker = setTimeout(() => {
      ticker = null;
      const still = content.querySelector("[data-tick]");
      if (still && line.idle && !life.signal.aborted) line.send({ type: "act", act: "tick", value: still.dataset.value ?? null });
    }, Number(wanted.dataset.tick) || 0);
  }

  function show() {
    const previous = frame;
    frame = model.get("frame");
    const answered = line.answeredBy(frame);
    voice.words = frame.words ?? {};
    root.lang = frame.lang ?? "";
    root.toggleAttribute("data-classic", Boolean(frame.classic));
    root.toggleAttribute("data-waiting", !frame.html);
    if (frame.html !== previous.html || answered?.act) {
      const typing = line.typing || answered?.live;
      keepFocus(content, answered, () => morph(content, frame.html, typing));
    }
    paintTheme();
    if (answered) {
      if (!writeSlots(frame.store, life.signal)) voice.once("not-stored");
      showPage(frame);
      for (const effect of frame.effects ?? []) perform(effect, voice);
      if (frame.notice) voice.toast(frame.notice);
      line.next();
    }
    if (!(frame.notice && answered?.act === "tick")) planTick();
    root.dispatchEvent(new CustomEvent("tp-frame", { bubbles: true }));
  }

  const opening = () => ({ type: "open", ...place(), languages: [...navigator.languages], stored: readSlots() });
  listen(content, line, voice, () => frame.limit);
  watchPage(life.signal, {
    theme: paintTheme,
    back: () => line.send({ type: "back", ...place() }),
    stored: (stored) => line.send({ type: "stored", stored }),
    reconnect: () => line.restart(opening()),
  });
  model.on("change:frame", show);
  show();
  line.send(opening());

  return () => {
    life.abort();
    line.close();
    model.off("change:frame", show);
  };
}

export default { render };
