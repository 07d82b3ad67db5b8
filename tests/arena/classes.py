"""`module:Class` bots for the tests."""

import os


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
