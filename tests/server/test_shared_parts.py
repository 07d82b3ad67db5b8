"""What frames take from a cache is what they would have worked out."""

import pytest

from pragt import rules
from pragt.server.tables import wire
from pragt.server.tables.choices import choices
from tests.helpers import random_game


@pytest.mark.parametrize("options", [None, {"expansion": "trading_posts"}])
def test_shared_choices_are_the_accounts_of_the_legal_moves(options):
    for seed, players in enumerate([2, 2, 3, 4]):
        game = random_game(seed, players, moves=150, options=options)
        for ply in range(len(game.moves)):
            view, private = game.view(game.mover(ply), ply), ply % 3 > 0
            accounts = zip(
                rules.legal_accounts(view, reveal=private), view.legal_moves, strict=True
            )
            expected = [
                wire.account(told if told.move else rules.account_of(view, move, reveal=True))
                for told, move in accounts
            ]
            assert choices(view, private=private) == expected
