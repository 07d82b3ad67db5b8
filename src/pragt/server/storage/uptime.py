"""The time that clocks count in, which stands still while nobody could move."""

import threading
import time

# The server looks at the time several times a second, so a longer gap means that it did not run.
# On Windows the monotonic clock goes on while the machine sleeps.
_LONGEST_GAP_SECONDS = 2.0


class Uptime:
    """Of a server that has its database to itself."""

    def __init__(self, seconds: float) -> None:
        self.stands_still = False
        self._seconds = seconds
        self._last_look = time.monotonic()
        self._looking = threading.Lock()  # the database's writer looks too

    def __call__(self) -> float:
        with self._looking:
            before, self._last_look = self._last_look, time.monotonic()
            if (gap := self._last_look - before) <= _LONGEST_GAP_SECONDS and not self.stands_still:
                self._seconds += gap
            return self._seconds

    def stand_still(self, still: bool) -> None:
        if still != self.stands_still:
            self()
            self.stands_still = still


class SharedUptime:
    """The count that the database keeps for all its servers, carried on between two readings."""

    LONGEST_GAP_SECONDS = 1.0  # the database leaves a longer one between two beats uncounted

    def __init__(self) -> None:
        self._read = self._read_at = self._latest = self._furthest = 0.0
        self._looking = threading.Lock()

    def __call__(self) -> float:
        with self._looking:
            now = min(self._read + time.monotonic() - self._read_at, self._furthest)
            self._latest = max(self._latest, now)  # a reading that came late never sets it back
            return self._latest

    def set(self, seconds: float) -> None:
        with self._looking:
            self._read, self._read_at = seconds, time.monotonic()
            self._furthest = seconds + self.LONGEST_GAP_SECONDS

    def stop(self) -> None:
        """Go back to the latest reading, as the database may have been away ever since."""
        with self._looking:
            self._latest = self._furthest = self._read
