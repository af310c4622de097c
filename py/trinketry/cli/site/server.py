"""An HTTP server for a site held in memory."""

import sys
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any

from trinketry.cli.site import Files
from trinketry.cli.site.headers import headers_for

LOOPBACK = "127.0.0.1"

# Not the `mimetypes` module: on Windows it reads the registry, which often calls JavaScript plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


@dataclass
class Reply:
    """One HTTP response."""

    status: HTTPStatus
    headers: dict[str, str]
    body: bytes


class SiteServer(ThreadingHTTPServer):
    """Serves `files` under the headers that Netlify would send. Port 0 means any free port."""

    request_queue_size = 64  # The page asks for all its files at once.

    def __init__(self, files: Files, port: int = 0, address: str = LOOPBACK) -> None:
        super().__init__((address, port), _Handler)
        self.files = files

    def server_bind(self) -> None:
        """Bind without asking DNS for this computer's name, which can stall where there is no internet."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    @property
    def url(self) -> str:
        """The address of the home page."""
        return f"http://{LOOPBACK}:{self.server_port}/"

    def site_for(self, host: str) -> Files:
        """Return the site for a request with this Host header."""
        return self.files

    def reply(self, path: str, host: str) -> Reply:
        """Answer a request for a path."""
        files = self.site_for(host)
        name = path.removeprefix("/") or "index.html"
        status = HTTPStatus.OK
        if name not in files:  # As on a static host, 404.html stands for whatever is missing.
            name, status = "404.html", HTTPStatus.NOT_FOUND
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        headers = {"Content-Type": kind} | headers_for(f"/{name}", files)
        return Reply(status, headers, files.get(name, b""))

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Say nothing of a browser that hangs up, as it does on every reload."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        reply = self.server.reply(self.path.partition("?")[0], self.headers.get("Host", ""))
        self.send_response(reply.status)
        for name, value in ({"Content-Length": str(len(reply.body))} | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        return reply.body

    def log_message(self, *_: Any, **__: Any) -> None:
        pass
