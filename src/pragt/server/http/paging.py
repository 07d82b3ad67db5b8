"""Where a page of a list ends, as the text that a client sends back to get the next."""

import re

from pragt.server.http.bodies import bad_field
from pragt.server.storage import Place

_PLACE = re.compile(r"([0-9]{1,12}(?:\.[0-9]{1,20})?)-([a-z0-9]{1,32})")


def text_of(place: Place) -> str:
    return f"{place.time!r}-{place.id}"


def place_in(text: str) -> Place:
    match = _PLACE.fullmatch(text)
    if match is None:
        raise bad_field("after", "invalid")
    return Place(float(match[1]), match[2])
