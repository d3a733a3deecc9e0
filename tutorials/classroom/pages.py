"""The addresses that a class adds: one for joining, and the teacher's."""

import time
from collections import deque
from http import HTTPStatus
from urllib.parse import parse_qsl, urlencode

from tornado.web import HTTPError

from tutorials.classroom import cookies, summary, views
from tutorials.classroom.labels import tr
from tutorials.classroom.store import JoinError, Store
from tutorials.server.web import Handler

_WRONG_CODES = 30  # a minute from one address, which a whole school may share


class _ClassPage(Handler):
    @property
    def store(self) -> Store:
        assert self.site.store is not None
        return self.site.store

    def prepare(self) -> None:
        if self.request.method == "POST" and not self.is_own(self.request.headers.get("Origin")):
            raise HTTPError(HTTPStatus.FORBIDDEN)


class Join(_ClassPage):
    async def get(self) -> None:
        if await cookies.learner_of(self, self.store) is None:
            self._form()
        else:
            self._enter()

    async def post(self) -> None:
        try:
            self._check_code()
            if await cookies.learner_of(self, self.store) is None:
                token = await self.store.join(self.get_argument("nickname", ""))
                cookies.remember(self, self.store, "learner", token, self.url())
        except JoinError as error:
            self.set_status(
                HTTPStatus.TOO_MANY_REQUESTS if str(error) == "slow-down" else HTTPStatus.BAD_REQUEST
            )
            self._form(str(error))
        else:
            self._enter()

    def _check_code(self) -> None:
        wrong: deque[tuple[float, str | None]] = self.settings.setdefault("wrong_codes", deque(maxlen=300))
        recent = [address for when, address in wrong if when > time.monotonic() - 60]
        if len(recent) == wrong.maxlen or recent.count(self.request.remote_ip) >= _WRONG_CODES:
            raise JoinError("slow-down")
        if not self.store.accepts(self.get_argument("code", "")):
            wrong.append((time.monotonic(), self.request.remote_ip))
            raise JoinError("code-wrong")

    def _form(self, problem: str = "") -> None:
        typed = {name: self.get_argument(name, "") for name in ("code", "nickname", "then")}
        self.show(tr(self.lang, "join"), views.join_form(self.lang, typed, problem))

    def _enter(self) -> None:
        query = dict(parse_qsl(self.get_argument("then", "")))
        if "lang" in self.request.arguments:
            query["lang"] = self.lang
        self.redirect(self.url(f"?{urlencode(query)}" if query else ""), status=HTTPStatus.SEE_OTHER)


class _TeachersPage(_ClassPage):
    def prepare(self) -> None:
        super().prepare()
        if cookies.is_key(self.store, self.get_query_argument("key", "")):
            cookies.remember(self, self.store, "teacher", self.store.teacher_key, self.url())
            query = f"?lang={self.lang}" if "lang" in self.request.arguments else ""
            self.redirect(self.request.path + query)  # the address bar may be on a projector: no key there
        elif not cookies.is_teacher(self, self.store):
            raise HTTPError(HTTPStatus.FORBIDDEN)


class Teacher(_TeachersPage):
    async def get(self) -> None:
        lang, site, code = self.lang, self.site, self.store.code
        shared = site.options.shared_urls(site.port)
        invitation = views.Invitation(code, shared[0] if shared else "", site.options.local_url(site.port))
        found = await self.store.run(summary.summarise)
        draw = views.projector if self.get_argument("show", "") == "code" else views.overview
        self.show(tr(lang, "class"), draw(lang, invitation, found), head=self.script("class.js"))

    async def post(self) -> None:
        learner = self.get_body_argument("remove")
        if not (learner.isdecimal() and len(learner) < 10):
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        await self.store.remove(int(learner))
        self.redirect(self.url(f"teacher?lang={self.lang}"), status=HTTPStatus.SEE_OTHER)


class Export(_TeachersPage):
    async def get(self, name: str) -> None:
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f'attachment; filename="two-ports-{name}.csv"')
        lang = self.lang
        self.finish(await self.store.run(lambda db: summary.export(db, name, lang)))


ROUTES = [("join", Join), ("teacher", Teacher), (rf"teacher/({'|'.join(summary.EXPORTS)})\.csv", Export)]
