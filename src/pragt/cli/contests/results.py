"""The result of a match or a tournament, as text and tables."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from rich import box
from rich.table import Column, Table

from pragt.cli.console import plain_console
from pragt.cli.language import number, say, user_language
from pragt.lab.arena import Report, TournamentReport
from pragt.lab.arena.report import BotReport, Tally
from pragt.lab.statistics import elo
from pragt.rules import Options
from pragt.rules.errors import quote

_REASONS_SHOWN = 5  # for each bot
_LONGEST_LABEL = 500
_OPPONENTS_SHOWN = 10  # in one block of the cross table
_WIDTH_IN_FILES = 1000


def labels_of(report: Tally) -> list[str]:
    return [quote(label, _LONGEST_LABEL) for label in report.contest.labels]


def print_report(report: Tally) -> None:
    console = plain_console()
    if not console.is_terminal:  # so that each bot has one line, for programs such as grep
        console.width = _WIDTH_IN_FILES
    parts: list[Table | str] = [_summary(report)]
    if isinstance(report, Report):
        parts += _match_result(report)
    elif isinstance(report, TournamentReport) and report.games:
        parts += _tournament_result(report)
    for part in [*parts, *_forfeit_lines(report)]:
        console.print(part, soft_wrap=isinstance(part, str))


def _summary(report: Tally) -> str:
    contest = report.contest
    lines = [say("arena.interrupted")] if report.interrupted else []
    lines.append(say("arena.summary", count=report.games, rules=contest.rules, seed=contest.seed))
    if contest.options:
        lines.append(say("arena.options", options=Options(**contest.options).to_words()))
    if contest.positions:
        lines.append(say("arena.positions", count=len(contest.positions)))
    if report.mean_rounds is not None:
        lines.append(say("arena.rounds", rounds=number(report.mean_rounds, ".1f")))
    return " ".join(lines)


def _match_result(report: Report) -> Iterator[Table | str]:
    labels = labels_of(report)
    table = _table(_headings("score", "interval", "elo", "interval", "time", "forfeits"))
    for label, bot in zip(labels, report.bots, strict=True):
        result = bot.estimate
        shares = (result.score, result.low, result.high)
        score, low, high = (number(100 * share, ".1f") for share in shares)
        leads = _leads(*(elo(share, len(report.bots)) for share in shares))
        table.add_row(label, f"{score}%", f"{low}..{high}", *leads, *_conduct(bot))
    if report.games:
        yield table
    if sprt := report.match.sprt:
        yield say(
            f"arena.sprt.{report.verdict or 'open'}",
            name=labels[0],
            elo0=number(sprt.elo0, "+g"),
            elo1=number(sprt.elo1, "+g"),
            llr=number(sprt.llr(report.bots[0].deals, len(report.bots)), ".2f"),
            bound=number(sprt.bound, ".2f"),
        )


def _tournament_result(report: TournamentReport) -> Iterator[Table | str]:
    ratings, labels, scores = report.ratings(), labels_of(report), report.cross_table()
    ranking = sorted(range(len(ratings)), key=lambda bot: -round(ratings[bot].elo, 6))
    ranks = {bot: str(rank) for rank, bot in enumerate(ranking, 1)}
    table = _table(_headings("elo", "interval", "score", "games", "time", "forfeits"), ranked=True)
    for index in ranking:
        bot, rating = report.bots[index], ratings[index]
        score = f"{number(100 * bot.estimate.score, '.1f')}%" if bot.games else "-"
        leads = _leads(rating.elo, rating.low, rating.high)
        table.add_row(ranks[index], labels[index], *leads, score, str(bot.games), *_conduct(bot))
    yield table

    yield say("tournament.cross_table")
    opponents = [0] if report.tournament.gauntlet else ranking
    for start in range(0, len(opponents), _OPPONENTS_SHOWN):
        block = opponents[start : start + _OPPONENTS_SHOWN]
        table = _table([ranks[bot] for bot in block], ranked=True)
        for index in ranking:
            shares = (scores[index][other] for other in block)
            cells = ("-" if share is None else f"{100 * share:.0f}" for share in shares)
            table.add_row(ranks[index], labels[index], *cells)
        yield table
    if not report.all_gaps_known():
        yield say("tournament.sweep")


def _headings(*names: str) -> list[str]:
    return [say(f"arena.column.{name}") for name in names]


def _table(figures: Sequence[str], *, ranked: bool = False) -> Table:
    columns = [Column(heading, justify="right", no_wrap=True) for heading in ("", *figures)]
    columns.insert(1, Column(say("arena.column.bot"), overflow="fold"))
    shown = columns if ranked else columns[1:]
    return Table(*shown, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)


def _leads(*figures: float) -> tuple[str, str]:
    """An Elo, and its interval."""
    lead, low, high = (f"{round(one):+d}" if math.isfinite(one) else f"{one:+}" for one in figures)
    return lead, f"{low}..{high}"


def _conduct(bot: BotReport) -> tuple[str, str]:
    time = "-" if bot.ms_per_move is None else number(bot.ms_per_move, ".2f")
    return time, str(len(bot.forfeits))


def _forfeit_lines(report: Tally) -> list[str]:
    return [
        say("arena.forfeits", name=label, count=count, reason=reason)
        for label, bot in zip(labels_of(report), report.bots, strict=True)
        for reason, count in Counter(
            forfeit.reason.text(user_language()) for forfeit in bot.forfeits
        ).most_common(_REASONS_SHOWN)
    ]
