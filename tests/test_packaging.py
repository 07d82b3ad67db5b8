"""The wheel is whole, and plays outside the checkout."""

import json
import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.helpers import PATIENCE, ROOT

A_GAME = """
import json, pragt, pragt.bots
game, bot = pragt.Game(seed=1), pragt.bots.create("greedy", seed=1)
while not game.over:
    game.play(bot.choose(game.view(game.turn)))
print(json.dumps([pragt.__file__, game.view(None).ending, game.describe(0).text("da")]))
"""


def test_the_wheel_has_every_file_and_plays_a_game(tmp_path):
    [path] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(path) as wheel:
        packed = set(wheel.namelist())
        wheel.extractall(tmp_path / "site")
    sources = [
        file.relative_to(ROOT / "src") for file in (ROOT / "src/pragt").rglob("*") if file.is_file()
    ]
    litter = ("__pycache__", ".DS_Store")
    assert {file.as_posix() for file in sources if set(litter).isdisjoint(file.parts)} <= packed

    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output(
        [sys.executable, "-c", A_GAME], cwd=tmp_path, env=environment, timeout=PATIENCE
    )
    home, ending, first_move = json.loads(printed)
    assert home.startswith(str(tmp_path))
    assert (ending, first_move[:12]) == ("points", "Player 1 tog")
