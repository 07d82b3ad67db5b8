"""Opponents that a server's host adds: the strongest search, with a net of the host's."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import regex

from pragt.bots.budget import Budget
from pragt.bots.levels import SEARCHING
from pragt.bots.protocol import Bot
from pragt.bots.registry import names
from pragt.locale import Message, PragtError
from pragt.rules.errors import quote

if TYPE_CHECKING:
    from pragt.kernel.net import Net, Weights

SEARCH = "grandmaster"  # which also plays on, with its own net, for an opponent that is gone

_LONGEST_NAME = 30
# Nothing that could be taken for a path, a class, a command or a message's placeholder.
_NAME = regex.compile(r"\w+([ .-]\w+)*")


@dataclass(frozen=True, slots=True)
class HostedOpponent:
    """It carries its weights, so the file may change or go, and other machines need no copy."""

    name: str
    weights: Weights = field(compare=False, repr=False)
    token: str = field(default_factory=secrets.token_hex)  # stands for them in comparisons

    def create(self, seed: int | None, time_ms: int | None) -> Bot:
        return SEARCHING[SEARCH].with_nets(seed, Budget(time_ms), lambda _: _net_of(self))


def read_opponents(assignments: Iterable[str]) -> tuple[HostedOpponent, ...]:
    """From texts such as `Ada=runs/mine/best.npz`, which must never come from a request."""
    opponents: list[HostedOpponent] = []
    for assignment in assignments:
        name, _, path = (part.strip() for part in assignment.partition("="))
        if not (path and len(name) <= _LONGEST_NAME and _NAME.fullmatch(name)):
            raise PragtError(Message("hosted.usage", text=quote(assignment), most=_LONGEST_NAME))
        if name.casefold() in {*names(), *(other.name.casefold() for other in opponents)}:
            raise PragtError(Message("hosted.taken", name=name))
        opponents.append(HostedOpponent(name, _read_net(Path(path).expanduser())))
    return tuple(opponents)


def _read_net(path: Path) -> Weights:
    from pragt.kernel.net import load_weights

    return load_weights(path)


@lru_cache(maxsize=64)
def _net_of(opponent: HostedOpponent) -> Net:
    from pragt.kernel.net import build_net

    return build_net(opponent.weights)
