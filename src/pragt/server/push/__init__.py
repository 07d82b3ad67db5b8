"""Web Push: tells those who have asked for it of their turn, a low clock and a new round."""

from pragt.server.push.keys import can_encrypt_for
from pragt.server.push.notifier import Notifier

__all__ = ["Notifier", "can_encrypt_for"]
