"""The static site on a plain file server, and a device that plays it."""

import json
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from spacetable.static_site.files import site_files
from spacetable.static_site.folder import write_site
from spacetable.static_site.python import browser_python
from tests.support.device import PHONE, Device

# Unlike a made-up name, it is a secure context, as a site with HTTPS is.
LOOPBACK = "127.0.0.1"
PATH = "/class/games"
START_MS = 90_000

# As in Safari.
NO_STACK_SWITCHING = "delete WebAssembly.Suspending; delete WebAssembly.promising;"

ASK_HOST = """async ({ route, bearer, parameters, body }) => {
  const { browserHost } = await import(SCRIPT);
  const file = new Blob([Uint8Array.from(body)]);
  const answer = await browserHost().request({ route, bearer, parameters, body: file });
  const bytes = [...new Uint8Array(await answer.arrayBuffer())];
  return { status: answer.status, type: answer.headers.get("Content-Type"), bytes };
}"""

built_python = cache(browser_python)


@cache
def built_files():
    return site_files(built_python())


def ask_host_script():
    (script,) = (path for path in built_files() if path.startswith("assets/browser-host-"))
    return ASK_HOST.replace("SCRIPT", f'new URL("{script}", document.baseURI)')


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.file_host, Path(self.translate_path(self.path))
        host.asked.append(path.name)
        if host.cuts(path.name):
            self._send(path.read_bytes(), self.guess_type(path), share=0.5)
        elif host.worker_prelude and path.name.startswith("worker-"):
            self._send(host.worker_prelude.encode() + path.read_bytes(), "text/javascript")
        else:
            super().do_GET()

    def _send(self, data, media_type, share=1):
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[: int(len(data) * share)])

    def guess_type(self, path):
        return self.server.file_host.types.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self):
        for header in self.server.file_host.headers.items():
            self.send_header(*header)
        super().end_headers()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A browser hangs up whenever it likes."""


class FileHost:
    """Python's own file server, which a test can make misbehave."""

    def __init__(self, root):
        self.root = root
        self.port = 0
        self.asked = []
        self.cuts = lambda name: False
        self.types = {}
        self.headers = {}
        self.worker_prelude = ""
        """Runs first in each worker. The site is then never ready offline."""
        self._server = None

    def __enter__(self):
        self.publish(built_files())
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def origin(self):
        return f"http://{LOOPBACK}:{self.port}{PATH}"

    def publish(self, files, path=PATH):
        write_site(files, self.root / path.lstrip("/"))

    def start(self):
        self._server = _Server((LOOPBACK, self.port), partial(_Handler, directory=self.root))
        self._server.file_host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


def remembering(entries, path=PATH):
    """A script that puts these into the site's storage, unless it has others."""
    lines = (
        f"localStorage[{json.dumps(f'spacetable@{path}/:{name}')}] ??= '{json.dumps(value)}';"
        for name, value in entries.items()
    )
    return f"try {{ {''.join(lines)} }} catch {{}}"


class SiteDevice(Device):
    def __init__(self, browser, file_host, size=PHONE, **options):
        super().__init__(browser, file_host, size, LOOPBACK, **options)
        # The players of each game ask their device's server for the record.
        self.server = self

    def ask(self, route, bearer=None, body=None, **parameters):
        data = [] if body is None else list(json.dumps(body).encode())
        request = {"route": route, "bearer": bearer, "parameters": parameters, "body": data}
        return json.loads(bytes(self.page.evaluate(ask_host_script(), request)["bytes"]))

    def record(self, code):
        return json.dumps(self.ask("GET /api/tables/{code}/record", code=code))

    def wait_until_ready(self):
        expect(self.page.get_by_text("Ready offline")).to_be_visible(timeout=START_MS)
        return self

    def start(self, title="S.O.S. in Space"):
        self.tap(f"{title} Ages")
        return self.play()

    def play(self):
        self.button("Play", exact=True).tap()
        self.table.wait_for(timeout=START_MS)
        return self

    def reload(self):
        self.page.reload()
        self.table.wait_for(timeout=START_MS)

    @property
    def python(self):
        """The worker that serves the page."""
        return self.page.workers[0]
