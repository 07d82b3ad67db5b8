"""`pragt` with seeded bots and deals, so that a whole game is the same one in every run."""

from functools import partial, partialmethod

from pragt import Game
from pragt.bots import live
from pragt.cli import main
from pragt.server import home_network

SEED = 1

if __name__ == "__main__":
    live.create = partial(live.create, seed=SEED)
    Game.__init__ = partialmethod(Game.__init__, seed=SEED)
    home_network.home_hosts = lambda: ["127.0.0.2"]  # never the machine's real network
    main()
