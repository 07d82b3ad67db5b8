"""Other names for the server: on a network, and behind the proxies of docs/deploying.md."""

import asyncio
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest
from starlette.responses import Response
from websockets import InvalidStatus

from pragt.server.config import ServerConfig
from pragt.server.http.guard import Guard
from pragt.server.live.rates import Rates
from tests.helpers import ROOT, wait_until
from tests.server.client import Api, accepted, next_frame, refused, seats_of
from tests.server.process import ServerProcess

NGINX = shutil.which("nginx", path=os.environ.get("PATH", "") + os.pathsep + "/usr/sbin")
CADDY = shutil.which("caddy")
PUBLIC = {"public_url": "https://pragt.example"}
NETWORK = {"host": "0.0.0.0"}


@pytest.mark.parametrize(
    ("options", "host", "origin", "status"),
    [
        (NETWORK, "192.168.1.20:8765", "http://192.168.1.20:8765", 200),
        (NETWORK, "[fd00::1]:8765", "http://[fd00::1]:8765", 200),
        (NETWORK, socket.gethostname().partition(".")[0] + ".local:8765", None, 200),
        (NETWORK, "192.168.1.20:8765", "http://192.168.1.21:8765", 403),
        (NETWORK, "evil.example:8765", "http://evil.example:8765", 403),
        (PUBLIC, "pragt.example", "https://pragt.example", 200),
        (PUBLIC, "127.0.0.1:8765", "https://pragt.example", 200),
        (PUBLIC, "pragt.example", "http://pragt.example", 403),
        (PUBLIC, "pragt.example", "https://pragt.example:444", 403),
        (PUBLIC, "evil.example", None, 403),
    ],
)
def test_hosts_and_origins(tmp_path, options, host, origin, status):
    config = ServerConfig(tmp_path, **options)
    transport = httpx.ASGITransport(Guard(Response(), config, Rates(config.limits)))
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    request = httpx.Request("POST", "http://127.0.0.1/", headers=headers)
    assert asyncio.run(transport.handle_async_request(request)).status_code == status


def configure_nginx(folder, port, upstream):
    """The documented configuration, with this test's ports and certificate."""
    manual = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    site = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("http://127.0.0.1:8765", upstream).replace("/etc/ssl/pragt", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {scratch} {site} }}"
    )
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    command = [NGINX, "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"]
    return command, folder / "fullchain.pem"


def configure_caddy(folder, port, upstream):
    """The shipped Caddyfile, on loopback only and with a certificate of Caddy's own."""
    here = "admin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nlocal_certs\n"
    site = (ROOT / "deploy/Caddyfile").read_text(encoding="utf-8")
    site = site.replace("\n{\n", f"\n{{\n{here}skip_install_trust\nstorage file_system {folder}\n")
    site = site.replace("pragt.example.org", f"localhost:{port}")
    (folder / "Caddyfile").write_text(site.replace("127.0.0.1:8765", upstream), encoding="utf-8")
    command = [CADDY, "run", "--config", folder / "Caddyfile"]
    return command, folder / "pki/authorities/local/root.crt"


def answers(api):
    with suppress(httpx.TransportError):
        return api.get("/healthz").is_success


@pytest.fixture(params=[configure_nginx, configure_caddy], ids=["nginx", "caddy"])
def proxied(request, tmp_path):
    """The way in, the certificate to trust, and the server behind."""
    if not (CADDY if request.param is configure_caddy else NGINX and shutil.which("openssl")):
        pytest.skip("needs that proxy")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    public_url = f"https://localhost:{port}"
    limits = {"tables_per_minute": 1}
    with (
        ServerProcess(tmp_path, "--public-url", public_url, limits=limits) as server,
        (tmp_path / "proxy.log").open("w") as log,
        Api(SimpleNamespace(url=public_url)) as api,
    ):
        command, certificate = request.param(tmp_path, port, server.url)
        homes = {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
        with subprocess.Popen(command, stderr=log, env=os.environ | homes) as proxy:
            try:
                wait_until(lambda: answers(api), "the proxy")
                yield api, certificate, server
            finally:
                proxy.terminate()


def test_a_game_and_the_checks_behind_a_proxy_with_tls(proxied, tmp_path):
    proxied, certificate, server = proxied
    public_url = proxied.server.url
    proxied.http.headers["Origin"] = public_url
    tls = ssl.create_default_context(cafile=certificate)
    info = accepted(proxied.get("/api/info"))
    assert (info["share_url"], info["loopback_only"]) == (public_url, False)
    ida = proxied.create("Ida", "open")
    joined = accepted(proxied.post(ida.path + "/join"))
    assert joined["url"].startswith(f"{public_url}/t/{ida.id}#")
    with ida.spectator.socket(greet=False, ssl=tls, origin=public_url) as his:
        his.send(json.dumps({"token": joined["token"]}))
        ida.play()
        assert next_frame(his, lambda frame: frame["log"])["can"]["move"]

    with (
        pytest.raises(InvalidStatus, match="403"),
        ida.socket(ssl=tls, origin="https://evil.example"),
    ):
        pass
    refused(ida.get(headers={"Origin": "https://evil.example"}), 403, "server.foreign_origin")
    if (foreign := ida.get(headers={"Host": "evil.example"})).content:  # Caddy passes none on
        refused(foreign, 403, "server.foreign_host")
    body, disguise = {"seats": seats_of("Ida", "Bo")}, {"X-Forwarded-For": "192.0.2.1"}
    refused(proxied.post("/api/tables", body, headers=disguise), 429, "server.too_many_tables")

    server.kill()
    assert ida.get().status_code == 502
    for secret in (ida.id, ida.token):
        assert secret not in (tmp_path / "proxy.log").read_text()
