import json

from typer.testing import CliRunner

from pragt.cli.app import app
from pragt.lab import bench


def test_reports_the_promised_figures(monkeypatch):
    for size, small in {"_GAMES": 200, "_BATCH": 64, "_SIMULATIONS": 100}.items():
        monkeypatch.setattr(bench, size, small)
    figures = json.loads(CliRunner().invoke(app, ["bench", "--json", "--repeats", "1"]).stdout)
    assert 75 < figures["turns_per_game"] < 79
    assert figures["turns_per_second"] > 0 < figures["simulations_per_second"]
    assert "VectorEnv steps" in CliRunner().invoke(app, ["bench", "--repeats", "1"]).stdout
