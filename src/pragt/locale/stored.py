"""A message in a file, kept as finished text so that it outlasts changes of the catalogue."""

from collections.abc import Mapping

from pragt.locale.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from pragt.locale.message import Message

_LONGEST = 500


class StoredMessage(Message):
    """From `code`, `reason` in English and `reason_da` in Danish. Any may be missing."""

    def __init__(self, data: Mapping[str, object]) -> None:
        super().__init__(str(data.get("code", "")))
        self._data = data

    def text(self, language: str = DEFAULT_LANGUAGE) -> str:
        text = self._data.get(_key(language)) or self._data.get(_key(DEFAULT_LANGUAGE))
        shown = text[:_LONGEST] if isinstance(text, str) else ""
        return "".join(letter if letter.isprintable() else " " for letter in shown)

    @staticmethod
    def to_dict(message: Message) -> dict[str, str]:
        return {"code": message.key} | {_key(one): message.text(one) for one in LANGUAGES}


def _key(language: str) -> str:
    return "reason" if language == DEFAULT_LANGUAGE else f"reason_{language}"
