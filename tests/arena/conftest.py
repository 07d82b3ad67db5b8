import pytest

from pragt.lab.arena import Match
from pragt.lab.arena.players import end_programs
from pragt.lab.arena.referee import play_game
from tests.helpers import PATIENCE
from tests.terminal.conftest import pragt  # noqa: F401  (a fixture)


@pytest.fixture
def play(request):
    """Plays the first games of a match in this process."""

    def play(*bots, games=2, timeout=PATIENCE, **settings):
        match = Match(bots=bots, seed=1, timeout=timeout, **settings)
        try:
            return [play_game(match, request.node.nodeid, number) for number in range(games)]
        finally:
            end_programs(request.node.nodeid)

    return play
