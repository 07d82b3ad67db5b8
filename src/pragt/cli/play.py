"""`pragt play`: a game in the terminal."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from pragt.cli.files import with_notices
from pragt.cli.language import LanguageOption, say
from pragt.cli.options import OptionWords, check_same_options
from pragt.locale import Message, PragtError
from pragt.rules import DEFAULT_RULES, Game, load, parse_options


def play(
    players: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PLAYER",
            help="2 to 4 players in the order of play: people's names, and bots. "
            "Without any, you play a bot. A FILE.json before them goes on with that game.",
        ),
    ] = None,
    rules: Annotated[str | None, typer.Option(help="pragt (the default) or classic.")] = None,
    option: OptionWords = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the deal.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with FILE, or the latest unfinished game.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this new file.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    from pragt.bots.recorded import only_built_in, recorded_bots
    from pragt.cli.terminal import saving
    from pragt.cli.terminal.opponents import seated
    from pragt.cli.terminal.seating import bots_among, check_people
    from pragt.cli.terminal.session import Session

    with suppress(ImportError):
        import readline  # noqa: F401  (gives the prompt editing and history, where there is one)

    players = list(players or [])
    file = None
    if players and _is_file(players[0], resume):
        file = Path(players.pop(0))
    elif resume:
        file = saving.latest_unfinished()
    check_people(players)
    if save and save != file:
        saving.check_unused(save)
    if file is None:
        game, bots = _new_game(players, rules or DEFAULT_RULES, option or [], seed)
        players = [bot or name for bot, name in zip(bots, game.names, strict=True)]
    else:
        game = with_notices(load(file))
        _check_fit(game, players, rules)
        check_same_options(game, option or [])
        bots = bots_among(players) if players else recorded_bots(game)
    game.rename(_distinct_names(game.names))
    game.bots = only_built_in(bots)
    with seated(game, bots, seed) as opponents:
        session = Session(game, bots, save or file or saving.new_game_file())
        session.run(opponents, named_again=() if list(game.bots) == bots else players)


def _is_file(argument: str, resume: bool) -> bool:
    from pragt.bots.specs import is_bot

    return resume or (argument.lower().endswith(".json") and not is_bot(argument))


def _new_game(
    players: list[str], rules: str, options: list[str], seed: int | None
) -> tuple[Game, list[str | None]]:
    from pragt.bots import live
    from pragt.cli.terminal.seating import bots_among, shown_name

    if not players:
        players = [live.DEFAULT]
    if len(players) == 1:
        alone = bots_among(players) == [None]
        players = [*players, live.DEFAULT] if alone else [say("terminal.player"), *players]
    names = list(map(shown_name, players))
    return Game(names, rules, seed, parse_options(options, len(names))), bots_among(players)


def _distinct_names(names: Sequence[str]) -> list[str]:
    """Each visible, and numbered if it could be taken for an earlier one."""
    from pragt.server.tables import distinct, one_line

    amended: list[str] = []
    for name in names:
        visible = one_line(name) or say("terminal.player")
        amended.append(distinct(visible, amended, longest=len(visible) + len(" 4")))
    return amended


def _check_fit(game: Game, players: list[str], rules: str | None) -> None:
    if players and len(players) != len(game.names):
        raise PragtError(Message("terminal.wrong_count", count=len(game.names), given=len(players)))
    if rules and rules.lower() != game.rules:
        raise PragtError(Message("terminal.wrong_rules", rules=game.rules))
