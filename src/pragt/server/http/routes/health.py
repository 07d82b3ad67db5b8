"""For a load balancer, and for Prometheus."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from pragt.server.errors import Refusal
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.described import described
from pragt.server.http.monitoring import Monitor
from pragt.server.http.responses import json_response

router = APIRouter()


class Health(TypedDict):
    status: Literal["ok"]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", **described(Health))
async def get_health(request: Request) -> Response:
    if not await dependencies_of(request).database.healthy():
        raise Refusal(503, "server.unhealthy")
    return json_response(Health(status="ok"))


@router.get("/metrics", **described("text/plain"))
async def get_metrics(request: Request) -> Response:
    monitor: Monitor = request.app.state.monitor
    if monitor.metrics is None:
        raise Refusal(404, "server.no_metrics")
    return Response(monitor.metrics.text(), media_type="text/plain; version=0.0.4")
