"""The reasons of a record's events, which the page turns into the keys of messages."""

import pytest

from pragt.locale import LANGUAGES, catalogue
from pragt.rules import Game
from pragt.rules.events import REPLACEMENT_REASONS
from pragt.server.tables.payload import position_payload


def reason_sent(kind, reason, **more):
    event = {"ply": 0, "seat": 0, "kind": kind, "reason": reason}
    game = Game.from_record(Game(2, seed=1).to_record() | {"events": [event]} | more)
    (sent,) = position_payload(game, None)["events"]
    return sent["reason"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_that_a_page_gets_has_its_wordings(language):
    forfeit = reason_sent("resigned", None, forfeits=[{"seat": 0, "reason": "It hung."}])
    keys = {f"story.event.resigned.{forfeit}", "story.event.called_off.time"}
    for reason in REPLACEMENT_REASONS:
        assert reason_sent("replaced", reason) == reason
        keys |= {f"story.event.replaced.{reason}", f"web.seat.replaced.{reason}"}
    assert keys <= set(catalogue(language))


@pytest.mark.parametrize("kind", ["replaced", "resigned"])
@pytest.mark.parametrize("reason", ["went for pizza", "forfeit", "", 7])
def test_a_reason_with_no_wording_is_not_sent(kind, reason):
    assert reason_sent(kind, reason) is None
