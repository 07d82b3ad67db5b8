"""The language of the terminal: `--language`, or else the system's."""

import locale
import os
import sys
from typing import Annotated

import typer

from pragt.locale import DEFAULT_LANGUAGE, LANGUAGES, Message

_SETTING = "PRAGT_LANGUAGE"


def user_language() -> str:
    """Danish on a system that is set to Danish, and otherwise English."""
    settings = [
        os.environ.get(name) for name in (_SETTING, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    ]
    if sys.platform == "win32":
        settings.append(locale.getlocale()[0])  # as in "Danish_Denmark"
    code = next(filter(None, settings), DEFAULT_LANGUAGE)[:2].lower()
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


def say(key: str, /, **values: object) -> str:
    """A message of the catalogue, in the user's language."""
    return Message(key, **values).text(user_language())


def _choose(language: str | None) -> str | None:
    if language is not None:
        if language.lower() not in LANGUAGES:
            raise typer.BadParameter(f"choose from {', '.join(LANGUAGES)}")
        os.environ[_SETTING] = language  # so that errors and child processes follow too
    return language


# A command only has to declare `language: LanguageOption = None`; `user_language` then follows it.
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language",
        "--lang",
        metavar="en|da",
        callback=_choose,
        is_eager=True,
        help="English or Danish. The default follows the system.",
    ),
]
