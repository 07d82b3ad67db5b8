"""Does a review account for the game, rank the players, and say why? On games between levels."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count, islice
from pathlib import Path
from statistics import fmean, median, stdev

from pragt import Game, bots, coach
from pragt.bots.live import LEVELS
from pragt.coach import summary
from pragt.coach.engine import engine_id
from pragt.coach.findings import MoveReview, Review, is_open
from pragt.lab.statistics import estimate
from pragt.rules import RULE_SETS, Options
from pragt.rules.files import write_file
from tests.coach import truth

SERIOUS = {"mistake", "blunder"}

_Z = 1.96
_PAIRS = list(combinations(LEVELS, 2))
_TWO_STEPS_APART = set(zip(LEVELS, LEVELS[2:], strict=False))


@dataclass(frozen=True)
class Series:
    """Games in which every pair of levels meets in turn, from either seat in both rule sets."""

    players: int
    seed: int
    simulations: int  # the grandmaster's
    options: Options

    def game(self, number: int) -> Game:
        """Each seat is named after its level."""
        lap, place = divmod(number, len(_PAIRS))
        levels = [_PAIRS[place][(seat + lap) % 2] for seat in range(self.players)]
        rules, deal = list(RULE_SETS)[(place + lap // 2) % 2], (self.seed << 32) + number
        game = Game(levels, rules, deal, self.options)
        seats = [bots.create(level, deal, simulations=self.simulations) for level in levels]
        while game.turn is not None:
            game.play(seats[game.turn].choose(game.view(game.turn)))
        return game

    def reviews(self, numbers: Iterable[int], folder: Path) -> Iterator[tuple[Review, float]]:
        """Each with its seconds of CPU. They are kept, so a run that was stopped goes on."""
        name = [engine_id(), self.players, self.seed, self.simulations, *self.options.to_words()]
        folder /= "_".join(map(str, name))
        folder.mkdir(parents=True, exist_ok=True)
        for number in numbers:
            if not (path := folder / f"{number}.json").exists():
                write_file(path, json.dumps(self._reviewed(number)).encode())
            kept = json.loads(path.read_bytes())
            moves = tuple(map(MoveReview.from_dict, kept["moves"]))
            yield Review(Game.from_record(kept["record"]), moves, tuple(kept["end"])), kept["cpu"]

    def _reviewed(self, number: int) -> dict[str, object]:
        game = self.game(number)
        started = time.process_time()
        review = coach.review(game)
        spent, moves = time.process_time() - started, [move.to_dict() for move in review.moves]
        return {"record": game.to_record(), "moves": moves, "end": review.chances, "cpu": spent}


def measure(series: Series, games: int, folder: Path, *, show: bool) -> None:
    reviews, seconds = zip(*series.reviews(range(games), folder), strict=True)
    remainders = [
        100 * fmean(abs(summary.balance_of(review, seat).remainder) for seat in _seats(review))
        for review in reviews
    ]
    print(f"Mean absolute remainder in {len(reviews)} games: {_mean(remainders)} points")
    print(f"  median {median(remainders):.1f}, largest {max(remainders):.1f}")
    _where_it_arises(reviews)
    print(f"Seconds of CPU for a review: {_mean(seconds)}, longest {max(seconds):.1f}")
    _error_rates(reviews)
    _false_alarms(reviews)
    _reasons(reviews, show=show)


def measure_ranking(series: Series, games: int, folder: Path) -> None:
    """In the games of the series between levels two steps apart. No rate counts as a wrong rank."""
    numbers = (number for number in count() if _PAIRS[number % len(_PAIRS)] in _TWO_STEPS_APART)
    ranked = defaultdict(list)
    for review, _ in series.reviews(islice(numbers, games), folder):
        names = review.game.names
        pair = tuple(level for level in LEVELS if level in names)
        weaker, stronger = (summary.error_rate(review, names.index(level)) for level in pair)
        ranked[pair].append(None not in (weaker, stronger) and weaker > stronger)
    _share("Levels two steps apart ranked rightly", [one for r in ranked.values() for one in r])
    for pair, outcomes in ranked.items():
        _share(f"  {' and '.join(pair)}", outcomes)


def _where_it_arises(reviews: Sequence[Review]) -> None:
    """The first seat's remainder, by the kind of move after which the chance was not as told."""
    games = []
    for review in reviews:
        chances, sums = summary.chances_by_ply(review), defaultdict(float)
        for move, later in zip(review.moves, chances[1:], strict=True):
            views = (review.game.view(None, ply) for ply in (move.ply, move.ply + 1))
            blind = any(held.blind for view in views for p in view.players for held in p.reserved)
            kind = "blind card in play" if blind else "draw" if any(move.luck) else "other"
            sums[kind] += later[0] - move.chances[0] - move.effect_on(0) - move.luck[0]
        games.append(sums | {"all but draws": sums["blind card in play"] + sums["other"]})
    for kind in ("draw", "blind card in play", "other", "all but draws"):
        print(f"  {kind}: {_mean([100 * abs(sums[kind]) for sums in games])}")


def _false_alarms(reviews: Sequence[Review]) -> None:
    marked = [
        move.verdict in SERIOUS
        for review in reviews
        for move in review.moves
        if review.game.names[move.seat].startswith(LEVELS[-1]) and is_open(move.chance_before)
    ]
    _share("The grandmaster's moves in open games marked as mistakes or worse", marked)


def _error_rates(reviews: Sequence[Review]) -> None:
    rates, told = defaultdict(list), defaultdict(Counter)
    for review in reviews:
        for seat, level in enumerate(review.game.names):
            if (rate := summary.error_rate(review, seat)) is not None:
                rates[level].append(100 * rate)
                told[level][summary.level_of(review, seat)] += 1
    for level in LEVELS:
        if len(rates[level]) > 1:
            print(f"  {level}: error rate {_mean(rates[level])}, told as {dict(told[level])}")


def _reasons(reviews: Sequence[Review], *, show: bool) -> None:
    concrete, true = [], []
    for review in reviews:
        told = coach.report(review, review.game.names)["moves"]
        for move in (move for seat in _seats(review) for move in summary.costliest(review, seat)):
            # Of a move that is no error, `reasons` are praise.
            facts = [*(move.reasons if move.is_error else ()), *move.best_reasons]
            concrete.append(any(fact.kind not in truth.VAGUE for fact in facts))
            true.append(not truth.untrue_in(truth.game_before(review.game, move.ply), move))
            if show:
                words = told[move.ply]
                print(f"{review.game.describe(move.ply)} [{words['grade']}]", *words["reasons"])
                print(f"  Better: {words['best_text']}.", *words["best_reasons"])
    _share("Costliest decisions with a concrete reason", concrete)
    _share("Those whose reasons and plans all hold by the second opinion", true)


def _seats(review: Review) -> range:
    return range(len(review.game.names))


def _mean(values: Sequence[float]) -> str:
    margin = _Z * stdev(values) / len(values) ** 0.5 if len(values) > 1 else float("inf")
    return f"{fmean(values):.2f} ± {margin:.2f}"


def _share(title: str, outcomes: Sequence[bool]) -> None:
    share = estimate([[float(outcome)] for outcome in outcomes])
    print(f"{title}: {sum(outcomes)} of {len(outcomes)} (95%: {share.low:.1%} to {share.high:.1%})")
