"""A view as SVG: the table on the left, and the players on the right."""

from collections.abc import Sequence

from pragt.locale import Message
from pragt.locale.system import user_language
from pragt.rules.board import is_last_round
from pragt.rules.components import LEVELS
from pragt.rules.display import pieces
from pragt.rules.display.canvas import Canvas
from pragt.rules.display.captions import heading
from pragt.rules.display.pieces import CARD_HEIGHT, CARD_WIDTH, GILT, PAPER, SOFT_PAPER
from pragt.rules.player import Player
from pragt.rules.rule_sets import HAND_LIMIT, ROW_LENGTH
from pragt.rules.shapes import expect
from pragt.rules.tokens import COLOURS
from pragt.rules.view import View
from pragt.rules.words import name_city

_MARGIN, _GAP, _TOP = 14, 8, 40
_DECK_WIDTH, _BANK_TOKEN, _COUNTER = 60, 36, 22
_TABLE_WIDTH = _DECK_WIDTH + ROW_LENGTH * (CARD_WIDTH + _GAP)
_PLAYER_WIDTH = HAND_LIMIT * (CARD_WIDTH + _GAP) + _GAP
_INNER_WIDTH = _TABLE_WIDTH + _MARGIN + _PLAYER_WIDTH


def draw(
    view: View, names: Sequence[str], status: Sequence[Message], language: str | None = None
) -> str:
    canvas = Canvas.new(expect(language or user_language(), str, "language"))
    page, title = canvas.at(_MARGIN, 0), heading(view, canvas.language)
    page.write(title, 0, _TOP // 2, PAPER, 15, bold=True)
    if is_last_round(view):
        page.write(Message("terminal.last_round"), _INNER_WIDTH, _TOP // 2, GILT, 15, "end", True)
    bottom = _TOP
    for seat, name in enumerate(names):
        bottom += _player(page.at(_TABLE_WIDTH + _MARGIN, bottom), view, seat, name) + _GAP
    page.write(Message("display.key"), _INNER_WIDTH, bottom + 4, SOFT_PAPER, 11, "end")
    bottom = max(bottom + 2 * _GAP, _TOP + _table(page.at(0, _TOP), view) + _GAP)
    if posts := view.variant.posts:
        step = (_INNER_WIDTH + _GAP) // len(posts)
        for place, post in enumerate(posts):
            pieces.post(page.at(place * step, bottom), step - _GAP, post)
        bottom += pieces.POST_HEIGHT + _GAP
    words = " ".join(map(canvas.spell, status))
    bottom += page.at(0, bottom).paragraph(words, _INNER_WIDTH, GILT, 14)
    return canvas.finish(_INNER_WIDTH + 2 * _MARGIN, bottom + _GAP, pieces.TABLE, title)


def _table(canvas: Canvas, view: View) -> int:
    """Returns its height."""
    cities = view.variant.city_count
    tiles, draw_tile = (view.cities, pieces.city) if cities else (view.nobles, pieces.noble)
    step = (_TABLE_WIDTH + _GAP) // (cities or 5)
    for place, tile in enumerate(tiles):
        draw_tile(canvas.at(place * step, 0), step - _GAP, tile)
    top = pieces.TILE_HEIGHT + _GAP
    for level in reversed(LEVELS):
        pieces.deck(canvas.at(0, top), _DECK_WIDTH, level, view.decks[level - 1])
        for place, card in enumerate(view.table[level - 1]):
            spot = canvas.at(_DECK_WIDTH + _GAP + place * (CARD_WIDTH + _GAP), top)
            if card is None:
                spot.box(CARD_WIDTH, CARD_HEIGHT, "none", pieces.LINE)
            else:
                pieces.card(spot, card)
        top += CARD_HEIGHT + _GAP
    return top + _bank(canvas.at(0, top), view)


def _bank(canvas: Canvas, view: View) -> int:
    middle = _BANK_TOKEN // 2
    canvas.write(Message("terminal.bank"), _DECK_WIDTH / 2, middle, SOFT_PAPER, anchor="middle")
    for colour in _colours_in_play(view):
        spot = canvas.at(_DECK_WIDTH + _GAP + colour * 2 * _BANK_TOKEN, 0)
        pieces.tokens(spot, colour, view.bank[colour], _BANK_TOKEN)
        spot.write(_colour_name(colour), middle, _BANK_TOKEN + 9, SOFT_PAPER, 11, "middle")
    return _BANK_TOKEN + 18


def _player(canvas: Canvas, view: View, seat: int, name: str) -> int:
    """Returns its height."""
    player, right = view.players[seat], _PLAYER_WIDTH - _GAP
    ground, height = canvas.at(0, 0), 76
    canvas.at(_GAP, 4).clipped(right - 100, 24).write(name, 0, 12, PAPER, 14, bold=True)
    canvas.write(Message("demand.points", count=player.points), right, 16, GILT, 14, "end", True)
    for colour in _colours_in_play(view):
        spot = canvas.at(_GAP + colour * (2 * _COUNTER + 17), 32)
        pieces.tokens(spot, colour, player.tokens[colour], _COUNTER)
        if colour < len(player.bonuses):
            pieces.bonuses(spot.at(_COUNTER + 2, 0), colour, player.bonuses[colour], _COUNTER)
        spot.write(_colour_name(colour), 1, _COUNTER + 9, SOFT_PAPER, 10)
    if rewards := " · ".join(map(canvas.spell, _rewards(player))):
        height += canvas.at(_GAP, height - 4).paragraph(rewards, right - _GAP, PAPER, 11)
    for place, held in enumerate(player.reserved):
        pieces.held_card(canvas.at(_GAP + place * (CARD_WIDTH + _GAP), height), held)
    height += pieces.HELD_HEIGHT + _GAP if player.reserved else 0
    marked = seat == view.turn or seat in view.winners
    ground.box(_PLAYER_WIDTH, height, pieces.PANEL, GILT if marked else "none")
    return height


def _rewards(player: Player) -> list[Message]:
    rewards = [Message("display.city", city=name_city(player.city))] if player.city else []
    for kind, held in (("nobles", player.nobles), ("posts", player.posts)):
        if held:
            rewards.append(Message(f"display.{kind}", ids=[f"#{n}" for n in held], count=len(held)))
    if player.head_start:
        rewards.append(Message("display.head_start", points=player.head_start))
    return rewards


def _colours_in_play(view: View) -> list[int]:
    return [colour for colour, supply in enumerate(view.variant.bank) if supply]


def _colour_name(colour: int) -> Message:
    return Message(f"colour.{COLOURS[colour]}")
