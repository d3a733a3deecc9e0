"""What all of our own pages have in common: headers, language, frame and errors."""

import asyncio
import re
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markupsafe import Markup
from tornado.web import HTTPError, RequestHandler

from gamecore.text import Catalogue, pick_language
from tutorials.server.site import Site
from widgets.html import Child, h
from widgets.icons import icon

tr = Catalogue(Path(__file__).parent, "server")


def set_safety_headers(handler: RequestHandler, scripts: str = "") -> None:
    """Forbid the browser to reach any other host. `scripts` are sources allowed besides our own files."""
    host = re.sub(r"(?a)[^\w.:-]", "", handler.request.host)  # older Safari's 'self' omits sockets
    policy = (
        f"default-src 'self'; script-src 'self' {scripts}; style-src 'self' 'unsafe-inline'; "
        f"img-src 'self' data: blob:; font-src 'self' data:; connect-src 'self' ws://{host} wss://{host}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    )
    handler.set_header("Content-Security-Policy", policy)
    handler.set_header("X-Content-Type-Options", "nosniff")
    handler.set_header("Referrer-Policy", "same-origin")
    handler.clear_header("Server")


def language(handler: RequestHandler) -> str:
    """The language that the address names, or else the first of the browser's that we speak."""
    asked = [word.decode("latin-1") for word in handler.request.arguments.get("lang", [])]
    asked += handler.request.headers.get("Accept-Language", "").split(",")
    return pick_language(asked)


def document(site: Site, lang: str, *body: Child, title: str = "", head: Child = None) -> Markup:
    base, files = site.options.base_path, site.files
    top = h(
        "head",
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        Markup(
            '<meta name="color-scheme" content="light dark"><meta name="description" content="{}">'
        ).format(tr(lang, "description")),
        h("title", f"{title} · Two Ports" if title else "Two Ports"),
        link("icon", base + files["icon.svg"].url),
        link("stylesheet", base + files["styles.css"].url),
        head,
    )
    return Markup("<!doctype html>") + h("html", top, h("body.tp-host", *body), lang=lang)


def link(relation: str, url: str) -> Markup:
    return Markup('<link rel="{}" href="{}">').format(relation, url)


def poster(title: Child, *below: Child) -> Markup:
    """One message in the middle of the screen, under the logo."""
    return h("div.sv-poster.card.stack", icon("logo", size="huge"), h("h1", title), *below)


class Handler(RequestHandler):
    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    @property
    def lang(self) -> str:
        return language(self)

    def set_default_headers(self) -> None:
        set_safety_headers(self)
        self.set_header("Cache-Control", "no-store")

    def url(self, path: str = "") -> str:
        return self.site.options.base_path + path

    def is_own(self, origin: str | None) -> bool:
        """Whether a request with this `Origin` comes from one of our pages, or from no page at all."""
        ours = (self.request.host, urlsplit(self.site.options.public_url).netloc or self.request.host)
        return origin is None or origin.lower().partition("://")[2] in map(str.lower, ours)

    def script(self, name: str) -> Markup:
        return h("script", type="module", src=self.url(self.site.files[name].url))

    def show(self, title: str, *content: Child, head: Child = None) -> None:
        self.finish(document(self.site, self.lang, h("main.tp.sv-screen", *content), title=title, head=head))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        kind = {403: "forbidden", 404: "missing"}.get(status_code, "refused")
        title = tr(self.lang, kind)
        home = h("a.btn.primary", tr(self.lang, "home"), href=self.url())
        self.show(title, poster(title, h("p", tr(self.lang, f"{kind}.text")), home))


class Missing(Handler):
    def prepare(self) -> None:
        if self.request.path + "/" != self.url():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self.redirect(self.url(f"?{self.request.query}" if self.request.query else ""))


class Static(Handler):
    async def get(self, tag: str, name: str) -> None:
        if (file := self.site.files.get(name)) is None:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self.set_header("Content-Type", file.kind)
        if file.url == f"static/{tag}/{name}":  # otherwise, a page left open through an upgrade is asking
            self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(await asyncio.to_thread(lambda: file.compressed))
        else:
            self.finish(file.read())

    def compute_etag(self) -> None:
        return None
