"""The routes, the shapes of their requests and answers, and the guards in front of them."""

from pragt.server.http.app import create_app
from pragt.server.http.connections import Connections

__all__ = ["Connections", "create_app"]
