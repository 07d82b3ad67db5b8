"""The files that start Pragt by a double click, with a stand-in for the script that they start."""

import os
import shutil
import subprocess

import pytest

from tests.helpers import PATIENCE, ROOT, posix_only, wait_until

pytestmark = posix_only


@pytest.fixture
def folder(tmp_path):
    """As a downloaded ZIP file may be unpacked."""
    folder = tmp_path / "Søren's spil (2)"
    (folder / "scripts").mkdir(parents=True)
    for name in ("Play on Mac.command", "Play on Linux.desktop", "scripts/play-in-window"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "scripts/play").write_text(f"touch '{tmp_path}/started'; exit ${{FAIL:-0}}")
    return folder


@pytest.mark.parametrize("status", [0, 1])
def test_the_macs_starts_from_any_folder_and_waits_only_after_an_error(folder, tmp_path, status):
    run = subprocess.run(
        [folder / "Play on Mac.command"],
        cwd="/",
        env=os.environ | {"FAIL": str(status)},
        input=b"\n",
        capture_output=True,
        timeout=PATIENCE,
    )
    assert (tmp_path / "started").exists()
    assert (run.returncode, b"Press Enter" in run.stdout) == (status, bool(status))


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's gio")
def test_the_one_for_linux_starts_in_a_terminal(folder, tmp_path):
    for name in ("xdg-terminal-exec", "gnome-terminal"):  # the first that GLib tries, by version
        (tmp_path / name).write_text('#!/bin/sh\n[ "$1" = sh ] || shift\nexec "$@"\n')
        (tmp_path / name).chmod(0o755)
    subprocess.run(
        ["gio", "launch", folder / "Play on Linux.desktop"],
        cwd=folder,
        env={"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "LANG": "C.UTF-8"},
        check=True,
    )
    wait_until((tmp_path / "started").exists)
