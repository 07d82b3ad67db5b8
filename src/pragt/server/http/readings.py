"""The figures that tell how loaded a server is. docs/deploying.md lists them."""

from pragt.parallel import Cluster
from pragt.server.http.connections import Connections
from pragt.server.http.monitoring import Reading
from pragt.server.live import Rates, ReviewService, TableRegistry


def readings(
    connections: Connections,
    rates: Rates,
    registry: TableRegistry,
    coach: ReviewService,
    cluster: Cluster | None,
) -> list[Reading]:
    bots = registry.bots
    return [
        Reading("tables", "Tables in memory", registry.__len__),
        Reading("sockets", "Open WebSockets", lambda: rates.open_sockets),
        Reading("connections", "Open connections, WebSockets included", connections.__len__),
        Reading("most_connections", "The limit on connections", lambda: connections.most),
        Reading("bots_thinking", "Bots that think or queue", lambda: bots.thinking),
        Reading("bot_moves_total", "Moves that bots have chosen", lambda: bots.moves),
        Reading("bot_seconds_total", "The time that those took in all", lambda: bots.seconds),
        Reading("reviews", "Reviews under way", lambda: coach.under_way),
        Reading("questions", "Hints and other questions for the coach", lambda: coach.questions),
        Reading("cluster_threads", "Dask threads ready", lambda: cluster.threads if cluster else 0),
    ]
