"""How a browser shows that it is a learner's, or the teacher's. Each class has cookies of its own."""

from hashlib import sha256
from secrets import compare_digest

from tornado.web import RequestHandler

from tutorials.classroom.store import Store

_DAYS = 180


def remember(handler: RequestHandler, store: Store, role: str, secret: str, path: str) -> None:
    name, secure = _name(store, role), handler.request.protocol == "https"
    handler.set_cookie(
        name, secret, expires_days=_DAYS, path=path, httponly=True, samesite="Lax", secure=secure
    )


async def learner_of(handler: RequestHandler, store: Store) -> int | None:
    return await store.learner(handler.get_cookie(_name(store, "learner")) or "")


def is_teacher(handler: RequestHandler, store: Store) -> bool:
    return is_key(store, handler.get_cookie(_name(store, "teacher")) or "")


def is_key(store: Store, key: str) -> bool:
    return compare_digest(key.encode(), store.teacher_key.encode())


def _name(store: Store, role: str) -> str:
    return f"twoports-{role}-{sha256(store.teacher_key.encode()).hexdigest()[:8]}"
