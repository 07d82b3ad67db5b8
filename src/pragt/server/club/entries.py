"""Joining a tournament and leaving it. Each function runs in a transaction."""

from sqlalchemy import Connection

from pragt.server.errors import Refusal
from pragt.server.storage import tournament_store
from pragt.server.tables.tournament import MOST_IN_ROUND_ROBIN, MOST_PLAYERS, Attendance, Tournament


def join(connection: Connection, tournament_id: str, player_id: str, walk_in: bool = False) -> None:
    """Also late, or again after withdrawing. Joining twice changes nothing."""
    entry = tournament_store.entry(connection, tournament_id, player_id)
    if entry and entry.attendance == "playing":
        return
    if entry and (entry.attendance == "removed" or entry.barred):
        raise Refusal(403, "tournament.removed")
    tournament = tournament_store.load(connection, tournament_id)
    if tournament.stage == "over" or tournament.round >= tournament.rounds:
        raise Refusal(409, "tournament.no_more_rounds")
    if any(entrant.player == player_id for entrant in tournament.entrants):
        tournament_store.set_attendance(connection, tournament_id, [player_id], "playing")
    else:
        _require_room(tournament)
        tournament_store.add_entrant(connection, tournament_id, player_id, walk_in)


def attend(
    connection: Connection, tournament_id: str, player_id: str, attendance: Attendance
) -> str | None:
    """Change an entrant's attendance from the next round on. Returns the table of their game."""
    stage = tournament_store.head(connection, tournament_id).stage
    entry = tournament_store.entry(connection, tournament_id, player_id)
    if entry is None:
        raise Refusal(409, "tournament.not_entered")
    if stage == "over" and attendance != "removed":
        raise Refusal(409, "tournament.no_more_rounds")
    if attendance == "playing":
        join(connection, tournament_id, player_id, entry.walk_in)
    else:
        tournament_store.set_attendance(connection, tournament_id, [player_id], attendance)
    table_id: str | None = entry.table_id
    return table_id


def _require_room(tournament: Tournament) -> None:
    """A round robin that has begun has room only for one who takes the place of the bye."""
    round_robin, entered = tournament.settings.system == "round_robin", len(tournament.entrants)
    most = MOST_IN_ROUND_ROBIN if round_robin else MOST_PLAYERS
    if entered >= most:
        raise Refusal(409, "tournament.full", most=most)
    if round_robin and tournament.round and entered % 2 == 0:
        raise Refusal(409, "tournament.schedule_fixed")
