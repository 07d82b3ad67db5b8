"""The theme's text colours meet WCAG AA on the grounds that they are meant for."""

import re
from importlib.resources import files

import pytest

from pragt.rules import COLOURS

THEME = (files("pragt") / "web/art/theme.css").read_text(encoding="utf-8")
PALETTE = dict(re.findall(r"--([\w-]+): #([0-9a-f]{6});", THEME))
AA = 4.5

DARK_GROUNDS = ["table", "table-deep", "wood", "panel", "panel-raised"]
LIGHT_TEXTS = ["text", "text-soft", "gilt", "gilt-bright", "good", "warn", "bad", "focus"]
LIGHT_TEXTS += [f"gem-{colour}-light" for colour in COLOURS] + [f"seat-{n}" for n in range(4)]
INKS = ["ink", "ink-soft", "ink-accent", "ink-good", "ink-bad"]
INKS += [f"gem-{colour}-dark" for colour in COLOURS]


def luminance(digits):
    channels = [value / 255 for value in bytes.fromhex(digits)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted([luminance(first), luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_agrees_with_known_ratios():
    assert contrast("000000", "ffffff") == pytest.approx(21)
    assert contrast("767676", "ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    ("ground", "texts"),
    [(ground, LIGHT_TEXTS) for ground in DARK_GROUNDS]
    + [("paper", INKS), ("paper-shade", INKS), ("gilt", ["ink"])]
    + [(f"gem-{colour}", [f"on-gem-{colour}"]) for colour in COLOURS],
)
def test_text_is_legible_on_its_ground(ground, texts):
    assert [text for text in texts if contrast(PALETTE[text], PALETTE[ground]) < AA] == []
