"""`module:Class` bots for the tests."""

import os

import pragt.bots


class Talker:
    def __init__(self, *, seed):
        print("born with", seed)

    def choose(self, view):
        print("thinking")
        return str(view.legal_moves[0])


class Raiser(Talker):
    def choose(self, view):
        return 1 / 0


class Quitter(Talker):
    def choose(self, view):
        os._exit(3)


class Silent(Talker):
    def choose(self, view):
        return None


class Plain:
    """Takes nothing. Each class below logs what it was given."""

    def choose(self, view):
        return view.legal_moves[0]


class Timed(Plain):
    def __init__(self, time_ms=None, depth=1, style="calm"):
        print(time_ms, repr(depth), style)


class Needy(Plain):
    def __init__(self, time_ms, depth):
        print(time_ms, depth)


class TakesAll(Plain):
    def __init__(self, **keywords):
        print(*sorted(keywords))


class HandsOn(Talker):
    def __init__(self, **keywords):
        super().__init__(**keywords)


class Declared(Plain, pragt.bots.Bot):
    """A protocol's constructor seems to take anything, and takes nothing."""
