// For a notebook under Voilà's own front end: when its kernel is gone, load the page again.
window.tpPlotlyUrl = document.currentScript.dataset.plotly;
{
  const EVERY_MS = 3000;
  const AWAY_MS = 60_000; // a reader who has been away for longer gets no new kernel until they are back
  let active = Date.now();
  let timer;

  async function check() {
    const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
    if (config.kernelId && !document.hidden && Date.now() - active < AWAY_MS) {
      const answer = await fetch(`${config.baseUrl}api/kernels/${config.kernelId}`).catch(() => null);
      if (answer?.status === 404) return location.reload();
    }
    clearTimeout(timer);
    timer = setTimeout(check, EVERY_MS);
  }

  for (const event of ["pointerdown", "keydown", "wheel", "visibilitychange"]) {
    document.addEventListener(event, () => (active = Date.now()), { capture: true, passive: true });
  }
  timer = setTimeout(check, EVERY_MS);
}
