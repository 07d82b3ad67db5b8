"""Reasons are true facts that set two moves apart, and can be told in both languages."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from pragt import Game, bots
from pragt.coach.blind_cards import uncovered
from pragt.coach.contrasts import Contrast
from pragt.coach.engine import SHIPPED
from pragt.coach.facts import Aftermath
from pragt.coach.findings import Fact
from pragt.coach.lines import with_whole_turn
from pragt.coach.plans import plans_in
from pragt.coach.reasons import blame, praise
from pragt.coach.themes import THEMES, themes_of
from pragt.coach.weighed import Weighed
from pragt.coach.wording import ENDING_KINDS, accounts_of, word_advice, word_fact, word_plan
from pragt.locale import LANGUAGES, catalogue
from pragt.rules import (
    CARDS,
    GOLD,
    Buy,
    Options,
    Pass,
    Reserve,
    View,
    account_of,
    parse_move,
    payments,
)
from tests.coach import truth
from tests.coach.positions import FOR_SIX_WHITE, TWELVE_WHITE, card, player, position, race
from tests.helpers import OPTION_GAMES, random_game

NAMES = ["Ida", "Bo", "Eva", "Kim"]


def weighed(move, *replies):
    return Weighed(parse_move(move), (0.5,) * 4, replies=tuple(map(parse_move, replies)))


def told(facts, view, language="en"):
    return [word_fact(fact, view, NAMES).text(language) for fact in facts]


def test_it_tells_what_a_move_lets_the_rival_do():
    view = race(turn=0, first="").view(0)
    facts = blame(view, weighed("take blue green red"), weighed(f"reserve {FOR_SIX_WHITE}"))[:1]
    assert told(facts, view) == [
        "This lets Bo buy the white level 2 card worth 3 points and reach 15."
    ]
    assert told(facts, view, "da") == [
        "Nu kan Bo købe det hvide kort på niveau 2 med 3 point og nå op på 15."
    ]
    assert told(praise(view, weighed(f"reserve {FOR_SIX_WHITE}")), view)[0] == (
        "It takes away the card that would bring Bo to 15 points."
    )


def test_what_holds_after_both_moves_is_no_reason():
    view = race(turn=0, first="").view(0)
    facts = blame(view, weighed("take blue green red"), weighed("take blue green black"))
    assert "lets_reach" not in [fact.kind for fact in facts]
    assert praise(view, weighed("reserve deck 1"), weighed("reserve deck 2")) == ()


def test_it_tells_when_a_noble_is_one_card_away():
    owned = [c.id for c in CARDS.values() if c.level == 1 and c.bonus == 3][:3]
    owned += [c.id for c in CARDS.values() if c.level == 1 and c.bonus == 4][:3]
    bought = card(1, "black", 1)
    view = position([player("blue " * 4, owned), player()], [bought]).view(0)
    assert told(praise(view, weighed(f"buy {bought}")), view) == [
        "It scores 1 point.",
        "Then a noble is only 1 red card away.",
    ]


def test_a_rivals_blind_card_is_never_a_reason():
    rival = player("white " * 3, TWELVE_WHITE, blind_hand=[FOR_SIX_WHITE])
    view = position([player(), rival], [card(1, "red", 0)]).view(0)
    assert all(Aftermath(view, move).threats() == [] for move in view.legal_moves)


@pytest.mark.parametrize(("rules", "said"), [("classic", True), ("pragt", False)])
def test_a_reserve_is_said_to_bring_no_gold_only_in_a_game_that_has_gold(rules, said):
    rival = player("gold " * 5 * said)
    view = position([player(), rival], [card(1, "red", 0)], rules=rules).view(0)
    faults = Aftermath(view, parse_move("reserve deck 1")).faults()
    assert [fact.kind for fact in faults] == ["no_gold"] * said


@pytest.mark.parametrize(
    ("tokens", "against", "in_favour"),
    [
        (
            "white " * 3,
            "This lets Bo buy the white level 2 card worth 3 points and take Lyon.",
            "It takes away the card with which Bo could take Lyon.",
        ),
        (
            "white",
            "Bo is 1 gem short of the white level 2 card worth 3 points, and would take Lyon",
            "It takes away the card that would bring Bo the city of Lyon, and that Bo is only 1",
        ),
    ],
)
def test_with_cities_the_threat_is_a_city_and_not_a_score(tokens, against, in_favour):
    rival = player(tokens, (*TWELVE_WHITE, card(1, "white", 1)))
    cities = {"options": Options(expansion="cities"), "cities": (1, 5, 10)}
    view = replace(position([player(), rival], [FOR_SIX_WHITE], nobles=()), **cities).view(0)
    played, best = weighed("take blue green red"), weighed(f"reserve {FOR_SIX_WHITE}")
    assert told(blame(view, played, best), view)[0].startswith(against)
    assert told(praise(view, best), view)[0].startswith(in_favour)
    elsewhere = replace(view, cities=(1, 5, 7))  # sixteen points, and no city for them
    assert [fact.kind for fact in Aftermath(elsewhere).threats()] in ([], ["lets_buy"])


def test_gold_that_counts_double_is_wasted_beside_a_gem_too_many():
    mover = replace(player("white " * 5 + "gold"), posts=(3,))
    view = position([mover, player()], [FOR_SIX_WHITE]).view(0)
    move = Buy(FOR_SIX_WHITE, (5, 0, 0, 0, 0, 1))
    assert told(Aftermath(view, move).faults(), view) == ["This spends 1 more gem than needed."]


def made_up_line(game, first, chance):
    """Mostly purchases, of the cards that the mover can see."""
    view, later = game.view(game.turn), game.copy()
    in_sight = {*view.face_up, *(card for one in view.players for card in one.hand)}
    line = [later.play(first)]
    while not later.over and len(line) < 8:
        moves = [
            move
            for move in later.legal_moves()
            if (move.card in in_sight if isinstance(move, Buy | Reserve) else move != Pass())
        ]
        if not moves:
            break
        line.append(later.play(chance.choice([m for m in moves if isinstance(m, Buy)] or moves)))
    return Weighed(line[0], (0.5,) * 4, replies=tuple(line[1:]))


def pairs_to_compare(view, usual, chance):
    """A move played and a better one: more of them late in a game, and of the rare kinds."""
    moves = list(view.legal_moves)
    reserves = [move for move in moves if isinstance(move, Reserve)] or moves
    pairs = [(chance.choice(moves), usual), (usual, chance.choice(reserves))]
    if max(one.points for one in view.players) < 9 and view.phase == "action":
        pairs = [pair for pair in pairs if chance.random() < 0.2]
    if not view.bank[GOLD] and chance.random() < 0.2:
        pairs.append(chance.choices(reserves, k=2))
    scoring = [move for move in moves if isinstance(move, Buy) and CARDS[move.card].points]
    if scoring:
        pairs.append((scoring[0], scoring[-1]))
    if view.options and len(buys := [move for move in moves if isinstance(move, Buy)]) > 1:
        pairs.append(chance.sample(buys, 2))
    if isinstance(usual, Buy) and view.mover.tokens[GOLD]:
        pairs.append((Buy(usual.card, payments(view.mover, usual.card)[-1]), usual))
    return [*pairs, *((move, usual) for move in moves[:5] if str(move) == "take red")]


OPTIONS = [
    *[None] * 3,
    {"target": 12, "head_start": [0, 3], "extra_nobles": True},
    *[{"expansion": "trading_posts"}] * 2,
    {"expansion": "cities", "head_start": [2, 0]},
]


def comparisons(seeds):
    """Games at every stage, each with two lines to compare. They open at random, hoarding gold."""
    for seed in seeds:
        chance, options = random.Random(seed), OPTIONS[seed % len(OPTIONS)]
        players = 3 if seed % len(OPTIONS) == 2 else 2
        game = random_game(seed, players, ("classic", "pragt")[seed % 2], 6 * (seed % 5), options)
        bot = bots.create("greedy", seed)
        while not game.over:
            view = game.view(game.turn)
            usual = bot.choose(view)
            for pair in pairs_to_compare(view, usual, chance):
                played, best = (made_up_line(game, move, chance) for move in pair)
                if played.move != best.move:
                    yield game, played, best
            game.play(usual if chance.random() < 0.8 else chance.choice(view.legal_moves))


@pytest.mark.parametrize("games", [len(OPTIONS), pytest.param(150, marks=pytest.mark.slow)])
def test_every_reason_and_plan_is_true_by_a_second_opinion(games):
    kinds, themes, aims = Counter(), Counter(), Counter()
    for game, played, best in comparisons(range(games)):
        view = uncovered(game.view(game.turn), hidden=())
        against, in_favour = blame(view, played, best), praise(view, best, played)
        # Also what is found and not chosen, so that the rare kinds come up.
        contrast, aftermath = Contrast(view, played.line, best.line), Aftermath(view, played.move)
        against += (*contrast.faults(), *contrast.last_resorts(), *aftermath.faults())
        in_favour += tuple(Aftermath(view, best.move).merits())
        it, better = truth.Outcome(game, played.line), truth.Outcome(game, best.line)
        assert truth.untrue(against, it, better) == [], (view.to_text(), played, best)
        assert truth.untrue(in_favour, better, it) == [], (view.to_text(), played, best)
        for plan in plans_in(view, best.line):
            assert truth.plan_holds(plan, better)
            assert "None" not in word_plan(plan, view, NAMES).text("da")
            aims.update(aim for aim in ("noble", "city", "post", "toward") if getattr(plan, aim))
        assert "None" not in "".join(told([*against, *in_favour], view, "da"))
        kinds.update(fact.kind for fact in (*against, *in_favour))
        kinds.update(f"{fact.kind}.city" for fact in (*against, *in_favour) if fact.city)
        accounts = (account_of(view, one.move) for one in (played, best))
        themes.update(themes_of(*accounts, (*against, *in_favour)))
    wanted = truth.CHECKS.keys() | {f"{kind}.city" for kind in ENDING_KINDS}
    tested_above = {"no_gold", "spends_gems", "stops_reach.city", "stops_threat.city"}
    assert wanted - kinds.keys() <= tested_above
    assert set(THEMES) - themes.keys() == {"missed_win"}
    assert len(aims) == 4


def test_gold_counts_double_once_the_turn_is_sure_to_bring_that_post():
    view = View.from_text(
        "pragt-position/1 rules=classic round=26 turn=1 bank=1,1,3,2,2,4 decks=16,20,16 "
        "table=22,21,7,11/51,58,69,70/77,73,89,78 nobles=1,6,10 expansion=trading_posts "
        "player points=4 tokens=1,1,0,0,2,0 cards=9,19,42,30,3,37,16,32,27,39,47 reserved=63 "
        "posts=1,2,3 player points=2 tokens=2,2,1,2,0,1 cards=38,12,23,1,31,26,15,5,60,8,18 "
        "reserved=46,61,24 posts=1,2"
    )
    game = Game.from_view(view, seed=1)
    affords = Fact("affords", 1, 58)
    assert affords in Aftermath(game.view(1), Buy(51)).merits()
    outcome = truth.Outcome(game, ["buy 51", "gem green", "reserve deck 1", "buy 58"])
    assert 3 not in outcome.now.posts
    assert outcome.takes(1, 58)
    assert truth.untrue([affords], outcome, None) == []


@pytest.mark.parametrize("players", [2, 4])
def test_advice_names_each_card_in_sight_differently(players):
    game = random_game(1, players, moves=120)
    for ply in range(len(game.moves)):
        view = uncovered(game.view(game.mover(ply), ply), hidden=())
        advice = [str(word_advice([account_of(view, move)])) for move in view.legal_moves]
        assert len(set(advice)) == len(advice)
        cards = [*view.face_up, *(card for one in view.players for card in one.hand)]
        assert len(set(told([Fact("affords", 0, card) for card in cards], view))) == len(cards)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_fact_and_theme_has_its_sentences(language):
    messages, view = catalogue(language), Game(seed=1).view(0)
    kinds = {key.removeprefix("coach.fact.") for key in messages if ".fact." in key}
    known = truth.CHECKS.keys() | truth.JUDGEMENTS
    assert kinds == known | {f"{kind}.city" for kind in ENDING_KINDS}
    facts = [Fact(kind, 1, 8, 3, 2, 1, 4, city=5, post=2) for kind in known]
    facts += [Fact(kind, 1, 8, 3, 2, 1) for kind in ENDING_KINDS]
    sentences = told(facts, view, language)
    assert len(set(sentences)) == len(sentences)
    assert all(re.fullmatch(r"[A-ZÉ][^{}]+\.", sentence) for sentence in sentences)
    keys = {f"coach.theme.{theme}.{part}" for theme in THEMES for part in ("name", "by", "advice")}
    assert keys == {key for key in messages if key.startswith("coach.theme.")}


def test_a_whole_turn_has_its_extra_gem_or_its_city():
    for name, words in (("gem", "as the extra gem"), ("city", ", and choose ")):
        record = next(
            case["record"]
            for case in OPTION_GAMES
            if any(move.startswith(f"{name} ") for move in case["record"]["moves"])
        )
        ply = next(n for n, move in enumerate(record["moves"]) if move.startswith(f"{name} "))
        game = Game.from_record(record | {"moves": record["moves"][: ply - 1]})
        view = game.view(game.turn)
        first = Weighed(parse_move(record["moves"][ply - 1]), (0.5,) * 4)
        turn = with_whole_turn(view, first, (), SHIPPED).turn
        assert words in word_advice(accounts_of(view, turn)).text()
        for move in turn:
            game.play(move)
        assert game.turn != view.turn


def test_a_whole_turn_is_one_sentence():
    view = position([player("white " * 4 + "blue " * 4 + "red"), player()], []).view(0)
    turn = map(parse_move, ["take green red black", "return white", "return white"])
    advice = word_advice(accounts_of(view, list(turn)))
    assert advice.text() == "Take 1 emerald, 1 ruby and 1 onyx, and return 2 diamonds"
    assert advice.text("da") == "Tag 1 smaragd, 1 rubin og 1 onyx, og returner 2 diamanter"
