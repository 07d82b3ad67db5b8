"""What a host is told of the load: in the log, and as Prometheus metrics if they are turned on.

A request is known by its route's pattern only, as its path and query may hold an id or a key.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pragt.server.http.client_address import address_of

if TYPE_CHECKING:
    from prometheus_client import Metric

logger = logging.getLogger(__name__)

_SUMMARY_SECONDS = 60
_PULSE_SECONDS = 0.1
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 15)  # seconds


class Reading(NamedTuple):
    """A figure that is read when someone asks. It only rises if its name ends in `_total`."""

    name: str
    meaning: str
    read: Callable[[], float]


class Metrics:
    def __init__(self, readings: list[Reading], dropped: Mapping[str, int]) -> None:
        import prometheus_client as prometheus

        self._readings, self._dropped = readings, dropped
        self._registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        registry.register(self)
        self.requests = prometheus.Histogram(
            "pragt_request_seconds",
            "From a request's arrival to its answer",
            ["method", "route", "status"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self.lateness = prometheus.Histogram(
            "pragt_loop_lateness_seconds",
            "How long ready work waits for the event loop",
            buckets=_BUCKETS,
            registry=registry,
        )

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

        for name, meaning, read in self._readings:
            family = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
            yield family(f"pragt_{name}", meaning, value=read())
        dropped = CounterMetricFamily(
            "pragt_dropped_connections", "Connections that the server ended", labels=["cause"]
        )
        for cause, count in self._dropped.items():
            dropped.add_metric([cause], count)
        yield dropped

    def text(self) -> bytes:
        from prometheus_client import generate_latest

        return generate_latest(self._registry)


class Monitor:
    """`dropped` counts the connections that the server has ended, by cause."""

    def __init__(self, readings: list[Reading], dropped: Mapping[str, int], metrics: bool) -> None:
        self.metrics = Metrics(readings, dropped) if metrics else None
        self._gauges = [one for one in readings if not one.name.endswith("_total")]
        self._statuses: Counter[int] = Counter()  # by their hundreds, since the last summary

    @property
    def is_wanted(self) -> bool:
        return self.metrics is not None or logger.isEnabledFor(logging.INFO)

    def middleware(self, app: ASGIApp) -> ASGIApp:
        async def timed(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] != "http":
                return await app(scope, receive, send)
            status, started = 500, time.perf_counter()

            async def note_status(message: Message) -> None:
                nonlocal status
                status = message.get("status", status)
                await send(message)

            try:
                return await app(scope, receive, note_status)
            finally:
                self._note(scope, status, time.perf_counter() - started)

        return timed if self.is_wanted else app

    async def run(self) -> None:
        """Feel the event loop's pulse, and sum up each minute in which a request came."""
        while True:
            latest = await self._feel_pulse(_SUMMARY_SECONDS)
            statuses, self._statuses = self._statuses, Counter()
            if statuses:
                logger.info(
                    "requests=%d refused=%d failed=%d longest_stall_ms=%d %s",
                    statuses.total(),
                    statuses[4],
                    statuses[5],
                    1000 * latest,
                    " ".join(f"{name}={read()}" for name, _, read in self._gauges),
                )

    async def _feel_pulse(self, seconds: float) -> float:
        """The longest that the loop was late."""
        longest, end = 0.0, time.monotonic() + seconds
        while (before := time.monotonic()) < end:
            await asyncio.sleep(_PULSE_SECONDS)
            late = max(0.0, time.monotonic() - before - _PULSE_SECONDS)
            longest = max(longest, late)
            if self.metrics:
                self.metrics.lateness.observe(late)
        return longest

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = scope["route"].path if "route" in scope else "none"
        self._statuses[status // 100] += 1
        if self.metrics:
            self.metrics.requests.labels(method, route, status).observe(seconds)
        logger.debug(
            "%s %s %s %d %.0f ms", address_of(scope), method, route, status, 1000 * seconds
        )
