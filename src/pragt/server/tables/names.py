"""Names and chat as text that can be seen, and names that cannot be taken for each other."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import count

import regex

# Unicode counts the empty Braille cell and the null notehead as symbols, but they draw nothing.
_UNSEEN = r"[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800\U0001D159]"
_ANY_UNSEEN = regex.compile(_UNSEEN)
# Joiners and selectors stay, as emoji and several scripts are spelled with them.
_NEEDLESS = regex.compile(rf"(?V1)[{_UNSEEN}--[\p{{GCB=Extend}}\p{{GCB=ZWJ}}]]")
_VISIBLE = regex.compile(rf"(?V1)[^{_UNSEEN}\p{{Z}}\p{{M}}\p{{Cf}}]")


def one_line(text: str) -> str:
    """The text without controls and padding, or "" if nothing of it could be seen."""
    words = _NEEDLESS.sub("", " ".join(text.split())).split()
    line = unicodedata.normalize("NFC", " ".join(words))
    return line if _VISIBLE.search(line) else ""


def distinct(name: str, taken: Iterable[str], longest: int) -> str:
    """The name, numbered as in "Ida 2" if it could be taken for one of the others."""
    return _numbered(name, {look for other in taken for look in _looks(other)}, longest)


def all_distinct(names: Iterable[str], longest: int) -> Iterator[str]:
    """Each as `distinct` makes it from those before it."""
    others: set[tuple[str, str]] = set()
    for name in names:
        yield (amended := _numbered(name, others, longest))
        others.update(_looks(amended))


def _numbered(name: str, others: set[tuple[str, str]], longest: int) -> str:
    amended, numbers = name, count(2)
    while not others.isdisjoint(_looks(amended)):
        ending = f" {next(numbers)}"
        amended = (name[: max(0, longest - len(ending))].rstrip() + ending).lstrip()
    return amended


@lru_cache(maxsize=1024)  # a tournament may have 200 of one name
def _looks(name: str) -> tuple[tuple[str, str], ...]:
    return ("as written", _skeleton(name)), ("in any case", _skeleton(name.casefold()))


def _skeleton(text: str) -> str:
    """The same for all texts that look alike, as Unicode's Technical Standard 39 defines it."""
    seen = " ".join(_ANY_UNSEEN.sub("", unicodedata.normalize("NFKD", text)).split())
    return unicodedata.normalize("NFD", seen.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """For each character that has look-alikes, the one that stands for them all.

    The library lists each pair both ways round, so a prototype is the one with several partners.
    """
    from confusable_homoglyphs.confusables import confusables_data as partners  # slow to load

    prototypes = {}
    for character, alike in partners.items():
        if len(character) == 1 and len(alike) == 1:
            other = alike[0]["c"]
            if len(partners[other]) > 1 or len(other) > 1 or other < character:
                prototypes[ord(character)] = _ANY_UNSEEN.sub("", other)
    return prototypes
