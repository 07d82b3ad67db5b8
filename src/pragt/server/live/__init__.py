"""Tables in memory: their changes, sockets and bots, and the coach's work on them."""

from pragt.server.live.bot_pool import BotPool
from pragt.server.live.coach_pool import CoachPool
from pragt.server.live.frame_queue import FrameQueue
from pragt.server.live.frames import Frame, TableChange
from pragt.server.live.garbage import collect_when_harmless
from pragt.server.live.live_table import LiveTable
from pragt.server.live.rates import Rates
from pragt.server.live.review_service import ReviewService
from pragt.server.live.table_registry import TableRegistry
from pragt.server.live.workers import cluster_at

__all__ = [
    "BotPool",
    "CoachPool",
    "Frame",
    "FrameQueue",
    "LiveTable",
    "Rates",
    "ReviewService",
    "TableChange",
    "TableRegistry",
    "cluster_at",
    "collect_when_harmless",
]
