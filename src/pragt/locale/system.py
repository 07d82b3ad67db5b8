"""The language that the person at this machine reads."""

import locale
import os
import sys

from pragt.locale.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from pragt.locale.message import Message

SETTING = "PRAGT_LANGUAGE"


def user_language() -> str:
    """Danish on a system that is set to Danish, and otherwise English."""
    settings = [
        os.environ.get(name) for name in (SETTING, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    ]
    if sys.platform == "win32":
        settings.append(locale.getlocale()[0])  # as in "Danish_Denmark"
    code = next(filter(None, settings), DEFAULT_LANGUAGE)[:2].lower()
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


def say(key: str, /, **values: object) -> str:
    """A message of the catalogue, in the user's language."""
    return Message(key, **values).text(user_language())
