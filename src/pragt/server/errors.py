"""What the server says no with."""

from pragt.locale import Message, PragtError


class Refusal(PragtError):
    """A request that is turned down, with the HTTP status that says how."""

    def __init__(self, status: int, key: str, /, **values: object) -> None:
        super().__init__(Message(key, **values))
        self.status = status


class TooFast(Refusal):
    """A request past a rate, which may be made again after `seconds`."""

    def __init__(self, key: str, seconds: int) -> None:
        super().__init__(429, key, count=seconds)
        self.seconds = seconds


class SetupError(PragtError):
    """A server or a backup that cannot start as it was asked to."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(Message(key, **values))


def status_of(error: PragtError) -> int:
    """Errors from the rules are about a move or a record that the caller sent."""
    return error.status if isinstance(error, Refusal) else 422
