"""A review in the terminal: each move as it is judged, and then what it all adds up to."""

from collections.abc import Collection
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from pragt.cli.console import plain_console
from pragt.cli.language import number, say, user_language
from pragt.cli.terminal.narration import narrate_move, narrate_plan, narrate_result, spell
from pragt.coach.findings import MoveReview, Review
from pragt.coach.report import report
from pragt.coach.wording import percent
from pragt.rules import Game
from pragt.rules.errors import quote

_STYLES = {"loose": "none", "inaccuracy": "yellow", "mistake": "dark_orange", "blunder": "bold red"}
_NOTABLE_LUCK = 0.05

Told = dict[str, Any]  # a part of the review's JSON


class ReviewPrinter:
    def __init__(self, game: Game, hidden: Collection[int] | None) -> None:
        self._game, self._hidden = game, hidden
        self._names = [quote(name) for name in game.names]
        self._console = plain_console()

    def move(self, move: MoveReview) -> None:
        if move.ply == 0:
            self._console.print(say("coach.terminal.heading", names=self._names), "", sep="\n")
        [told] = self._report(Review(self._game, (move,)))["moves"]
        chances = " ".join(f"{percent(chance):3}" for chance in move.chances)
        notes = self._verdict(told) if told["grade"] in _STYLES else []
        self._print_move(f"{move.ply + 1:3}. {chances}  ", told, [*notes, *self._luck(told)])

    def summary(self, review: Review) -> None:
        told = self._report(review)
        chances = [
            say("coach.share", name=name, percent=percent(chance))
            for name, chance in zip(self._names, told["chances"], strict=True)
        ]
        unfinished = say("coach.terminal.unfinished", chances=chances)
        self._heading("\n".join(narrate_result(self._game)) or unfinished)
        if not review.moves:
            return
        self._console.print(" ".join(told["story"]))
        self._console.print(_balances(told["players"]))
        self._console.print(say("coach.summary.about"), style="dim")
        if told["turning_points"]:
            self._heading(say("coach.turning.title"))
        for point in told["turning_points"]:
            self._console.print(f"{point['ply'] + 1:3}. {point['text']}")
        for player in told["players"]:
            self._player(player, told["moves"])
        self._console.print(f"\n{say('coach.terminal.engine', engine=told['engine'])}", style="dim")

    def _report(self, review: Review) -> Told:
        return report(review, self._names, user_language(), hidden=self._hidden)

    def _player(self, player: Told, moves: list[Told]) -> None:
        self._heading(player["name"])
        counts = {say(f"coach.column.{grade}"): player["grades"][grade] for grade in _STYLES}
        self._console.print(" ".join(f"{grade}: {count}." for grade, count in counts.items()))
        if player["error_rate"] is not None:
            values = {"name": player["name"], "rate": number(100 * player["error_rate"], ".1f")}
            if level := player["level"]:
                rate = say("coach.summary.level", **values, level=say(f"bot.{level}.name"))
            else:
                rate = say("coach.summary.rate", **values)
            self._console.print(rate)
        for theme in player["themes"][:1]:
            advice = say("coach.summary.work_on", theme=theme["name"], advice=theme["advice"])
            self._console.print(advice)
        if player["costliest"]:
            self._console.print(f"{say('coach.summary.costliest')}:")
        for ply in player["costliest"]:
            told = moves[ply]
            self._print_move(f"{ply + 1:3}. ", told, [*self._verdict(told), *narrate_plan(told)])

    def _print_move(self, margin: str, told: Told, notes: list[Text]) -> None:
        row = Table.grid()
        row.add_column(no_wrap=True, style="dim")
        row.add_column()
        row.add_row(margin, narrate_move(self._game, told["ply"]))
        for note in notes:
            row.add_row("", note)
        self._console.print(row)

    def _verdict(self, told: Told) -> list[Text]:
        grade = (f"{say('coach.verdict.' + told['grade'])}. ", _STYLES.get(told["grade"], "none"))
        typed = "" if told["secret"] else f" ({spell(told['best'])})"
        better = " ".join([f"{told['best_text']}{typed}.", *told["best_reasons"]])
        return [
            Text.assemble(grade, " ".join(told["reasons"])),
            Text.assemble((f"{say('coach.better')}: ", "green"), better),
        ]

    def _luck(self, told: Told) -> list[Text]:
        name, luck = self._names[told["seat"]], told["luck"][told["seat"]]
        if abs(luck) < _NOTABLE_LUCK:
            return []
        key = "coach.turning.lucky" if luck > 0 else "coach.turning.unlucky"
        return [Text(say(key, name=name, count=percent(luck)), "cyan")]

    def _heading(self, text: str) -> None:
        self._console.print(f"\n{text}", style="bold")


def _balances(players: list[Told]) -> Table:
    changes = ["play", "rivals", "luck", "conceded", "remainder"]
    if not any(player["balance"]["conceded"] for player in players):
        changes.remove("conceded")
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column()
    for part in ("start", *changes, "end"):
        table.add_column(say(f"coach.column.{part}"), justify="right")
    for player in players:
        balance = player["balance"]
        start, end = (str(percent(balance[part])) for part in ("start", "end"))
        table.add_row(player["name"], start, *(_signed(balance[part]) for part in changes), end)
    return table


def _signed(change: float) -> str:
    return f"{'+' if change > 0 else '-'}{percent(change)}" if percent(change) else "0"
