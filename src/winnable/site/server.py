"""Serves the site from memory to this machine alone."""

import errno
import gzip
import os
import sys
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from winnable.engine.errors import WinnableError

HOST = "127.0.0.1"
# Saves belong to an address, port included, so this never changes.
DEFAULT_PORT = 8752

_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".xml": "application/xml",
}


class SiteServer(ThreadingHTTPServer):
    """Answers with `files`, by path, and with nothing else. Port 0 takes any free port."""

    # On Windows the flag would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], port: int) -> None:
        self.files = files
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error})"
            raise WinnableError(
                f"port {port} {cause}: if Winnable is running, open http://{HOST}:{port}/; "
                "if not, choose another with --port N (each port has its own saved games)"
            ) from None

    @property
    def url(self) -> str:
        """The address of the game."""
        return f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser drops connections whenever it leaves a page.
        if not isinstance(sys.exception(), ConnectionError):
            raise


# Room for a whole site: a service worker asks for every file in turn.
@lru_cache(maxsize=256)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, mark, query = self.path.removeprefix("/").partition("?")
        if f"{path}/index.html" in self.server.files:
            self._redirect(f"/{path}/{mark}{query}")
            return
        if not path or path.endswith("/"):
            path += "index.html"
        content = self.server.files.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", _TYPES[PurePosixPath(path).suffix])
        self.send_header("Content-Length", str(len(content)))
        # A release's folder is named by its content, so nothing in it ever changes.
        lasting = "/release-" in "/" + path
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _redirect(self, address: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", address)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""
