"""The browser client: one document for every page, and its files."""

import re
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

import pragt
from pragt.server.errors import Refusal
from pragt.server.http.assets import Asset
from pragt.server.http.described import described

router = APIRouter()

_FOLDER = Path(pragt.__file__).parent / "web"
_PAGES = (
    "/",
    "/t/{table_id}",
    "/t/{table_id}/review",
    "/rules",
    "/learn",
    "/puzzles",
    "/analysis",
    "/analysis/editor",
    "/mistakes",
    "/ladder",
    "/tournaments",
    "/tournaments/{tournament_id}",
    "/tournaments/{tournament_id}/screen",
    "/games",
    "/progress",
    "/player",
    "/owner",
)
# No name starts with a dot, so none leads out of the folder.
_PLAIN_PATH = re.compile(r"(?:\w[\w.-]{0,80}/){0,8}\w[\w.-]{0,80}", re.ASCII)
# Not from `mimetypes`, which on Windows asks a registry that may call JavaScript plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


@router.head("/static/{path:path}", include_in_schema=False)
@router.get("/static/{path:path}", **described("*/*"))
async def static_file(request: Request, path: str) -> Response:
    file = _FOLDER / path
    if not _PLAIN_PATH.fullmatch(path) or file.suffix not in _MEDIA_TYPES:
        raise Refusal(404, "server.no_route")
    try:
        return _asset(file, file.stat().st_mtime_ns).response(request)
    except OSError:
        raise Refusal(404, "server.no_route") from None


@router.get("/favicon.ico", **described("image/svg+xml"))
async def favicon(request: Request) -> Response:
    return await static_file(request, "art/favicon.svg")


@router.get("/service-worker.js", **described("text/javascript"))
async def service_worker(request: Request) -> Response:
    """At the root, as a worker looks after only what lies below its own address."""
    return await static_file(request, "app/service-worker.js")


async def page(request: Request) -> Response:
    return await static_file(request, "index.html")


for _path in _PAGES:
    router.get(_path, **described("text/html"))(page)
    router.head(_path, include_in_schema=False)(page)


@lru_cache(maxsize=512)
def _asset(file: Path, modified: int) -> Asset:
    """`modified` is part of the key, so that an edited file is read again."""
    return Asset.of(file.read_bytes(), _MEDIA_TYPES[file.suffix])
