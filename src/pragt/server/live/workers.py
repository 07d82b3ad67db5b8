"""The Dask workers that think for a server."""

from importlib.metadata import version

from pragt.bots import live
from pragt.coach.engine import engine_id
from pragt.parallel import Cluster


def cluster_at(address: str) -> Cluster:
    return Cluster(address, _get_ready, _edition())


def _get_ready() -> str:
    """On a worker. No game waits for it to load or compile the search."""
    live.wait_until_ready()
    return _edition()


def _edition() -> str:
    """Other nets would sign other reviews, and play rated games at another strength."""
    return f"Pragt {version('pragt')} with {engine_id()}"
