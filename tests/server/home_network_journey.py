"""Opens a server to a network and closes it. Run by its test, in a network namespace of its own."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from pragt.server.network import network_hosts
from tests.server.client import Api, Guest, accepted, next_frame, refused
from tests.server.process import ServerProcess

HOME, ELSEWHERE = "192.168.77.1", "192.168.88.1"


def ip(*words):
    subprocess.run(["ip", *words], check=True)


def journey(server, owner, phone):
    key, url = server.data.owner_key(), phone.server.url

    def switch(to):
        return owner.post("/api/network", {"open": to}, token=key)

    def assert_closed():
        info = accepted(owner.get("/api/info"))
        assert (info["loopback_only"], info["share_url"]) == (True, None)
        refused(owner.get("/", headers={"Host": HOME}), 403, "server.foreign_host")
        with pytest.raises(httpx.ConnectError):
            phone.get("/")

    refused(switch(True), 409, "network.none")
    ip("address", "add", HOME, "dev", "lo")
    for token in (None, "not-the-key"):
        refused(owner.post("/api/network", {"open": True}, token=token), 403, "network.owner_only")
    assert_closed()

    ida = owner.create("Ida", "open", key=key)
    with ida.socket() as idas_socket:
        for _ in range(2):  # a double tap
            assert accepted(switch(True)) == {"switchable": True, "open": True, "urls": [url]}
        info = accepted(phone.get("/api/info"))
        assert (info["loopback_only"], info["share_url"]) == (False, url)
        refused(phone.get("/", headers={"Host": "other.example"}), 403, "server.foreign_host")
        refused(phone.post("/api/network", {"open": False}, token=key), 403, "network.owner_only")
        bo = Guest(phone, ida.id).invite("Bo")
        with bo.socket(origin=url) as bos_socket:
            next_frame(idas_socket, lambda table: table["seats"][1]["connected"])
            assert not accepted(switch(False))["open"]
            with pytest.raises(ConnectionClosed):
                next_frame(bos_socket, lambda table: False)
        next_frame(idas_socket, lambda table: not table["seats"][1]["connected"])
    assert_closed()

    accepted(switch(True))
    assert bo.table()["yours"] == [1]
    ip("address", "add", ELSEWHERE, "dev", "lo")
    ip("address", "delete", f"{HOME}/32", "dev", "lo")
    assert not accepted(owner.get("/api/network", token=key))["open"]
    assert accepted(switch(True))["urls"] == [f"http://{ELSEWHERE}:{server.port}"]
    assert server.stop() == 0
    assert "Traceback" not in server.output


if __name__ == "__main__":
    assert not network_hosts(), "this is no empty namespace"
    ip("link", "set", "lo", "up")
    with (
        ServerProcess(Path(sys.argv[1])) as server,
        Api(server) as owner,
        Api(SimpleNamespace(url=f"http://{HOME}:{server.port}")) as phone,
    ):
        journey(server, owner, phone)
