"""Reasons are facts that set two moves apart, and can be told in both languages."""

import re

import pytest

from pragt.coach.facts import Aftermath
from pragt.coach.findings import Fact
from pragt.coach.judge import Weighed
from pragt.coach.reasons import blame, praise
from pragt.coach.wording import tell_fact, tell_move
from pragt.locale import LANGUAGES, catalogue
from pragt.rules import CARDS, parse_move, shortfall
from tests.coach.positions import (
    FOR_SIX_WHITE,
    TWELVE_WHITE,
    card,
    player,
    position,
    race,
)
from tests.helpers import random_game

NAMES = ["Ida", "Bo"]


def weighed(move):
    return Weighed(parse_move(move), ())


def told(facts, language="en"):
    return [tell_fact(fact, NAMES).text(language) for fact in facts]


def test_it_tells_what_a_move_lets_the_rival_do():
    view = race(turn=0, first="").view(0)
    facts = blame(view, weighed("take blue green red"), weighed(f"reserve {FOR_SIX_WHITE}"))
    assert told(facts) == ["This lets Bo buy the 3-point diamond card and reach 15."]
    assert told(facts, "da") == ["Nu kan Bo købe diamantkortet med 3 point og nå op på 15."]
    assert told(praise(view, weighed(f"reserve {FOR_SIX_WHITE}")))[0] == (
        "It takes away the card that would bring Bo to 15 points."
    )


def test_what_holds_after_both_moves_is_no_reason():
    view = race(turn=0, first="").view(0)
    assert blame(view, weighed("take blue green red"), weighed("take blue green black")) == ()
    assert praise(view, weighed("reserve deck 1"), weighed("reserve deck 2")) == ()


def test_it_tells_when_a_noble_is_one_card_away():
    owned = [c.id for c in CARDS.values() if c.level == 1 and c.bonus == 3][:3]
    owned += [c.id for c in CARDS.values() if c.level == 1 and c.bonus == 4][:3]
    bought = card(1, "black", 1)
    view = position([player("blue " * 4, owned), player()], [bought]).view(0)
    assert told(praise(view, weighed(f"buy {bought}"))) == [
        "It scores 1 point.",
        "One more ruby card brings a noble.",
    ]


def test_a_rivals_blind_card_is_never_a_reason():
    rival = player("white " * 3, TWELVE_WHITE, blind_hand=[FOR_SIX_WHITE])
    view = position([player(), rival], [card(1, "red", 0)]).view(0)
    assert all(Aftermath(view, move).threats() == [] for move in view.legal_moves)


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 3), (3, 4)])
def test_facts_name_only_cards_that_were_seen_and_come_true(seed, players):
    game = random_game(seed, players, moves=160)
    for ply, move in enumerate(game.moves):
        view, later = game.view(game.mover(ply), ply), game.view(game.mover(ply), ply + 1)
        known = {None, *view.face_up, *(c for one in view.players for c in one.hand)}
        aftermath = Aftermath(view, move)
        for fact in (*aftermath.merits(), *aftermath.faults()):
            assert fact.card in known
            if fact.kind.startswith(("lets_", "affords", "keeps", "threatens")):
                assert shortfall(later.players[fact.seat], fact.card) == 0
            assert "None" not in tell_fact(fact, game.names).text("da")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_fact_and_move_has_its_sentence(language):
    kinds = [key.removeprefix("coach.fact.") for key in catalogue(language) if ".fact." in key]
    sentences = told([Fact(kind, 1, card=8, colour=3, count=2) for kind in kinds], language)
    moves = ["take red red", "reserve 1", "reserve deck 2", "buy 90", "buy 1 pay gold gold black"]
    moves += ["return gold", "noble 4", "pass"]
    sentences += [f"{tell_move(move).text(language)}." for move in moves]
    assert len(set(sentences)) == len(sentences) > 25
    assert all(re.fullmatch(r"[A-ZÉ][^{}]+\.", sentence) for sentence in sentences)
