"""The app's page. It starts no kernel: `static/host.js` asks for one, by opening the socket in `relay`."""

import json
from http import HTTPStatus
from urllib.parse import urlencode

from gamecore.text import LANGUAGES
from tutorials.classroom.cookies import learner_of
from tutorials.server.web import Handler, document, link, poster, tr
from widgets.html import h

_STATES = ("loading", "away", "idle", "full", "failed")


class AppPage(Handler):
    async def get(self) -> None:
        site, lang = self.site, self.lang
        if site.store is not None and await learner_of(self, site.store) is None:
            self.redirect(self.url("join?" + urlencode({"lang": lang, "then": self.request.query})))
            return
        state = "full" if site.full else "loading"
        if site.full:
            self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)
            self.set_header("Retry-After", "10")
        else:
            self.set_header("Cache-Control", "no-cache")
        stage = self.url(site.files["stage.js"].url)
        config = {
            "stage": stage,
            "plotly": self.url(site.files["plotly.js"].url),
            "socket": self.url("socket"),
            "words": {code: {s: [tr(code, s), tr(code, f"{s}.text")] for s in _STATES} for code in LANGUAGES},
            "resume": {code: tr(code, "resume") for code in LANGUAGES},
        }
        status = poster(
            tr(lang, state),
            h("p", tr(lang, f"{state}.text")),
            h("noscript", tr(lang, "needs-javascript")),
            h("button.btn.primary.large", tr(lang, "resume"), type="button"),
        )
        body = (
            h("div", id="tp-app", data_config=json.dumps(config, ensure_ascii=False)),
            h("div.tp.sv-status", status, id="tp-status", role="status", data_state=state, data_waiting=True),
        )
        self.finish(document(site, lang, body, head=(self.script("host.js"), link("modulepreload", stage))))

    head = get
