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
    ladder,
    lost_seats,
    network,
    organising,
    pages,
    play,
    players,
    practice,
    progress,
    push,
    records,
    seating,
    tournaments,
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
        tournaments,
        organising,
        ladder,
        info,
        lost_seats,
        network,
        push,
        pages,
    )
)
