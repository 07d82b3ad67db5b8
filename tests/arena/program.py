"""A `cmd:` bot for the tests: program.py BEHAVIOUR FOLDER.

It notes its pid, and each line that it is sent, in FOLDER. All but "fair" and "chatty" misbehave
at their third move of game 0, and play properly otherwise.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

behaviour, folder = sys.argv[1], Path(sys.argv[2])


def start_children():
    for own_session in (False, True):
        sleep = [sys.executable, "-c", "import time; time.sleep(600)"]
        child = subprocess.Popen(sleep, start_new_session=own_session)
        (folder / f"{child.pid}.pid").touch()
        if behaviour != "hang":
            break


def hang():
    start_children()
    (folder / "hanging").write_text(str(os.getpid()))
    time.sleep(600)


def crash():
    start_children()  # which keep the pipes open
    sys.exit("out of ideas")


def write_for_ever(stream, text):
    while True:
        stream.write(text)


MISDEEDS = {
    "hang": hang,
    "hang-once": hang,
    "crash": crash,
    "endless-line": lambda: write_for_ever(sys.stdout, "x" * 1000),
    "blank-lines": lambda: write_for_ever(sys.stdout, "\n" * 1000),
    "endless-log": lambda: write_for_ever(sys.stderr, "x" * 10_000),
    "garbled": lambda: print("thinking \x1b[2J...", flush=True),
    "nested": lambda: print("[" * 50_000, flush=True),
    "illegal": lambda: print('{"move": "take gold gold"}', flush=True),
}

(folder / f"{os.getpid()}.pid").touch()
with (folder / f"{os.getpid()}.jsonl").open("w", buffering=1) as heard:
    for line in sys.stdin:
        heard.write(line)
        message = json.loads(line)
        if message["type"] != "choose":
            continue
        view = message["view"]
        if behaviour == "hang-once" and (folder / "hanging").exists():
            behaviour = "fair"
        if behaviour in MISDEEDS and message["game"] == 0 and view["round"] == 3:
            MISDEEDS[behaviour]()
            continue
        if behaviour == "chatty":
            print("so much to say " * 10_000, file=sys.stderr)
            print()
        moves = sorted(view["legal_moves"], key=lambda m: ("buy" not in m, "deck" not in m))
        print(json.dumps({"move": moves[0].upper(), "mood": "good"}), flush=True)
