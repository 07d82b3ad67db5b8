"""Makes an author's bot, with its own settings and as much as it takes of a seed and a time."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from pragt.bots.specs import check_known
from pragt.locale import Message, PragtError

_OFFERED = ("seed", "time_ms")


class Constructor:
    """Raises a `PragtError` if the settings do not fit the class."""

    def __init__(
        self, bot_class: Callable[..., Any], settings: Mapping[str, Any], timed: bool
    ) -> None:
        self._class, self._settings = bot_class, settings
        try:
            parameters = list(inspect.signature(bot_class).parameters.values())
        except ValueError:  # a class written in C need not say what it takes
            parameters = [inspect.Parameter("keywords", inspect.Parameter.VAR_KEYWORD)]
        named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
        needed = [p.name for p in named if p.default is p.empty]
        self._named = [p.name for p in named]
        self._takes_any = any(p.kind == p.VAR_KEYWORD for p in parameters)
        self._timed = timed or "time_ms" in needed
        if not self._takes_any:
            check_known(settings, self._named)
        if missing := [name for name in needed if name not in (*settings, *_OFFERED)]:
            raise PragtError(Message("arena.missing_setting", setting=missing[0]))

    def create(self, seed: int, time_ms: int) -> Any:
        offered = {"seed": seed, "time_ms": time_ms} if self._timed else {"seed": seed}
        taken = {name: value for name, value in offered.items() if name in self._named}
        # A class with `**keywords` may hand them on to one that takes fewer. Only a call tells.
        while self._takes_any and offered != taken:
            with suppress(TypeError):
                return self._class(**{**offered, **self._settings})
            del offered[[name for name in offered if name not in taken][-1]]
        return self._class(**{**taken, **self._settings})
