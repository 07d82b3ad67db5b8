"""Tells the people from the bots among the players that `pragt play` is given."""

import re
import sys

import pragt.bots
from pragt.bots.specs import COMMAND_PREFIX, BotSpec, is_bot, nearest_name, unknown_bot
from pragt.cli.language import say
from pragt.locale import LANGUAGES, Message, PragtError
from pragt.rules.errors import quote

# Settings after an unknown name, or a class or a command with a part missing.
_MEANT_AS_BOT = re.compile(rf"@[\w-]+=|\.py\b|^{COMMAND_PREFIX}|^\S+:\w+[@,]")


def bots_among(players: list[str]) -> list[str | None]:
    """Each player's bot, or None for a person."""
    return [player if is_bot(player) else None for player in players]


def check_people(players: list[str]) -> None:
    """Refuse a slip for a bot. What could also be a person's name is one, with a note."""
    built_in = pragt.bots.names()
    shown = {
        Message(f"bot.{name}.name").text(language).casefold(): name
        for name in built_in
        for language in LANGUAGES
    }
    for player in filter(lambda player: not is_bot(player), players):
        if _MEANT_AS_BOT.search(player):
            raise PragtError(unknown_bot(player))
        meant = nearest_name(player, built_in)
        if meant and player.islower():
            raise PragtError(Message("arena.seat.misspelt", name=quote(player), meant=meant))
        if meant := meant or shown.get(player.casefold()):
            print(say("arena.seat.a_person", name=quote(player), meant=meant), file=sys.stderr)


def shown_name(player: str) -> str:
    """A built-in bot goes by its title. Settings stay out of the record: they may be paths."""
    if not is_bot(player):
        return player
    spec = BotSpec.parse(player)
    return say(f"bot.{spec.name}.name") if spec.kind == "built_in" else spec.name
