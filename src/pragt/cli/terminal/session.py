"""A game at the prompt."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from rich.console import Group, RenderableType

from pragt import coach
from pragt.cli.console import plain_console
from pragt.cli.language import say, user_language
from pragt.cli.terminal.autosave import Autosave
from pragt.cli.terminal.guidance import help_text, opening_notes, what_is_due
from pragt.cli.terminal.narration import (
    narrate_game,
    narrate_hints,
    narrate_move,
    narrate_result,
    spell_all,
)
from pragt.cli.terminal.opponents import Opponent
from pragt.locale import LANGUAGES, Message, PragtError
from pragt.rules import (
    Buy,
    Game,
    Move,
    ReserveDeck,
    UnreadableMove,
    View,
    parse_move,
)
from pragt.rules.display.text import draw, draw_hand
from pragt.rules.errors import quote

_COMMAND_NAMES = ("help", "moves", "hint", "table", "hand", "log", "undo", "save", "resign", "quit")
# What can be typed besides moves: each command's words, in every language at once.
_COMMANDS = {
    word: command
    for command in _COMMAND_NAMES
    for language in LANGUAGES
    for word in Message(f"terminal.command.{command}").text(language).split(", ")
}


class Session:
    """Plays `game`, and writes it to `file` after every change."""

    def __init__(self, game: Game, bots: Sequence[str | None], file: Path) -> None:
        self._game = game
        self._bots = bots
        self._console = plain_console()
        self._autosave = Autosave(game, file, self._console)
        self._people = [seat for seat, bot in enumerate(bots) if bot is None]

    def run(self, opponents: Sequence[Opponent | None], named_again: Sequence[str] = ()) -> None:
        """Until the game is over, or the user quits, presses Ctrl-C or ends the input.

        `named_again` are the players, where the file cannot say which bots they are.
        """
        try:
            self._welcome()
            while (seat := self._game.turn) is not None:
                if opponent := opponents[seat]:
                    self._bot_moves(seat, opponent)
                else:
                    self._person_moves(seat)
            self._show()
            for sentence in narrate_result(self._game):
                self._console.print(sentence, style="bold")
        except (KeyboardInterrupt, EOFError):
            self._console.print()
        finally:
            self._autosave.say_where_it_is(named_again)

    def _welcome(self) -> None:
        players = [
            Message("terminal.a_bot", name=quote(name)) if bot else quote(name)
            for name, bot in zip(self._game.names, self._bots, strict=True)
        ]
        self._say("terminal.welcome", players=players)
        for note in opening_notes(self._game.variant):
            self._console.print(note)

    def _bot_moves(self, seat: int, opponent: Opponent) -> None:
        try:
            self._play(opponent())
        except PragtError as error:
            name = quote(self._game.names[seat])
            raise PragtError(
                Message("terminal.bot_failed", name=name, cause=error.message)
            ) from error

    def _person_moves(self, seat: int) -> None:
        """Prompt until the game has changed."""
        before = self._view()
        self._show()
        if due := what_is_due(before):
            self._console.print(due)
        while self._view() == before:
            line = input(f"{quote(self._game.names[seat])}> ").strip().lstrip("\ufeff")
            try:
                self._obey(line)
            except PragtError as error:
                hint = f" {say('terminal.try_help')}" if isinstance(error, UnreadableMove) else ""
                self._console.print(error.message.text(user_language()) + hint, style="yellow")

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if word.casefold() == "gem" and self._means_extra_gem(line):
            self._play(line)
            return
        if _COMMANDS.get(word.casefold()) == "save":
            self._autosave.save_as(rest.strip().strip("\"'"))
            return
        actions: dict[str | None, Callable[[], None]] = {
            "help": lambda: self._console.print(help_text(self._game.variant)),
            "moves": self._list_moves,
            "hint": self._show_hints,
            "table": self._show,
            "hand": self._show_hand,
            "log": self._show_log,
            "undo": self._undo,
            "resign": self._resign,
            "quit": self._quit,
            None: lambda: self._play(line),
        }
        actions[_COMMANDS.get(" ".join(line.casefold().split())) if line else "table"]()

    def _means_extra_gem(self, line: str) -> bool:
        """The move `gem red` begins like the Danish command for saving, `gem FIL`."""
        if not self._game.variant.posts:
            return False
        try:
            parse_move(line)
        except UnreadableMove:
            return user_language() != "da"  # in English it is a slip, and must not make a file
        return True

    def _play(self, move: Move | str) -> None:
        self._game.play(move)
        self._autosave.save()
        self._console.print(narrate_move(self._game, len(self._game.moves) - 1))

    def _undo(self) -> None:
        """Go back to before the last action that a person took."""
        game = self._game
        for ply in reversed(range(len(game.moves))):
            if game.mover(ply) in self._people and game.view(None, ply).phase == "action":
                undone = narrate_move(game, ply)
                blind = {move.level for move in game.moves[ply:] if isinstance(move, ReserveDeck)}
                while len(game.moves) > ply:
                    game.undo()
                for level in blind:  # or the next to draw would get a card that has been seen
                    game.reshuffle(level)
                self._autosave.save()
                self._say("terminal.undone", move=undone)
                return
        raise PragtError(Message("rules.nothing_to_undo"))

    def _resign(self) -> None:
        if len(self._bots) > 2:
            raise PragtError(Message("terminal.cannot_resign"))
        assert self._game.turn is not None
        self._game.resign(self._game.turn)
        self._autosave.save()

    def _quit(self) -> None:
        raise EOFError

    def _view(self) -> View:
        if len(self._people) == 1:
            return self._game.view(self._people[0])
        return self._game.view(self._game.turn)

    def _show(self) -> None:
        self._console.print()
        self._console.print(draw(self._view(), self._game.names, show_blind=len(self._people) == 1))

    def _show_hand(self) -> None:
        view = self._view()
        if view.turn is None or not view.mover.reserved:
            self._say("terminal.empty_hand")
            return
        self._confide(draw_hand(view, view.turn, self._game.names[view.turn], show_blind=True))

    def _show_hints(self) -> None:
        view = self._view()
        hints = narrate_hints(coach.hints(view), view, self._game.names)
        self._confide(Group(say("terminal.hints"), hints))

    def _secret_cards(self) -> list[int | None]:
        """The mover's blind cards, if other people share the screen."""
        hand = self._view().mover.reserved if len(self._people) > 1 else ()
        return [held.card for held in hand if held.blind]

    def _confide(self, words: RenderableType) -> None:
        """Show what may betray a blind card of the mover's, once the others have looked away."""
        if not (self._secret_cards() and self._console.is_terminal):
            self._console.print(words)
            return
        input(say("terminal.look_away", name=quote(self._game.names[self._game.turn or 0])))
        with self._console.screen(hide_cursor=False):  # so that it does not stay in the scrollback
            self._console.print(words)
            input(say("terminal.hide_hand"))

    def _show_log(self) -> None:
        self._console.print("\n".join(narrate_game(self._game, len(self._game.moves))))

    def _list_moves(self) -> None:
        secret = self._secret_cards()
        legal = self._view().legal_moves
        listed = [move for move in legal if not (isinstance(move, Buy) and move.card in secret)]
        for _, moves in groupby(listed, key=type):
            self._console.print(spell_all(list(moves)))
        if secret:  # whether they can be bought or not
            self._say("terminal.hidden_not_listed")

    def _say(self, key: str, /, **values: object) -> None:
        self._console.print(say(key, **values))
