"""A stand-in for a push service, on loopback, and for the browsers that subscribe to it."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.helpers import wait_until


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        device.posts.append((self.headers, body))  # first, as the answer lets a test go on
        self.send_response(device.status)
        self.send_header("Location", device.location)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.devices = {}
        self.connections = 0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def device(self, status=201, location=""):
        path = f"/send/{len(self.devices)}"
        self.devices[path] = Device(self.url + path, status, location)
        return self.devices[path]


class Device:
    def __init__(self, endpoint, status, location):
        self.endpoint, self.status, self.location = endpoint, status, location
        self.posts = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": self.keys}

    @property
    def notices(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            for _, body in self.posts
        ]

    def wait_for(self, count):
        wait_until(lambda: len(self.posts) >= count, "a notice")
        return self.notices
