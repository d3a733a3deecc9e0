// `data-figure` holds a Plotly figure as JSON. Plotly itself is fetched when the first one comes into view.
const plotted = new WeakMap(); // element -> the theme and figure that it shows
const observed = new WeakSet();

function loadScript(src) {
  const script = document.createElement("script");
  script.src = src;
  return new Promise((resolve, reject) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  });
}

// From our own server if it has a copy, and otherwise through the kernel, which works in any Jupyter.
async function fetchPlotly(model) {
  if (window.tpPlotlyUrl) await loadScript(window.tpPlotlyUrl).catch(() => {});
  if (window.Plotly) return;
  const source = await new Promise((resolve, reject) => {
    model.on("msg:custom", (message) => message.plotly && resolve(message.plotly));
    model.send({ type: "plotly" });
    setTimeout(reject, 60_000);
  });
  await loadScript(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

// Colours may be written `var(--token)`; the ink, the font and the backgrounds always follow the page.
function themed(holder) {
  const style = getComputedStyle(holder);
  const probe = holder.appendChild(document.createElement("i"));
  const json = holder.dataset.figure.replace(/"(var\(--[\w-]+\))"/g, (_, colour) => {
    probe.style.color = colour;
    return JSON.stringify(getComputedStyle(probe).color);
  });
  probe.remove();
  const { data, layout = {}, config } = JSON.parse(json);
  const grid = { gridcolor: "rgba(128,128,128,.25)", zerolinecolor: "rgba(128,128,128,.5)" };
  Object.assign(layout, {
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    font: { ...layout.font, color: style.color, family: style.fontFamily },
    xaxis: { ...layout.xaxis, ...grid },
    yaxis: { ...layout.yaxis, ...grid },
  });
  return { data, layout, config: { displayModeBar: false, responsive: true, ...config } };
}

async function plot(holder, root, model, voice) {
  const wanted = () => root.dataset.theme + holder.dataset.figure + holder.clientWidth;
  if (!holder.dataset.figure || !holder.clientWidth || holder.closest("details:not([open])")) return;
  if (plotted.get(holder) === wanted() && holder.querySelector(".tp-plot")) return;
  try {
    await (window.tpPlotly ??= window.Plotly ? Promise.resolve() : fetchPlotly(model));
  } catch {
    window.tpPlotly = null;
    return voice.once("chart-failed");
  }
  if (!holder.dataset.figure) return;
  plotted.set(holder, wanted());
  if (!holder.querySelector(".tp-plot")) holder.replaceChildren(Object.assign(document.createElement("div"), { className: "tp-plot" }));
  const figure = themed(holder);
  figure.layout.width = holder.clientWidth;
  await window.Plotly.react(holder.firstChild, figure);
}

export function drawFigures(root, model, voice) {
  for (const holder of root.querySelectorAll("[data-figure]")) {
    const draw = () => plot(holder, root, model, voice);
    if (!observed.has(holder)) {
      new ResizeObserver(draw).observe(holder);
      holder.closest("details")?.addEventListener("toggle", draw);
    }
    observed.add(holder);
    draw();
  }
}
