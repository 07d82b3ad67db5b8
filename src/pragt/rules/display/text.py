"""A view as text. Every colour is also a letter or a word, so nothing is lost without colour."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from pragt.locale import Message
from pragt.locale.system import say, user_language
from pragt.rules import (
    CARDS,
    COLOURS,
    GEMS,
    LEVELS,
    TOKEN_LIMIT,
    Buy,
    Player,
    ReservedCard,
    View,
    is_last_round,
)
from pragt.rules.display.captions import heading
from pragt.rules.display.symbols import STYLES, chips, letter, short_name
from pragt.rules.display.tiles import draw_holders, draw_tiles

_CARD_WIDTH = 15
_PAGE_WIDTH = 80


def plain_text(view: View, names: Sequence[str], status: Sequence[Message]) -> str:
    """Without colour, and ruled in ASCII, as it may be printed to anything."""
    console = Console(width=_PAGE_WIDTH, force_jupyter=False, legacy_windows=False, markup=False)
    whole = Group(draw(view, names), *(Text(line.text(user_language())) for line in status))
    lines = console.render_lines(whole, replace(console.options, encoding="ascii"))
    return "\n".join("".join(part.text for part in line).rstrip() for line in lines)


def draw(view: View, names: Sequence[str], *, show_blind: bool = True) -> RenderableType:
    """The whole table. Without `show_blind`, even the viewer's own blind cards lie face down."""
    hands = [
        draw_hand(view, seat, names[seat], show_blind=show_blind)
        for seat, player in enumerate(view.players)
        if player.reserved
    ]
    holdings = Group(_holdings(view, names), *_head_starts(view, names), *draw_holders(view, names))
    return Group(_heading(view), *draw_tiles(view, names), _cards(view), holdings, *hands)


def draw_hand(view: View, seat: int, name: str, *, show_blind: bool) -> Text:
    cards = [_held(view, held, show_blind) for held in view.players[seat].reserved]
    return Text.assemble(
        say("terminal.reserved", name=short_name(name)), " ", Text(" | ").join(cards)
    )


def _heading(view: View) -> Text:
    line = Text(heading(view, user_language()), style="bold")
    if is_last_round(view):
        line.append("  ").append(say("terminal.last_round"), style="reverse")
    return line


def _head_starts(view: View, names: Sequence[str]) -> Iterator[Text]:
    for name, points in zip(names, view.variant.head_starts, strict=True):
        if points:
            yield Text(say("terminal.head_start", name=short_name(name), count=points))


def _cards(view: View) -> Table:
    columns = [Column(min_width=_CARD_WIDTH) for _ in view.table[0]]
    table = Table(
        Column(), *columns, box=box.ROUNDED, show_header=False, show_lines=True, padding=0
    )
    for level in reversed(LEVELS):
        deck = Text(say("terminal.deck", level=level, count=view.decks[level - 1]))
        row = [
            Text.assemble(" ", _face(view, card), "\n ", chips(CARDS[card].cost)) if card else ""
            for card in view.table[level - 1]
        ]
        table.add_row(deck, *row)
    return table


def _holdings(view: View, names: Sequence[str]) -> Table:
    headers = [f"{letter(gem)} {say(f'colour.{COLOURS[gem]}')}" for gem in GEMS]
    headers.append(say("colour.gold"))
    table = Table(box=None, pad_edge=False, collapse_padding=True)
    table.add_column(Text(say("terminal.key"), style="not bold"), overflow="fold")
    for header, style in zip(headers, STYLES, strict=True):
        table.add_column(Text(header, style=style), justify="center", no_wrap=True)
    for total in ("tokens", "points"):
        table.add_column(say(f"terminal.column.{total}"), justify="right", no_wrap=True)
    table.add_row(f"  {say('terminal.bank')}", *map(str, view.bank))
    for seat, player in enumerate(view.players):
        to_move = seat == view.turn
        name = f"{'>' if to_move else ' '} {short_name(names[seat])}"
        table.add_row(Text(name), *_holding(player), style="bold" if to_move else None)
    return table


def _holding(player: Player) -> list[str]:
    gems = [f"{player.tokens[gem]}+[{player.bonuses[gem]}]" for gem in GEMS]
    return [
        *gems,
        str(player.tokens[-1]),
        f"{sum(player.tokens)}/{TOKEN_LIMIT}",
        str(player.points),
    ]


def _held(view: View, held: ReservedCard, show_blind: bool) -> Text:
    if held.card is None or (held.blind and not show_blind):
        return Text(say("terminal.blind", level=held.level))
    return Text.assemble(_face(view, held.card), " ", chips(CARDS[held.card].cost))


def _face(view: View, card: int) -> Text:
    face = CARDS[card]
    return Text.assemble(
        (f"*#{card}", "bold reverse") if Buy(card) in view.legal_moves else f"#{card}",
        " ",
        (say(f"colour.{COLOURS[face.bonus]}"), STYLES[face.bonus]),
        (f" {face.points}p" if face.points else "", "bold"),
    )
