// Make an element's children match some HTML, keeping the nodes that stay, and with them focus,
// scroll positions, open <details> and typed text. What Python changes wins over what the user did.
const drawn = new WeakMap(); // for a <details> or <select>: the state that Python last gave it

const keyOf = (node) => (node.nodeType === 1 ? node.getAttribute("data-key") ?? node.getAttribute("id") : null);
const chosen = (select) => [...select.options].findIndex((option) => option.defaultSelected);

export function morph(element, html, typing) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content, typing);
  for (const details of element.querySelectorAll("details")) if (!drawn.has(details)) drawn.set(details, details.open);
}

function morphChildren(parent, model, typing) {
  const keyed = new Map();
  const plain = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    if (key !== null) keyed.set(`${node.nodeName} ${key}`, node);
    else plain.set(node.nodeName, [...(plain.get(node.nodeName) ?? []), node]);
  }
  const pairs = [...model.childNodes].map((wanted) => {
    const key = keyOf(wanted);
    const old = key === null ? plain.get(wanted.nodeName)?.shift() : keyed.get(`${wanted.nodeName} ${key}`);
    keyed.delete(`${wanted.nodeName} ${key}`);
    return [old, wanted];
  });
  const staying = new Set(pairs.map(([old]) => old));
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  let cursor = parent.firstChild;
  for (const [old, wanted] of pairs) {
    if (old && old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? wanted, cursor);
    if (old) morphNode(old, wanted, typing);
  }
}

function morphNode(node, wanted, typing) {
  if (node.nodeType !== 1) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  const field = node.matches("input, textarea, select");
  const before = field && fieldState(node);
  const isFigure = node.hasAttribute("data-figure") && wanted.hasAttribute("data-figure");
  if (node.nodeName === "DETAILS") {
    const open = wanted.open === drawn.get(node) ? node.open : wanted.open;
    drawn.set(node, wanted.open);
    wanted.open = open;
  }
  for (const { name } of [...node.attributes]) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  if (!isFigure) morphChildren(node, wanted, typing);
  if (field && fieldState(node) !== before && !(typing && node === document.activeElement)) resetField(node);
}

function fieldState(field) {
  return field.nodeName === "SELECT" ? chosen(field) : `${field.defaultChecked} ${field.defaultValue}`;
}

function resetField(field) {
  if (field.nodeName === "SELECT") field.selectedIndex = Math.max(chosen(field), 0);
  else if (["checkbox", "radio"].includes(field.type)) field.checked = field.defaultChecked;
  else if (field.type !== "file" && field.value !== field.defaultValue) field.value = field.defaultValue;
}
