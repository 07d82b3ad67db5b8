"""The routes, a router a module."""

from pragt.server.http.routes import (
    actions,
    analysis,
    coach,
    events,
    games,
    health,
    history,
    info,
    keyring,
    lost_seats,
    network,
    pages,
    play,
    players,
    practice,
    progress,
    records,
    seating,
)

# Tried in this order, so the busiest come first.
ROUTERS = tuple(
    module.router
    for module in (
        play,
        events,
        actions,
        seating,
        records,
        games,
        health,
        coach,
        analysis,
        players,
        keyring,
        history,
        progress,
        practice,
        info,
        lost_seats,
        network,
        pages,
    )
)
