import io
import sys
from types import SimpleNamespace

import pytest

from pragt.cli import main


@pytest.fixture
def pragt(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, in an empty folder that also has the saved games."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRAGT_DATA", str(tmp_path))

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "argv", ["pragt", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code or 0, out=out, err=err)

    return run
