"""A game in words: its moves, what happened beside them, and its result."""

from collections.abc import Iterator

from pragt.cli.language import say, user_language
from pragt.locale import Message
from pragt.rules import COLOURS, Game, Move, View, describe_result
from pragt.rules.errors import quote

_LONGEST_SENTENCE = 1000  # a record's names can be of any length


def tell_move(game: Game, ply: int) -> str:
    return _harmless(game.describe(ply))


def tell_game(game: Game, until: int) -> Iterator[str]:
    """The first `until` moves, numbered, and the events among them."""
    for ply in range(until + 1):
        for event in game.events:
            if event.ply == ply:
                told = Message(f"story.event.{event.kind}", name=game.names[event.seat])
                yield f"     {_harmless(told)}"
        if ply < until:
            yield f"{ply + 1:3}. {tell_move(game, ply)}"


def tell_result(game: Game, view: View) -> list[str]:
    return [_harmless(sentence) for sentence in describe_result(view, game.names)]


def spell(move: Move) -> str:
    """The move as the user would type it, in their language."""
    return " ".join(map(_translate, str(move).split()))


def _translate(word: str) -> str:
    if word.isdecimal():
        return word
    return say(f"colour.{word}" if word in COLOURS else f"terminal.word.{word}")


def _harmless(sentence: Message) -> str:
    """Control characters in a name could drive the terminal."""
    return quote(sentence.text(user_language()), _LONGEST_SENTENCE)
