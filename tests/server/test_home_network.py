"""The owner's switch for the home network. No test opens the real machine to its network."""

import asyncio
import shutil
import subprocess
import sys

import pytest

from pragt.server import home_network
from pragt.server.errors import Refusal
from pragt.server.network import Addresses, listen
from tests.helpers import ROOT

IN_A_NAMESPACE = ["unshare", "--map-root-user", "--net"]


def test_the_owner_lets_a_network_in_and_out_again_while_playing(tmp_path):
    if not all(map(shutil.which, ("unshare", "ip"))) or subprocess.call([*IN_A_NAMESPACE, "true"]):
        pytest.skip("needs Linux's network namespaces, and ip")
    journey = [sys.executable, "-m", "tests.server.home_network_journey", tmp_path]
    subprocess.run([*IN_A_NAMESPACE, *journey], cwd=ROOT, check=True)


def test_an_address_on_the_internet_is_no_home_network(monkeypatch):
    monkeypatch.setattr(home_network, "network_hosts", lambda: ["10.0.0.7", "100.200.0.1"])
    assert home_network.home_hosts() == ["10.0.0.7"]


def test_a_port_that_is_taken_leaves_the_server_closed(monkeypatch):
    monkeypatch.setattr(home_network, "home_hosts", lambda: ["127.0.0.1"])
    with listen("127.0.0.1", 0) as taken:
        addresses = Addresses(f"http://127.0.0.1:{taken.getsockname()[1]}", (), loopback_only=True)
        network = home_network.HomeNetwork(addresses, serve_also=None)
        with pytest.raises(Refusal, match="Another program"):
            asyncio.run(network.open(app=None))
    assert (network.is_open(), network.addresses) == (False, addresses)
