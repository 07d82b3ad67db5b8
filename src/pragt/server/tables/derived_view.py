"""The arithmetic for the page, which holds no rules itself. All of it follows from a view."""

from functools import cache, lru_cache

from pragt import rules
from pragt.rules import Buy, Player, View, prices
from pragt.rules.board import is_last_round
from pragt.rules.tokens import GOLD, Gems, Tokens, beyond
from pragt.server.tables import wire
from pragt.server.tables.choices import choices
from pragt.server.tables.wire import counts

_MOST_GAINED = 3  # tokens in one move
_PLAYERS_KEPT = 8192  # more than play at once on a busy server, or none would be there next move

_key = cache(str)  # of an id. With keys that are text already, JSON is written twice as fast


def derived_view(view: View, *, private: bool) -> wire.DerivedView:
    """`private` says that nobody else looks at the viewer's screen."""
    tiles = view.nobles, view.cities, view.variant.posts
    return {
        "view": wire.view(view),
        "choices": choices(view, private=private),
        "players": [_holdings(player, *tiles) for player in view.players],
        "token_limit": rules.TOKEN_LIMIT,
        "reserve_limit": rules.HAND_LIMIT,
        "target": view.variant.goal,
        "prices": {} if view.seat is None else _prices(view.players[view.seat], view),
        "last_round": is_last_round(view),
    }


@lru_cache(maxsize=_PLAYERS_KEPT)
def _holdings(
    player: Player, nobles: tuple[int, ...], cities: tuple[int, ...], posts: tuple[int, ...]
) -> wire.Holdings:
    """All viewers get the same, and so do the frames of the others' moves."""
    held = sum(player.tokens)
    return {
        "bonuses": counts(player.bonuses),
        "tokens": held,
        "overflow": _overflow(held),
        "nobles": {
            _key(noble): counts(prices.lacking_for_noble(player, noble)) for noble in nobles
        },
        "cities": {_key(city): _lacking_for_city(player, city) for city in cities},
        "posts": {_key(post): _lacking_for_post(player, post) for post in posts},
        "gold_worth": player.gold_worth,
    }


@cache
def _overflow(held: int) -> list[int]:
    return [max(0, held + more - rules.TOKEN_LIMIT) for more in range(_MOST_GAINED + 1)]


def _lacking_for_city(player: Player, city: int) -> wire.Demands:
    lack = rules.lacking_for_city(player, city)
    return wire.demands(lack.cards, points=lack.points, alike=lack.any)


def _lacking_for_post(player: Player, post: int) -> wire.Demands:
    lack = rules.lacking_for_post(player, post)
    return wire.demands(lack.cards, nobles=lack.nobles)


def _prices(player: Player, view: View) -> dict[str, wire.Price]:
    known, cards = _known_prices(player), view.face_up + player.hand
    return {
        _key(card): known.get(card) or known.setdefault(card, _price(player, card))
        for card in cards
    }


@lru_cache(maxsize=_PLAYERS_KEPT)
def _known_prices(player: Player) -> dict[int, wire.Price]:
    """Filled in as they are needed. A player's prices stay the same while the others move."""
    return {}


def _price(player: Player, card: int) -> wire.Price:
    price = prices.price(player, card)
    missing = beyond(price, player.tokens)
    known = _price_without_payments(price, missing, player.tokens[GOLD], player.gold_worth)
    if known["short"]:
        return known
    payments = prices.payments(player, card)
    return {
        **known,
        "payment": counts(payments[0]),
        "payments": [
            {"move": _purchase(card, None if paid is payments[0] else paid), "tokens": counts(paid)}
            for paid in payments
        ],
    }


@lru_cache(maxsize=4096)
def _purchase(card: int, payment: Tokens | None) -> str:
    return str(Buy(card, payment))


@lru_cache(maxsize=32_768)  # shared, as every live table keeps a dozen for each player
def _price_without_payments(price: Gems, missing: Gems, gold: int, gold_worth: int) -> wire.Price:
    short = prices.beyond_gold(missing, gold, gold_worth)
    return {
        "price": counts(price),
        "affordable": not short,
        "missing": counts(missing),
        "covered": sum(missing) - short,
        "short": short,
        "payment": None,
        "payments": [],
    }
