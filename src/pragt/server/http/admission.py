"""Who a request may seat, under what name, and what that counts against."""

from starlette.requests import Request

from pragt.bots import live
from pragt.locale import Message, catalogue
from pragt.rules import Game
from pragt.rules.errors import quote
from pragt.server.errors import Refusal, TooFast
from pragt.server.http.bodies import clean_text
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.responses import language_of
from pragt.server.storage import Player
from pragt.server.tables import Seat, Table, distinct, one_line


def admit(request: Request, table: Table) -> None:
    """Count a new table against its creator's rates."""
    if table.seating.numbers("bot") and not table.snapshot:
        admit_bots(request)
    dependencies_of(request).rates.tables.take(address_of(request.scope))


def admit_bots(request: Request) -> None:
    """Bot work is refused when a game would begin. One that has begun is always played out."""
    dependencies = dependencies_of(request)
    dependencies.rates.bot_moves.require(address_of(request.scope))
    if dependencies.registry.bots.thinking >= dependencies.config.limits.thinking_bots:
        raise TooFast("server.bots_busy", 10)


def known_bots(request: Request) -> list[str]:
    return dependencies_of(request).registry.bots.names


def bot_seat(request: Request, bot: str | None, name: str | None = None) -> Seat:
    bot = live.DEFAULT if bot is None else bot
    if bot not in (known := known_bots(request)):
        raise Refusal(422, "bot.unknown", name=quote(bot), known=known)
    usual_name = catalogue(language_of(request.headers)).get(f"bot.{bot}.name", bot)
    return Seat(_name(request, name) or str(usual_name), bot=bot)


def person_seat(
    request: Request, name: str | None, number: int, holder: str, player: Player | None = None
) -> Seat:
    if player:
        return Seat(_name(request, name) or player.name, holder, player=player.id)
    return Seat(_name(request, name) or nameless(request, number), holder)


def recorded_name(request: Request, game: Game, number: int) -> str:
    """A record's names are made to fit, as whoever opens it did not choose them."""
    name = one_line(one_line(game.names[number])[: longest_name(request)])
    return name or nameless(request, number)


def recorded_names(request: Request, game: Game) -> list[str]:
    """As `recorded_name` for every seat, with none that could be taken for another."""
    names: list[str] = []
    for number in range(len(game.names)):
        names.append(distinct(recorded_name(request, game, number), names, longest_name(request)))
    return names


def longest_name(request: Request) -> int:
    return dependencies_of(request).config.limits.name_characters


def nameless(request: Request, number: int) -> str:
    return Message("server.player", number=number + 1).text(language_of(request.headers))


def _name(request: Request, name: str | None) -> str:
    return clean_text(name or "", "name", longest_name(request))
