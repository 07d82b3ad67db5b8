"""A reviewed game in a few sentences: where it was lost, by what, and how much was luck."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pragt.coach.findings import Chances, Review
from pragt.coach.summary import chances_by_ply, theme_totals, total_loss
from pragt.coach.wording import percent
from pragt.locale import Message
from pragt.rules import describe_event

_WORTH_TELLING = 0.05  # a fall of the chance
_MOST_OF_THE_FALL = 2 / 3


def story_of(review: Review, names: Sequence[str]) -> list[Message]:
    """Told of the player whose chance fell the furthest. Empty until the review is complete."""
    if review.chances is None:
        return []
    chances = chances_by_ply(review)
    story = list(_departures(review, chances, names))
    if not review.moves:
        return story
    seats = range(len(names))
    losers = [seat for seat in seats if seat not in review.game.winners_who_stayed()] or seats
    seat = max(losers, key=lambda seat: max(c[seat] for c in chances) - chances[-1][seat])
    luck = sum(move.luck[seat] for move in review.moves)
    kind = "no_luck" if not percent(luck) else "lucky" if luck > 0 else "unlucky"
    return [
        *story,
        _where([by_seat[seat] for by_seat in chances], names[seat]),
        _by_what(review, seat, names),
        Message(f"coach.story.{kind}", name=names[seat], count=percent(luck)),
    ]


def _departures(
    review: Review, chances: Sequence[Chances], names: Sequence[str]
) -> Iterator[Message]:
    """Who resigned or was replaced by a bot, once for each."""
    told = set()
    for event in review.game.events:
        if event.kind in ("resigned", "replaced") and event.seat not in told:
            told.add(event.seat)
            if event.fault or not review.moves:
                yield describe_event(event, names)
                continue
            chance = percent(chances[event.ply][event.seat])
            values = {"name": names[event.seat], "move": event.ply + 1, "percent": chance}
            yield Message(f"coach.story.{event.kind}", **values)


def _where(chances: Sequence[float], name: str) -> Message:
    """The shortest run of moves that holds most of the deepest fall."""
    falls = {
        (first, last): chances[first] - chances[last]
        for first, last in combinations(range(len(chances)), 2)
    }
    deepest = max(falls.values())
    if deepest < _WORTH_TELLING:
        return Message("coach.story.even")
    steep = (run for run, fall in falls.items() if fall >= _MOST_OF_THE_FALL * deepest)
    first, last = min(steep, key=lambda run: (run[1] - run[0], -falls[run]))
    key = "coach.story.at_move" if last == first + 1 else "coach.story.between_moves"
    before, after = percent(chances[first]), percent(chances[last])
    return Message(key, name=name, first=first + 1, last=last, before=before, after=after)


def _by_what(review: Review, seat: int, names: Sequence[str]) -> Message:
    others = [
        Message("coach.story.other", name=name, count=percent(total_loss(review, other)))
        for other, name in enumerate(names)
        if other != seat
    ]
    values = {"name": names[seat], "count": percent(total_loss(review, seat)), "others": others}
    themes = theme_totals(review, seat)
    if not (themes and percent(themes[0].loss)):
        return Message("coach.story.play", **values)
    habit = Message(f"coach.theme.{themes[0].id}.by")
    return Message("coach.story.play_by", **values, part=percent(themes[0].loss), habit=habit)
