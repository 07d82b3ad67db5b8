"""The order of a run on two workers, such that nothing is compiled twice and neither one waits."""

import pytest

# One worker takes all of these. They compile the engine, and then parts that only they need.
_COMPILING = ("tests/kernel/test_warm_up.py", "tests/kernel/", "tests/rl/", "tests/training/")
# Meanwhile the other takes these, which need little or no compiled code.
_PLAIN = ("tests/rules/", "tests/web/", "tests/arena/")
# Long files come before short ones, and one after another so that they share a browser.
_ORDER = (*_COMPILING, *_PLAIN, "tests/browser/")


def schedule(items):
    """Sorts the tests, and gives each its group for xdist's `--dist=loadgroup`."""
    items.sort(key=_rank)
    for item in items:
        file = item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group("kernel" if file.startswith(_COMPILING) else file))


def _rank(item):
    places = (rank for rank, start in enumerate(_ORDER) if item.nodeid.startswith(start))
    return next(places, len(_ORDER))
