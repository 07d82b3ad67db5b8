"""The language of the terminal: `--language`, or else the system's."""

import os
from typing import Annotated

import typer

from pragt.locale import LANGUAGES
from pragt.locale.system import SETTING, say, user_language

__all__ = ["LanguageOption", "number", "say", "user_language"]


def number(value: float, form: str) -> str:
    """With the decimal mark of the user's language."""
    return format(value, form).replace(".", say("arena.decimal_mark"))


def _choose(language: str | None) -> str | None:
    if language is not None:
        if language.lower() not in LANGUAGES:
            raise typer.BadParameter(f"choose from {', '.join(LANGUAGES)}")
        os.environ[SETTING] = language  # so that errors and child processes follow too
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
