// For a notebook under Voilà's own front end: when its kernel is gone, load the page again.
window.tpPlotlyUrl = document.currentScript.dataset.plotly;

async function reloadIfLost() {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "null");
  if (!config) return;
  const answer = await fetch(`${config.baseUrl}api/kernels/${config.kernelId}`).catch(() => null);
  if (answer?.status === 404) location.reload();
  else if (!answer || answer.status >= 500 || document.querySelector(".tp[data-busy]")) setTimeout(reloadIfLost, 2000);
}

document.addEventListener("tp-stall", reloadIfLost);
document.addEventListener("visibilitychange", () => document.hidden || reloadIfLost());
