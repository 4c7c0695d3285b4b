"""An HTTP server for a site held in memory. It never reads the disk, so it can serve nothing else."""

import contextlib
import errno
import functools
import gzip
import socketserver
import sys
import threading
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any, Self
from urllib.parse import unquote

from signaltable.hosting import STATIC_PREFIX, HostingError, Site, relay_site

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"

# Spelled out, because the system's own table can be wrong: Windows may call JavaScript plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_COMPRESSED_ALREADY = {".bin", ".png", ".woff2"}


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 256  # Twelve devices open six connections each, and a refused one waits a second.
    allow_reuse_address = sys.platform != "win32"  # On Windows it lets two servers share a port.

    def __init__(self, site: Site, port: int = 0, host: str = LOOPBACK) -> None:
        self.site = site
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            cause = (
                "is already in use"
                if error.errno == errno.EADDRINUSE
                else f"cannot be used ({error.strerror})"
            )
            raise HostingError(f"Port {port} {cause}. Choose another with --port.") from error

    def compress_ahead(self) -> None:
        """Otherwise each of the first devices would compress the same files at once."""
        for address, body in self.site.items():
            if PurePosixPath(address).suffix not in _COMPRESSED_ALREADY:
                _compress(body)

    def url(self, host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.server_address[1]}/"

    @contextlib.contextmanager
    def in_background(self) -> Iterator[Self]:
        with self:
            threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
            try:
                yield self
            finally:
                self.shutdown()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Normal when a tab closes mid-download.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, so that the address and its QR code do not scroll away."""

    def _send_headers(self) -> bytes:
        address = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        body = self.server.site.get(address)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        suffix = PurePosixPath(address).suffix
        self.send_response(HTTPStatus.OK)
        compress: Callable[[bytes], bytes] = _compress
        if address == "index.html" and relay_site.SAME_HOST.encode() in body:
            body, compress = relay_site.for_host(body, self.headers.get("Host", "")), _compress.__wrapped__
        if suffix not in _COMPRESSED_ALREADY and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header(
            "Cache-Control",
            "max-age=31536000, immutable" if address.startswith(STATIC_PREFIX) else "no-cache",
        )
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return body


@functools.cache
def _compress(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
