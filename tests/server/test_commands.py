"""`pragt`, `pragt serve` and `pragt backup`."""

import os
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from pragt.cli.serve import _announce
from pragt.server.config import ServerConfig, parse_public_url
from pragt.server.errors import SetupError
from pragt.server.network import Addresses
from tests.helpers import PATIENCE, wait_until
from tests.server.client import Api, Guest, accepted
from tests.server.process import ServerProcess

NO_BROWSER = {"BROWSER": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="would open a real browser")


def pragt(*arguments, **env):
    return subprocess.run(
        [sys.executable, "-m", "pragt", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        env=os.environ | {"PRAGT_LANGUAGE": "en", "PYTHONUTF8": "1"} | env,
    )


def complaint(*arguments):
    result = pragt(*arguments)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


@linux_only
def test_pragt_takes_a_free_port_opens_the_browser_and_is_reused(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o700)
    server = ServerProcess(tmp_path, command=None, env={"BROWSER": str(browser)})
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = server.port = other_program.getsockname()[1]
        with server, Api(server) as api:
            assert server.port != taken
            assert wait_until(lambda: opened.exists() and opened.read_text()).split() == [
                server.owner_url
            ]
            key = server.data.owner_key()
            assert accepted(api.post("/api/games", token=key))["owner"]
            assert key not in server.output
            assert (server.data.path / "owner.key").stat().st_mode & 0o077 == 0

            second = pragt("--data", server.data.path, **NO_BROWSER)
            assert (second.returncode, second.stdout.split()[-1]) == (0, server.owner_url)
            assert server.stop() == 0
    assert not (server.data.path / "server.address").exists()


@pytest.mark.sqlite_only
def test_serve_is_refused_a_folder_or_a_port_in_use(api, tmp_path):
    assert "already using the data folder" in complaint("serve", "--data", api.server.data.path)
    assert "is using port" in complaint("--port", api.server.port, "serve", "--data", tmp_path)
    assert api.server.data.announced_address() == api.server.url
    (tmp_path / "file").touch()
    assert "cannot be used" in complaint("--data", tmp_path / "file", "serve")


def test_a_backup_of_a_live_server_can_be_served(api, tmp_path, postgres):
    ida = api.create("Ida", "Bo", key=api.server.data.owner_key())
    played = ida.play()
    source = ("--database", api.server.database) if postgres else ("--data", api.server.data.path)
    assert "Copied" in pragt("backup", tmp_path, *source).stdout
    (copy,) = tmp_path.iterdir()
    ida.play()
    assert "already exists" in complaint("backup", copy, *source)
    assert "no games" in complaint("backup", tmp_path / "other", "--data", tmp_path)

    server = ServerProcess(tmp_path)
    server.data.path.mkdir()
    shutil.copy(copy, server.data.database)
    if postgres:
        assert (
            "Copied" in pragt("copy-database", server.database, "--data", server.data.path).stdout
        )
    with server, Api(server) as restored:
        assert Guest(restored, ida.id, ida.token).table() == played
        games = accepted(restored.post("/api/games", token=server.data.owner_key()))["games"]
        assert games[0]["id"] == ida.id  # for the new folder's own owner key


def test_a_server_on_the_network_prints_its_likeliest_address_and_a_code(
    tmp_path, monkeypatch, capsys
):
    hosts = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vpn": "10.8.0.2", "wlan0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in hosts.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv("PRAGT_LANGUAGE", "en")
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8765))
    addresses = Addresses.of(listener, ServerConfig(tmp_path))
    assert (addresses.local, addresses.loopback_only) == ("http://127.0.0.1:8765", False)
    _announce(addresses)
    printed = capsys.readouterr().out
    assert "Others can open http://192.168.1.20:8765 " in printed
    assert "http://10.8.0.2:8765 and http://172.17.0.1:8765" in printed
    assert "█▀" in printed


def test_a_public_url_is_spelled_as_an_origin():
    assert parse_public_url(" HTTPS://Pragt.Example:443/ ") == "https://pragt.example"
    assert parse_public_url("http://ædel.example:81") == "http://xn--del-xla.example:81"
    for text in ("pragt.example", "https://pragt.example/game", "https://", "https://a:b"):
        with pytest.raises(SetupError):
            parse_public_url(text)
