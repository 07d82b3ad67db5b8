"""What judges the moves, and its name, so that a stored review can say whether it is up to date.

Importing this does not import Numba.
"""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pragt.kernel
from pragt.rules import View
from pragt.rules.files import FilePath

if TYPE_CHECKING:
    from pragt.kernel.net import Net
    from pragt.kernel.search import Searcher

FIRST_ENGINE = "coach-1"  # which did not sign its reviews

_METHOD = "coach-3"  # goes up when the same nets would give another review
_OWN_NET = f"{_METHOD}-net"

# A bot needs only the best move, but the coach needs true chances. So it tries more of the cards
# that could be drawn, and spends less on poor replies, which would flatter the move before them.
_SETTINGS = {"widening": 6.0, "exploration": 0.3}


@dataclass(frozen=True)
class Engine:
    """The coach's search, with the net in that file or with the shipped ones."""

    net: FilePath | None = None

    @cached_property
    def id(self) -> str:
        """The method and a digest of the nets: "coach-3-1a2b3c4d", or "coach-3-net-1a2b3c4d"."""
        if self.net is None:
            return f"{_METHOD}-{_digest(Path(pragt.kernel.__file__).parent.glob('nets/*.npz'))}"
        self._net_for  # noqa: B018 (refuses a file that is no net)
        return f"{_OWN_NET}-{_digest([Path(self.net)])}"

    def searcher(self, view: View, simulations: int, look: int = 0) -> "Searcher":
        """With room for that many simulations. It is seeded by the ply and the `look` alone."""
        from pragt.kernel.search import Searcher, SearchSettings

        net, seed = self._net_for(len(view.players)), 2 * view.ply + look
        return Searcher(view, net, seed, simulations + 1, SearchSettings(**_SETTINGS))

    @cached_property
    def _net_for(self) -> Callable[[int], "Net"]:
        from pragt.kernel.net import net_source

        return net_source(self.net)


SHIPPED = Engine()


def engine_id() -> str:
    return SHIPPED.id


def is_outdated(engine: str) -> bool:
    """A net that was chosen on purpose is outdated only with the method."""
    return engine != engine_id() and not engine.startswith(_OWN_NET)


def _digest(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()[:8]
