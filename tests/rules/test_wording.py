"""Reading moves as people type them, and saying what happened or why it cannot."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragt import Game, IllegalMove, Move, UnreadableMove, parse_move
from pragt.rules import Player, describe_result, refusal
from tests.helpers import GAMES, case

RECORD = {
    "format": "pragt-game",
    "version": 1,
    "rules": "classic",
    "players": ["Ida", "Bo"],
    "decks": [[16, 17, 1, 34, 5], [], []],
    "nobles": [1, 2, 3],
}


def played(*moves):
    return Game.from_record({**RECORD, "moves": list(moves)})


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("  TAKE   Green,white,\tBLUE\r\n", "take white blue green"),
        ("take onyx, ruby and diamond.", "take white red black"),
        ("take 2 rubies", "take red red"),
        ("tag to røde", "take red red"),
        ("TAG GRØN BLÅ HVID", "take white blue green"),
        ("tag bla\u030a\u00a0groen roed", "take blue green red"),
        ("tag safir + smaragd + rubin", "take blue green red"),
        ("red red take", "take red red"),
        ("buy17", "buy 17"),
        ("Buy card #17", "buy 17"),
        ("køb 17 betal guld, rød, rød", "buy 17 pay red red gold"),
        ("buy 17, pay with 2 red and 1 gold", "buy 17 pay red red gold"),
        ("pay gold red buy 17", "buy 17 pay red gold"),
        ("reservér kort 3", "reserve 3"),
        ("reserver bunke 2", "reserve deck 2"),
        ("reserver blindt fra niveau 2", "reserve deck 2"),
        ("deck 2 reserve", "reserve deck 2"),
        ("returner guld", "return gold"),
        ("vælg adelsmand 4", "noble 4"),
        ("Pas", "pass"),
    ],
)
def test_moves_as_people_type_them(typed, canonical):
    assert str(parse_move(typed)) == canonical


@pytest.mark.parametrize(
    "typed",
    [
        *("", "take", "take purple", "take 2", "take red 2", "take 999999 red", "take 0 red"),
        *("buy", "buy 1 2", "buy -1", "buy 1.5", "buy 1 red", "buy " + "9" * 400, "buy 1 take red"),
        *("reserve deck", "return red red", "noble", "pass 1", "take " + "red " * 100_000),
    ],
    ids=lambda typed: typed[:20],
)
def test_what_is_no_move_is_never_guessed_at(typed):
    with pytest.raises(UnreadableMove) as caught:
        parse_move(typed)
    assert len(caught.value.message.text("da")) < 200


@given(
    st.text()
    | st.lists(
        st.sampled_from(["buy", "take", "pay", "deck", "2", "²", "٣", "red", ",", "-", "\x1b"])
    ).map(" ".join)
)
def test_any_text_is_a_move_or_a_printable_complaint(text):
    try:
        assert isinstance(parse_move(text), Move)
    except UnreadableMove as error:
        assert str(error).isprintable()


@pytest.mark.parametrize(
    ("move", "english", "danish"),
    [
        ("buy 17", "You are 2 rubies short.", "Du mangler 2 rubiner."),
        ("buy 1", "You are 1 ruby and 1 onyx short.", "Du mangler 1 rubin og 1 onyx."),
        (
            "take red red",
            "Two of a colour needs four in the bank; there are three.",
            "To af samme farve kræver fire i banken, og der er kun tre.",
        ),
        ("reserve 5", "Card 5 is not on the table.", "Kort 5 ligger ikke på bordet."),
    ],
)
def test_refusals_speak_the_players_language(move, english, danish):
    with pytest.raises(IllegalMove) as caught:
        played("take white blue red", "reserve 74").play(move)
    assert (str(caught.value), caught.value.message.text("da")) == (english, danish)


@pytest.mark.parametrize(
    ("tokens", "move", "reason"),
    [
        ((0, 0, 0, 1, 0, 1), "buy 17", "You are 2 rubies short, and your gold covers only 1."),
        ((1, 0, 0, 3, 0, 0), "buy 17 pay white red red", "The card costs you exactly 3 rubies."),
        ((0, 0, 0, 3, 0, 1), "buy 17 pay red red red gold", "The card costs you exactly 3 rubies."),
        ((0, 0, 0, 3, 0, 0), "buy 17 pay red red gold", "You are 1 gold short of that payment."),
    ],
)
def test_refused_payments(tokens, move, reason):
    view = replace(played().view(0), players=(Player(tokens), Player()))
    assert str(refusal(view, parse_move(move))).startswith(reason)


def test_a_refusal_does_not_tell_a_blind_card_from_one_in_the_deck():
    view = played("reserve deck 1").view(1)
    blind, in_deck = (str(refusal(view, parse_move(f"buy {card}"))) for card in (5, 6))
    assert blind.replace("5", "6") == in_deck


def test_the_move_log():
    game = played("take red red", "reserve deck 1", "reserve 16", "take white blue green", "buy 17")
    assert [str(game.describe(ply)) for ply in range(5)] == [
        "Ida took 2 rubies.",
        "Bo reserved the top card of deck 1 and took 1 gold.",
        "Ida reserved a blue level 1 card worth 1 point and took 1 gold.",
        "Bo took 1 diamond, 1 sapphire and 1 emerald.",
        "Ida bought a green level 1 card, paying 2 rubies and 1 gold.",
    ]
    danish = "Ida købte et grønt kort på niveau 1 og betalte 2 rubiner og 1 guld."
    assert game.describe(4).text("da") == danish


def test_the_log_tells_of_every_noble_once():
    for game in (Game.from_record(whole["record"]) for whole in GAMES):
        log = [game.describe(ply) for ply in range(len(game.moves))]
        visits = sum(len(player.nobles) for player in game.view(None).players)
        assert sum("noble" in str(line) for line in log) == visits
        assert sum("adelsmand" in line.text("da") for line in log) == visits


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tie on points, fewest cards wins", "but the fewest cards win"),
        ("shared win", "Player 2 and Player 3 share the win"),
        ("everyone passes", "Everyone had to pass"),
        ("round 200", "Round 200 was the last."),
    ],
)
def test_the_result_explains_itself(name, words):
    game = case(name)
    assert words in " ".join(map(str, describe_result(game.view(None), game.names)))
