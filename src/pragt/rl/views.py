"""From the views and moves that bots meet to the observations and actions that policies know."""

from pragt.kernel import game as kernel
from pragt.kernel.jit import Array
from pragt.locale import Message, PragtError
from pragt.rules import IllegalMove, Move, View, parse_move, refusal
from pragt.rules.shapes import expect


def observe(view: View) -> Array:
    """What the environments show that seat."""
    if expect(view, View, "view").seat is None:
        raise PragtError(Message("rl.spectator"))
    return kernel.observation_of(kernel.load_view(view), view.seat or 0)


def action_of(view: View, move: Move | str) -> int:
    """The action that stands for a legal move. All ways of paying for a card are one action."""
    if not isinstance(move, Move):
        move = parse_move(move)
    if reason := refusal(expect(view, View, "view"), move):
        raise IllegalMove(reason)
    return kernel.action_among(kernel.actions_by_move(kernel.load_view(view)), move)
