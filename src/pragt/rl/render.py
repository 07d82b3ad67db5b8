"""The environments' render modes."""

from pragt.kernel.game import describe_observation
from pragt.kernel.jit import Array
from pragt.locale import Message, PragtError
from pragt.rules import Variant
from pragt.rules.errors import quote

RENDER_MODES = ["ansi", "human"]


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise PragtError(Message("rl.render_mode", mode=quote(mode), known=RENDER_MODES))
    return mode


def show(observation: Array, variant: Variant, mode: str) -> str | None:
    """The text for `ansi`. For `human` it is printed."""
    text = describe_observation(observation, variant.players, variant.options.expansion)
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None
