"""What a notice says, and when a clock is low. All of it is known to any spectator."""

import json
import math
from dataclasses import dataclass

from pragt.locale import Message
from pragt.server.tables import Table
from pragt.server.tables.tournament import Pairing
from pragt.server.tokens import digest

_LOW_SHARE = 0.2
_DAY = 24 * 3600
_UNITS = ((_DAY, "days"), (3600, "hours"), (60, "minutes"))


@dataclass(frozen=True)
class Notice:
    title: Message
    body: Message
    path: str  # what a tap opens
    lasts: float = _DAY  # the seconds for which a device that is off should still get it

    def content(self, language: str) -> str:
        words = {"title": self.title.text(language), "body": self.body.text(language)}
        return json.dumps(words | {"path": self.path, "language": language}, ensure_ascii=False)

    @property
    def headers(self) -> dict[str, str]:
        """The service can read these. A notice that waits there gives way to its topic's next."""
        lasts = str(max(0, int(self.lasts)))
        return {"TTL": lasts, "Urgency": "high", "Topic": digest(self.path)[:32]}


def low_at(table: Table) -> float | None:
    """When the mover comes down to a fifth of the clock, or of the time that a turn may take."""
    timing, times = table.timing, []
    if timing.clock and table.deadline is not None:
        times.append(table.deadline - _LOW_SHARE * timing.clock.seconds)
    if table.forfeit_at < math.inf:
        times.append(table.forfeit_at - _LOW_SHARE * (table.forfeit_at - timing.since))
    return min((time for time in times if time > timing.since), default=None)


def your_turn(table: Table, seat: int, now: float) -> Notice:
    return _about(table, seat, now, Message("push.turn", name=table.game.names[seat]))


def low_clock(table: Table, seat: int, now: float) -> Notice:
    return _about(table, seat, now, Message("push.low_clock", name=table.game.names[seat]))


def new_round(tournament: str, name: str, pairing: Pairing) -> Notice:
    title = Message("push.round", name=name, number=pairing.round)
    if pairing.table_id:
        return Notice(title, Message("push.round.table"), f"/t/{pairing.table_id}")
    key = "push.round.real_table" if len(pairing.players) > 1 else "push.round.bye"
    return Notice(title, Message(key, number=pairing.number), f"/tournaments/{tournament}")


def _about(table: Table, seat: int, now: float, title: Message) -> Notice:
    rivals = [name for number, name in enumerate(table.game.names) if number != seat]
    body = Message("push.game", names=rivals, round=table.game.view(None).round)
    left = min(table.deadline or math.inf, table.forfeit_at) - now
    if left < math.inf:
        body = Message("push.time_left", game=body, time=_duration(left))
    return Notice(title, body, f"/t/{table.id}", min(left, 7 * _DAY))


def _duration(seconds: float) -> Message:
    """Rounded down, in the largest unit of which there are two."""
    size, unit = next((unit for unit in _UNITS if seconds >= 2 * unit[0]), (1, "seconds"))
    return Message(f"push.{unit}", count=max(0, int(seconds / size)))
