// Runs the app's one widget over a socket, in place of Voilà's front end, and gets a new kernel when it is lost.
const el = document.getElementById("tp-app");
const status = document.getElementById("tp-status");
const config = JSON.parse(el.dataset.config);
const STRANGER = 4003;
const STATES = { 4001: "idle", 4002: "full", 4004: "failed", 1009: "failed" }; // by close code: see relay.py
const PING_MS = 6000;

const state = {};
const listeners = new Map();
let socket = null;
let ready = false; // the socket has a kernel behind it
let started = false; // the widget is on the page
let failures = 0;
let unanswered = null;
let fatal = null; // the message that the last kernel did not survive
let retry, deadline;

window.tpPlotlyUrl = config.plotly;
const stage = import(config.stage);

const emit = (event, ...values) => listeners.get(event)?.forEach((listener) => listener(...values));
const model = {
  get: (key) => state[key],
  on: (event, listener) => listeners.set(event, new Set(listeners.get(event)).add(listener)),
  off: (event, listener) => listeners.get(event)?.delete(listener),
  send(message) {
    unanswered = message.type === "open" ? null : JSON.stringify({ ...message, id: 0 });
    if (ready) socket.send(JSON.stringify(message));
  },
};

function say(name) {
  el.inert = name === "idle";
  if (!name) return status.remove();
  if (!status.isConnected) el.after(status);
  const lang = document.documentElement.lang in config.words ? document.documentElement.lang : "en";
  const [title, text, resume] = ["h1", "p", "button"].map((tag) => status.querySelector(tag));
  [title.textContent, text.textContent] = config.words[lang][name];
  resume.textContent = config.resume[lang];
  status.dataset.state = name;
  status.dataset.theme = document.documentElement.dataset.tpTheme ?? "auto";
  status.toggleAttribute("data-over", started);
  if (name === "idle") resume.focus();
}

function connect() {
  clearTimeout(retry);
  if (socket) return;
  socket = new WebSocket(new URL(config.socket, location.href).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = ({ code }) => lose(code);
}

async function hear(news) {
  clearTimeout(deadline);
  if (news.custom) emit("msg:custom", news.custom);
  if (!news.state) return;
  if (ready) {
    Object.assign(state, news.state);
    unanswered = null;
    for (const key of Object.keys(news.state)) emit(`change:${key}`);
    say(null);
    return;
  }
  ready = true;
  setTimeout((same) => same === socket && (failures = 0), 3000, socket);
  if (started) return dispatchEvent(new Event("tp-reconnect"));
  started = true;
  Object.assign(state, news.state);
  (await stage).default.render({ model, el });
}

function hangUp() {
  clearTimeout(deadline);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = null;
  ready = false;
}

function lose(code) {
  // A tap that has cost two kernels would cost a third: a reload forgets it.
  const cursed = ready && unanswered && unanswered === fatal;
  if (ready) fatal = unanswered;
  hangUp();
  if (code === STRANGER || cursed) return location.reload();
  say(STATES[code] ?? "away");
  if (STATES[code] === "idle") return;
  const wait = STATES[code] === "full" ? 3000 : Math.min(100 * 2 ** failures++, 2500);
  retry = setTimeout(() => document.hidden || connect(), wait * (0.75 + Math.random() / 2));
}

// A phone that has slept may hold a socket that only seems open.
function check() {
  if (document.hidden) return;
  if (!socket) return connect();
  if (!ready) return;
  socket.send("ping");
  clearTimeout(deadline);
  deadline = setTimeout(lose, PING_MS);
}

status.querySelector("button").addEventListener("click", () => (say("away"), connect()));
for (const event of ["visibilitychange", "tp-stall"]) document.addEventListener(event, check);
for (const event of ["online", "pageshow"]) addEventListener(event, check);
addEventListener("pagehide", hangUp);
connect();
