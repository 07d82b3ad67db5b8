"""The cards, tiles and tokens of the picture. Every colour is also a letter or a word."""

from collections.abc import Sequence

from pragt.locale import Message
from pragt.rules.components import ALL_NOBLES, CARDS, CITIES, POSTS
from pragt.rules.display.canvas import Canvas
from pragt.rules.player import ReservedCard
from pragt.rules.tokens import COLOURS
from pragt.rules.words import name_city

# The browser's colours.
TABLE, PANEL, LINE, GILT = "#17403a", "#0e2624", "#5d5c3a", "#e6c271"
PAPER, INK, SOFT_INK, SOFT_PAPER, WOOD = "#f8f0dc", "#291c12", "#61503c", "#c7c8b4", "#2c1a11"
_FILLS = ("#ffffff", "#1b4aa8", "#0f7a4d", "#a3182e", "#232128", "#efbb3f")
_INKS = (INK, "#ffffff", "#ffffff", "#ffffff", "#ffffff", INK)
_EDGE = "#8a8a86"  # sets white off from paper, and black from the table

CARD_WIDTH, CARD_HEIGHT, HELD_HEIGHT = 108, 76, 44
TILE_HEIGHT, POST_HEIGHT = 62, 70
_BAND_HEIGHT, _PIP_WIDTH, _PIP_HEIGHT, _PIP_STEP = 20, 23, 16, 25


def card(canvas: Canvas, number: int, height: int = CARD_HEIGHT) -> None:
    face = CARDS[number]
    canvas.box(CARD_WIDTH, height, PAPER)
    canvas.box(CARD_WIDTH, _BAND_HEIGHT, _FILLS[face.bonus], _EDGE)
    ink, middle = _INKS[face.bonus], _BAND_HEIGHT // 2
    canvas.write(f"#{number}", 6, middle, ink, 11)
    canvas.write(Message(f"colour.{COLOURS[face.bonus]}"), CARD_WIDTH - 6, middle, ink, 12, "end")
    if face.points and height == CARD_HEIGHT:
        canvas.write(f"{face.points}p", CARD_WIDTH / 2, 38, INK, 20, "middle", bold=True)
    elif face.points:
        canvas.write(f"{face.points}p", CARD_WIDTH / 2 - 4, middle, ink, 13, "middle", bold=True)
    _pips(canvas.at(5, height - _PIP_HEIGHT - 4), face.cost)


def held_card(canvas: Canvas, held: ReservedCard) -> None:
    if held.card is not None:
        card(canvas, held.card, HELD_HEIGHT)
        return
    canvas.box(CARD_WIDTH, HELD_HEIGHT, WOOD, GILT)
    canvas.at(8, 7).paragraph(Message("terminal.blind", level=held.level), CARD_WIDTH - 12, PAPER)


def deck(canvas: Canvas, width: int, level: int, left: int) -> None:
    canvas.box(width, CARD_HEIGHT, WOOD if left else "none", GILT if left else LINE)
    canvas.write(Message("display.deck", level=level), width / 2, 24, SOFT_PAPER, 11, "middle")
    canvas.write(left, width / 2, 48, PAPER, 18, "middle", bold=True)


def noble(canvas: Canvas, width: int, number: int) -> None:
    face = ALL_NOBLES[number]
    _tile(canvas, width, TILE_HEIGHT, number, Message("display.noble"), face.points)
    _pips(canvas.at(5, TILE_HEIGHT - _PIP_HEIGHT - 4), face.demands)


def city(canvas: Canvas, width: int, number: int) -> None:
    face = CITIES[number]
    _tile(canvas, width, TILE_HEIGHT, number, name_city(number), 0)
    canvas.write(Message("demand.points", count=face.points), 6, 30, INK, 13, bold=True)
    alike = "terminal.other_colour" if any(face.demands) else "terminal.one_colour"
    more = Message(alike, count=face.any) if face.any else None
    _pips(canvas.at(5, TILE_HEIGHT - _PIP_HEIGHT - 4), face.demands, more)


def post(canvas: Canvas, width: int, number: int) -> None:
    face = POSTS[number]
    _tile(canvas, width, POST_HEIGHT, number, Message("terminal.column.post"), 0)
    canvas.at(6, 20).paragraph(Message(f"terminal.post.{number}"), width - 12, INK, 11)
    more = Message("terminal.a_noble") if face.nobles else None
    _pips(canvas.at(5, POST_HEIGHT - _PIP_HEIGHT - 4), face.demands, more)


def tokens(canvas: Canvas, colour: int, count: int, size: int) -> None:
    _counter(canvas, colour, count, size, size / 2)


def bonuses(canvas: Canvas, colour: int, count: int, size: int) -> None:
    _counter(canvas, colour, count, size, 3)


def _counter(canvas: Canvas, colour: int, count: int, size: int, radius: float) -> None:
    canvas.box(size, size, _FILLS[colour] if count else "none", _EDGE if count else LINE, radius)
    if count:
        canvas.write(count, size / 2, size / 2, _INKS[colour], size // 2 + 2, "middle", bold=True)


def _tile(canvas: Canvas, width: int, height: int, number: int, name: Message, points: int) -> None:
    canvas.box(width, height, PAPER, GILT)
    canvas.write(f"#{number} {canvas.spell(name)}", 6, 11, SOFT_INK, 11)
    if points:
        canvas.write(f"{points}p", 6, 30, INK, 13, bold=True)


def _pips(canvas: Canvas, counts: Sequence[int], more: Message | None = None) -> None:
    """As in "3R 1K", and then any other demand in words."""
    colours = [colour for colour, count in enumerate(counts) if count]
    for place, colour in enumerate(colours):
        pip = canvas.at(place * _PIP_STEP, 0)
        pip.box(_PIP_WIDTH, _PIP_HEIGHT, _FILLS[colour], _EDGE, 4)
        label = f"{counts[colour]}{pip.spell(Message(f'terminal.letter.{COLOURS[colour]}'))}"
        pip.write(label, _PIP_WIDTH / 2, _PIP_HEIGHT / 2 + 1, _INKS[colour], 10, "middle", True)
    if more:
        words = f"+ {canvas.spell(more)}" if colours else more
        canvas.write(words, len(colours) * _PIP_STEP + 1, _PIP_HEIGHT / 2, INK, 11)
