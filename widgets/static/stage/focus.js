// After a repaint, the keyboard must still be somewhere sensible.
// `data-focus="name"` takes the focus when it first appears under that name (the last such element wins),
// and with `data-top` also brings the top of the stage into view. `data-reveal="name"` only scrolls.
const TABBABLE = 'button:not([disabled]), a[href], input:not([type=hidden]), summary, [tabindex="0"]';

const marks = (content, attribute) =>
  new Map([...content.querySelectorAll(`[${attribute}]`)].map((node) => [node.getAttribute(attribute), node]));
const fresh = (content, attribute, known) =>
  [...marks(content, attribute)].filter(([name]) => !known.has(name)).map(([, node]) => node);

export function keepFocus(content, answered, repaint) {
  const focused = content.contains(document.activeElement) ? document.activeElement : null;
  const ancestors = [];
  for (let node = focused; node && node !== content.parentNode; node = node.parentNode) ancestors.push(node);
  const [focuses, reveals] = [marks(content, "data-focus"), marks(content, "data-reveal")];
  repaint();
  if (!answered || ["open", "stored"].includes(answered.type)) return;

  const targets = fresh(content, "data-focus", focuses);
  if (targets.length) {
    const target = targets.at(-1);
    if (!target.matches(TABBABLE)) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (!targets.some((node) => node.hasAttribute("data-top"))) target.scrollIntoView({ block: "nearest" });
    else if (content.getBoundingClientRect().top < 0) content.scrollIntoView({ block: "start" });
  } else if (focused && document.activeElement !== focused) {
    const home = ancestors.find((node) => node.isConnected && (node === focused || node.querySelector(TABBABLE)));
    (home === focused ? home : home?.querySelector(TABBABLE))?.focus({ preventScroll: true });
  }
  fresh(content, "data-reveal", reveals).at(-1)?.scrollIntoView({ block: "nearest" });
}
