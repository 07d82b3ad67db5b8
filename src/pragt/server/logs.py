"""The server's log: no secret in it, and no flood."""

import logging
import re
import traceback
from time import monotonic
from types import TracebackType

_REPEAT_SECONDS = 60

# Nothing should log these. This is for what a library, or a slip, does anyway.
_SECRETS = [
    (re.compile(r"(?<=://)[^/\s]*@"), "…@"),  # a database's user and password
    (re.compile(r"(?<=password=)[^&\s]+"), "…"),
    (re.compile(r"[\w-]{32,}", re.ASCII), "…"),  # tokens, keys and their hashes
    (re.compile(r"\b([a-hjkmnp-z02-9]{4})[a-hjkmnp-z02-9]{12}\b"), r"\1…"),  # a table's id
]

_Raised = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


def start_logging(level: str) -> None:
    """To standard error. Libraries are heard only when they warn: they would name addresses."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(Repeats())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("pragt").setLevel(level.upper())


class DiscreetFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        line = super().formatMessage(record)
        for secret, stand_in in _SECRETS:
            line = secret.sub(stand_in, line)
        return line

    def formatException(self, raised: _Raised) -> str:  # noqa: N802
        """Where it happened and its kind. Its text may hold a token or a hidden card."""
        kind, _, frames = raised
        places = "".join(traceback.format_tb(frames))
        return f"Traceback (most recent call last):\n{places}{kind and kind.__name__}"


class Repeats(logging.Filter):
    """Lets the same warning or error through once in a while, and then says how often it came."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: dict[object, tuple[float, int]] = {}  # until when it is held back, and counts

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        now, text = monotonic(), record.getMessage()
        key = text, record.exc_info and record.exc_info[0]
        quiet_until, held_back = self._seen.get(key, (now, 0))
        if now < quiet_until:
            self._seen[key] = quiet_until, held_back + 1
            return False
        self._seen = {one: seen for one, seen in self._seen.items() if seen[0] > now or seen[1]}
        self._seen[key] = now + _REPEAT_SECONDS, 0
        if held_back:
            record.msg, record.args = f"{text} (and {held_back} more like it)", None
        return True
