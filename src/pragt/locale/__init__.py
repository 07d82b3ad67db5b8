"""English and Danish messages: one catalogue for the browser, the terminal and errors."""

from pragt.locale.catalogue import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from pragt.locale.errors import PragtError
from pragt.locale.message import Message

__all__ = ["DEFAULT_LANGUAGE", "LANGUAGES", "Message", "PragtError", "catalogue"]
