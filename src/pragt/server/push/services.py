"""The push services that this server will post to, and the posting."""

import asyncio
import logging
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from pragt.server.config import ServerConfig
from pragt.server.storage import Subscription

logger = logging.getLogger(__name__)

# Those of Chrome, Chromium, Firefox, Safari and Edge.
_KNOWN = (
    r"https://fcm\.googleapis\.com",
    r"https://jmt17\.google\.com",
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
)
# The whole address is matched, so that no library can read another host out of it than we did.
_PATH = r"/[\w.~:/?=&%+-]*"

_THREADS = 4
_MOST_WAITING = 2_000
_TIMEOUT_SECONDS = 10
_UNSUBSCRIBED = (404, 410)


class PushServices:
    """The libraries are loaded at first use and in a thread, as most servers never push."""

    def __init__(self, config: ServerConfig) -> None:
        origins = "|".join((*_KNOWN, *map(re.escape, config.push_services)))
        self._endpoint = re.compile(f"(?:{origins}){_PATH}", re.ASCII)
        # Who a service may complain to. The library takes no port, and no name without a dot.
        host = urlsplit(config.public_url or "").hostname or ""
        self._contact = f"https://{host if '.' in host else 'localhost'}"
        self._threads = ThreadPoolExecutor(_THREADS, "push")
        self._waiting = 0

    def allows(self, endpoint: str) -> bool:
        return self._endpoint.fullmatch(endpoint) is not None

    async def post(
        self, to: Subscription, content: str, private_key: str, headers: Mapping[str, str]
    ) -> bool:
        """Try once. Returns whether the subscription is still worth keeping."""
        if not self.allows(to.endpoint):  # the host no longer names that service
            return False
        if self._waiting >= _MOST_WAITING:
            return True
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._threads, self._post, to, content, private_key, headers
            )
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _post(
        self, to: Subscription, content: str, private_key: str, headers: Mapping[str, str]
    ) -> bool:
        import requests
        from pywebpush import WebPushException, webpush

        with requests.Session() as session:
            session.max_redirects = 0
            session.trust_env = False  # no proxy and no .netrc
            try:
                webpush(
                    {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                    content,
                    private_key,
                    {"sub": self._contact},
                    headers=dict(headers),
                    timeout=_TIMEOUT_SECONDS,
                    requests_session=session,
                )
                return True
            except WebPushException as error:
                cause = error.response.status_code
            except requests.RequestException as error:
                cause = type(error).__name__  # its text has the whole address, which is a secret
        if cause not in _UNSUBSCRIBED:
            logger.warning("%s did not take a notice (%s)", urlsplit(to.endpoint).hostname, cause)
        return cause not in _UNSUBSCRIBED
