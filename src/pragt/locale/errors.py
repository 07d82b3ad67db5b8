"""The root of every error that bad input can cause."""

from pragt.locale.message import Message


class PragtError(Exception):
    """Bad input. `str(error)` says why in English, and `error.message.text("da")` in Danish."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    @property
    def code(self) -> str:
        """A stable name for the cause, for programs to test."""
        return self.message.key
