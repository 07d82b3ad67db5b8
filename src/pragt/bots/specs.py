"""A bot as it is named on the command line: `grandmaster@simulations=100,net=best.npz`."""

import difflib
import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from pragt.bots import registry
from pragt.bots.budget import Budget
from pragt.bots.levels import SEARCHING
from pragt.bots.protocol import Bot
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote

COMMAND_PREFIX = "cmd:"

_CLASS = re.compile(r"((?:\w+(?:\.\w+)*|.+?\.py):\w+(?:\.\w+)*)(?:@(.*))?", re.DOTALL)
_NEXT_SETTING = re.compile(r",(?=\s*[\w-]+\s*=)")  # any other comma belongs to a value
_LIMITS = ("time_ms", "simulations")
_LIKENESS = 0.8  # "grandmastr" and "gredy" are slips, and "brandon" is not


@dataclass(frozen=True, slots=True)
class BotSpec:
    """A class or a command runs code, so a spec must never come from a request or a file."""

    kind: Literal["built_in", "class", "command"]
    name: str  # without the settings
    settings: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: object) -> "BotSpec":
        if not (isinstance(text, str) and is_bot(text)):
            raise PragtError(unknown_bot(text))
        if text.startswith(COMMAND_PREFIX):
            return cls("command", text)
        try:
            name, _, listed = text.partition("@")
            if name in registry.names():
                return cls("built_in", name, _built_in_settings(name, listed))
            found = _CLASS.fullmatch(text)
            assert found
            settings = {key: _typed(value) for key, value in _read_settings(found[2] or "").items()}
            Budget.checked(settings.get("time_ms"), None, None)
            return cls("class", found[1], settings)
        except PragtError as error:
            raise PragtError(Message("data.at", place=quote(text), cause=error.message)) from None

    def create(self, seed: int, time_ms: int | None = None, simulations: int | None = None) -> Bot:
        """The built-in bot. A limit of its own goes before those given here."""
        settings = dict(self.settings)
        if not any(limit in settings for limit in _LIMITS):
            settings.update(time_ms=time_ms, simulations=simulations)
        return registry.create(self.name, seed, **settings)


def is_bot(text: str) -> bool:
    """Whether the text has one of the three forms that name a bot. Settings are not checked."""
    if text.startswith(COMMAND_PREFIX):
        return bool(text.removeprefix(COMMAND_PREFIX).strip())
    return text.partition("@")[0] in registry.names() or bool(_CLASS.fullmatch(text))


def nearest_name(text: str, names: Iterable[str]) -> str | None:
    """The name that the text may be a slip for."""
    meant = text.partition("@")[0].strip().casefold()
    return next(iter(difflib.get_close_matches(meant, list(names), 1, _LIKENESS)), None)


def unknown_bot(text: object) -> Message:
    if isinstance(text, str) and (meant := nearest_name(text, registry.names())):
        return Message("arena.misspelt_bot", name=quote(text), meant=meant)
    return Message("arena.unknown_bot", name=quote(text), known=registry.names())


def check_known(settings: Iterable[str], known: list[str]) -> None:
    for setting in settings:
        if setting not in known:
            key = "arena.unknown_setting" if known else "arena.no_settings"
            raise PragtError(Message(key, setting=quote(setting), known=known))


def _built_in_settings(name: str, listed: str) -> dict[str, Any]:
    """A setting that the bot would ignore is refused, or two names would hide one bot."""
    level, written = SEARCHING.get(name), _read_settings(listed)
    known = [*_LIMITS, "threads"] if level and level.adjustable else []
    check_known(written, [*known, "net"] if level and level.net else known)
    if all(limit in written for limit in _LIMITS):
        raise PragtError(Message("arena.two_budgets"))
    settings = {
        # A shell leaves the ~ alone in the middle of a word.
        key: os.path.expanduser(value) if key == "net" else _typed(value)  # noqa: PTH111
        for key, value in written.items()
    }
    Budget.checked(*map(settings.get, (*_LIMITS, "threads")))
    return settings


def _read_settings(listed: str) -> dict[str, str]:
    settings: dict[str, str] = {}
    for word in filter(None, _NEXT_SETTING.split(listed.strip(", "))):
        key, _, value = (part.strip() for part in word.partition("="))
        key = key.replace("-", "_")
        if not (key and value):
            raise PragtError(Message("arena.setting_usage", text=quote(word)))
        if key in settings:
            raise PragtError(Message("arena.repeated_setting", setting=quote(key)))
        settings[key] = value
    return settings


def _typed(value: str) -> object:
    """What JSON or Python would read as a number, a truth value or nothing. The rest is text."""
    for read in (int, float, json.loads):
        with suppress(ValueError, RecursionError):
            return read(value)
    return {"True": True, "False": False, "None": None}.get(value, value)
