"""Tells a player how this game is played, and what is due."""

from collections.abc import Iterator

from pragt.cli.language import say
from pragt.cli.terminal.narration import spell, spell_all
from pragt.rules import GOLD, TOKEN_LIMIT, ChooseCity, Pass, Variant, View
from pragt.rules.words import name_city


def opening_notes(variant: Variant) -> Iterator[str]:
    """What a player who knows the usual game would not expect."""
    yield from _about_expansion(variant)
    if not variant.bank[GOLD]:
        yield say("terminal.no_gold")


def help_text(variant: Variant) -> str:
    goal = say("terminal.goal", target=variant.goal) if variant.goal else say("terminal.goal.city")
    nobles = [say("terminal.about.nobles")] if variant.noble_count else []
    tiles = "\n".join([*nobles, *_about_expansion(variant)])
    return say("terminal.help", goal=goal, tiles=tiles)


def what_is_due(view: View) -> str | None:
    """Nothing when the mover has the usual choice of actions."""
    choices = spell_all(view.legal_moves)
    match view.phase:
        case "return":
            excess = sum(view.mover.tokens) - TOKEN_LIMIT
            return say("terminal.return", count=excess, choices=choices)
        case "noble":
            return say("terminal.choose_noble", choices=choices)
        case "gem":
            return say("terminal.choose_gem", choices=choices)
        case "city":
            named = [
                say("terminal.city_choice", move=spell(move), city=name_city(move.city))
                for move in view.legal_moves
                if isinstance(move, ChooseCity)
            ]
            return say("terminal.choose_city", choices=", ".join(named))
    return say("terminal.must_pass") if view.legal_moves == (Pass(),) else None


def _about_expansion(variant: Variant) -> Iterator[str]:
    if variant.options.expansion:
        yield say(f"terminal.about.{variant.options.expansion}")
    if variant.posts and not variant.bank[GOLD]:
        yield say("terminal.post_without_gold")
