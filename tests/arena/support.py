import shlex
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.helpers import wait_until


def program(behaviour, folder):
    script = Path(__file__).with_name("program.py")
    return "cmd:" + shlex.join([sys.executable, "-S", str(script), behaviour, str(folder)])


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def assert_all_ended(folder, also=()):
    """Every process that noted its pid in the folder ends. Left alone, some would sleep on."""
    pids = [int(file.stem) for file in folder.glob("*.pid")]
    assert pids
    wait_until(lambda: not any(map(is_running, [*pids, *also])))
