"""What frames take from a cache is what they would have worked out."""

import random

import pytest

from pragt import rules
from pragt.server.tables import permissions, wire
from pragt.server.tables.choices import choices
from pragt.server.tables.terms import Terms
from tests.helpers import random_game
from tests.server.tables import caller, new_table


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


@pytest.mark.parametrize("names", [("Ida", "Bo"), ("Ida", "greedy"), ("Ida", "Bo", "Cy")])
@pytest.mark.parametrize("terms", [Terms(), Terms(rated=True)], ids=["friendly", "rated"])
def test_what_may_be_done_is_kept_only_while_nothing_bears_on_it(names, terms):
    chance, now = random.Random(len(names)), 0
    table = new_table(*names, seconds=20_000)
    table.terms = terms
    while not table.game.over and table.revision < 120:
        seat, event = chance.randrange(len(names)), chance.random()
        if event < 0.04 and table.log and not table.game.events:
            table.go_back(chance.choice([e["ply"] for e in table.log if e["starts_turn"]]), now)
        elif event < 0.06 and table.seating.seats[seat].kind == "human":
            table.hand_to_bot(seat, "left", now)
        elif event < 0.2 and table.seating.seats[seat].replaced:
            table.hand_back(seat, now)
        else:
            table.play(chance.choice(table.game.legal_moves()), now)
        for holder in (*names, None):
            later = now + chance.choice([0, 0, 400, 30_000])
            asker = caller(holder, later, *chance.sample(names, chance.choice([0, len(names)])))
            assert permissions.allowed(table, asker) == permissions.check_all(table, asker)
        now += 1
