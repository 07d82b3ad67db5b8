"""This runs first, so that the tests after it find the engine compiled."""

import subprocess
import sys

from tests.helpers import PATIENCE

EVERY_LEVEL = """
from pragt import Game, bots
from pragt.bots.live import LEVELS
from pragt.kernel.jit import compiling_only_while

with compiling_only_while(lambda: False):
    for name in LEVELS:
        bots.create(name, seed=1, time_ms=1).choose(Game(3, seed=1).view(0))
    print("played")
"""


def test_after_the_warm_up_no_level_needs_the_compiler(compiled_engine):
    printed = subprocess.check_output([sys.executable, "-c", EVERY_LEVEL], timeout=PATIENCE)
    assert printed.strip() == b"played"
