"""One notebook under Voilà's own front end, with a cap on visitors and nothing fetched from outside."""

import re
from collections.abc import AsyncIterator
from http import HTTPStatus
from typing import Any

from markupsafe import Markup
from tornado.web import RequestHandler
from voila.tornado.handler import TornadoVoilaHandler

from tutorials.server.site import Site
from tutorials.server.web import document, language, poster, set_safety_headers, tr
from widgets.html import h

_OUTSIDE = re.compile(r'<link [^>]*href="https://[^>]*>')


def discreet(handler: type[RequestHandler]) -> type[RequestHandler]:
    """One of Voilà's handlers, whose refusals are a bare status and leave no address in the log."""

    def write_error(self: RequestHandler, status_code: int, **kwargs: Any) -> None:
        self.finish()

    return type(handler.__name__, (handler,), {"write_error": write_error, "log_exception": lambda *_: None})


class NotebookPage(TornadoVoilaHandler):  # type: ignore[misc]
    def set_default_headers(self) -> None:
        set_safety_headers(self, scripts="'unsafe-inline' 'unsafe-eval' blob:")

    async def get(self, path: str | None = None) -> None:
        site: Site = self.settings["site"]
        if len(self.kernel_manager) + site.visitors >= site.options.max_visitors:
            self._turn_away(site, language(self))
            return
        _ = self.xsrf_token  # sets the cookie without which a page that closes cannot end its kernel
        await super().get()

    async def get_generator(self, path: str | None = None) -> AsyncIterator[str]:
        site: Site = self.settings["site"]
        script, plotly = (self.base_url + site.files[name].url for name in ("notebook.js", "plotly.js"))
        ours: Any = h("script", src=script, data_plotly=plotly)
        page = super().get_generator(path)
        site.visitors += 1  # holds the seat until there is a kernel to count
        try:
            html = await anext(page, None)
        finally:
            site.visitors -= 1
        while html is not None:
            yield _OUTSIDE.sub("", html).replace("</head>", f"{ours}</head>", 1)
            html = await anext(page, None)

    def _turn_away(self, site: Site, lang: str) -> None:
        self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)
        self.set_header("Retry-After", "10")
        page = h("main.tp.sv-screen", poster(tr(lang, "full"), h("p", tr(lang, "full.text"))))
        self.finish(document(site, lang, page, head=Markup('<meta http-equiv="refresh" content="10">')))
