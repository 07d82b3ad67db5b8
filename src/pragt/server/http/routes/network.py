"""The owner's switch that opens the server to the home network."""

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from pragt.server.errors import Refusal
from pragt.server.home_network import HomeNetwork
from pragt.server.http.bodies import Body, read_body
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.described import described
from pragt.server.http.identity import is_owner
from pragt.server.http.responses import json_response

router = APIRouter()


class NetworkRequest(Body):
    open: bool


class Network(TypedDict):
    switchable: bool
    open: bool
    urls: list[str]


@router.get("/api/network", **described(Network))
async def get_network(request: Request) -> Response:
    network = _owners_network(request)
    await network.close_if_left()
    return _answer(network)


@router.post("/api/network", **described(Network, NetworkRequest))
async def switch_network(request: Request) -> Response:
    network = _owners_network(request)
    body = await read_body(request, NetworkRequest)
    if not network.has_switch:
        raise Refusal(409, "network.fixed")
    await (network.open(request.app) if body.open else network.close())
    return _answer(network)


def _owners_network(request: Request) -> HomeNetwork:
    network = dependencies_of(request).network
    if not is_owner(request):
        raise Refusal(403, "network.owner_only")
    if network.listens_on(request.scope["server"][0]):  # closing would cut off its own answer
        raise Refusal(403, "network.owner_only")
    return network


def _answer(network: HomeNetwork) -> Response:
    addresses = network.addresses
    return json_response(
        Network(
            switchable=network.has_switch,
            open=not addresses.loopback_only,
            urls=list(addresses.shared),
        )
    )
