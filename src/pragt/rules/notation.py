"""Reads moves as people type them: any case, order and spacing, in English or Danish."""

import re
import unicodedata
from functools import lru_cache

from pragt.locale import Message
from pragt.rules.errors import UnreadableMove, quote
from pragt.rules.moves import (
    Buy,
    ChooseCity,
    ChooseNoble,
    Move,
    Pass,
    Reserve,
    ReserveDeck,
    Return,
    Take,
    TakeGem,
)
from pragt.rules.tokens import COLOURS, pile_of

_LONGEST_MOVE = 500  # characters
_MOST_TOKENS = 20  # of one colour, in "take 2 red"

_VERBS = {
    "take": "tag tager",
    "reserve": "reservér reserver reserverer",
    "buy": "køb koeb kob køber",
    "return": "returnér returner returnerer aflever aflevér",
    "noble": "adelsmand adelsbrik adel",
    "gem": "gems ædelsten ædelstenen aedelsten",
    "city": "by byen",
    "pass": "pas",
}
_OTHER_WORDS = {
    "pay": "betal betaler with med",
    "deck": "level blind bunke bunken niveau blindt",
    "white": "w h diamond diamonds hvid hvidt hvide diamant diamanter",
    "blue": "b sapphire sapphires blå blåt blaa bla safir safirer",
    "green": "g emerald emeralds grøn grønt grønne groen gron smaragd smaragder",
    "red": "r ruby rubies rød rødt røde roed rod rubin rubiner",
    "black": "k s onyx onyxes sort sorte onyks onyxer",
    "gold": "guld",
    "1": "one en én et ét",
    "2": "two to",
    "3": "three tre",
    "": "and og a card kort from fra choose vælg nothing intet token tokens polet poletter "
    "extra ekstra",
}
# Every word that is understood, and the canonical word that it stands for. "" is a filler.
_WORDS = {
    word: meaning
    for words in (_VERBS, _OTHER_WORDS)
    for meaning, synonyms in words.items()
    for word in (meaning, *synonyms.split())
}
# Digits part from letters, so "buy17" reads; a sign or a decimal point stays, so "buy -1" does not.
_WORD = re.compile(r"[-−]?\d+(?:\.\d+)?|[^\s\d,;:+&#.]+")

_Word = str | int


def parse_move(text: str) -> Move:
    """The move that `text` spells, legal or not. Raises `UnreadableMove`.

    >>> print(parse_move("Tag rubin, HVID og blå"))
    take white blue red
    """
    if not isinstance(text, str) or len(text) > _LONGEST_MOVE:
        raise _unreadable(text)
    return _parse(text)


@lru_cache(maxsize=1024)  # records and pages spell the same few hundred moves again and again
def _parse(text: str) -> Move:
    words = _words(text)
    if any(word in _VERBS and word != "gem" for word in words):
        words = [word for word in words if word != "gem"]  # as in "take two red gems"
    verbs = [word for word in words if word in _VERBS]
    if len(verbs) != 1:
        raise _unreadable(text)
    words.remove(verbs[0])
    move = _move(verbs[0], words)
    if move is None:
        raise UnreadableMove(Message(f"notation.usage.{verbs[0]}", text=quote(text)))
    return move


def _words(text: str) -> list[_Word]:
    words: list[_Word] = []
    for typed in _WORD.findall(unicodedata.normalize("NFKC", text).casefold()):
        word = typed if typed.isdecimal() else _WORDS.get(typed)
        if word is None:
            raise UnreadableMove(Message("notation.unknown_word", word=quote(typed)))
        if word:
            words.append(int(word) if word.isdecimal() else word)
    return words


def _move(verb: _Word, words: list[_Word]) -> Move | None:
    match verb, words:
        case "take", _ if colours := _colours(words):
            return Take(tuple(colours))
        case "reserve", [int(card)]:
            return Reserve(card)
        case "reserve", [*before, int(level)] if set(before) == {"deck"}:
            return ReserveDeck(level)
        case "reserve", [int(level), "deck"]:
            return ReserveDeck(level)
        case "buy", [int(card)]:
            return Buy(card)
        case "buy", [int(card), "pay", *paid] | ["pay", *paid, int(card)]:
            spent = _colours([word for word in paid if word != "pay"])  # as in "pay with"
            return None if spent is None else Buy(card, pile_of(spent))
        case "return", _ if (colours := _colours(words)) and len(colours) == 1:
            return Return(colours[0])
        case "noble", [int(noble)]:
            return ChooseNoble(noble)
        case "gem", _ if (colours := _colours(words)) and len(colours) == 1:
            return TakeGem(colours[0])
        case "city", [int(city)]:
            return ChooseCity(city)
        case "pass", []:
            return Pass()
    return None


def _colours(words: list[_Word]) -> list[int] | None:
    """One colour for each token in "red red gold" or "2 red 1 gold"; None for anything else."""
    colours: list[int] = []
    count = None
    for word in words:
        if isinstance(word, int) and count is None and 0 < word <= _MOST_TOKENS:
            count = word
        elif word in COLOURS:
            colours += [COLOURS.index(word)] * (count or 1)
            count = None
        else:
            return None
    return colours if count is None else None


def _unreadable(text: object) -> UnreadableMove:
    return UnreadableMove(Message("notation.unreadable", text=quote(text)))
