"""Loads a language's messages, which are kept in one JSON file for each area of the product."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "da")
DEFAULT_LANGUAGE = "en"

# A text with {placeholders}, or its "one" and "other" forms, which `count` chooses between.
Template = str | Mapping[str, str]


@cache
def catalogue(language: str) -> Mapping[str, Template]:
    """Every message of a language, by key. An unknown language gets English."""
    folder = Path(__file__).parent / (language if language in LANGUAGES else DEFAULT_LANGUAGE)
    messages: dict[str, Template] = {}
    for path in sorted(folder.glob("*.json")):
        messages |= json.loads(path.read_text(encoding="utf-8"))
    return messages
