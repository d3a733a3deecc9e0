"""As a JupyterHub user's server: the hub says who may come in."""

from http import HTTPStatus
from secrets import token_bytes
from typing import Any

from jupyterhub.services.auth import HubOAuthCallbackHandler, HubOAuthenticated
from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler

from tutorials.server.web import Handler

SETTINGS = {"cookie_secret": token_bytes(32)}
CALLBACK = ("oauth_callback", HubOAuthCallbackHandler)


def guarded(handler: type[Handler]) -> type[Handler]:
    """The same handler, for this server's owner alone."""

    async def prepare(self: Any) -> None:
        await self.hub_auth.get_user(self, sync=False)
        if self.current_user is None:
            if isinstance(self, WebSocketHandler):
                raise HTTPError(HTTPStatus.FORBIDDEN)
            self.redirect(self.get_login_url())

    return type(handler.__name__, (HubOAuthenticated, handler), {"prepare": prepare})
