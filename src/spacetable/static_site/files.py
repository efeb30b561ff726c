"""All the files of a site, by their paths."""

from hashlib import sha256
from pathlib import Path, PurePosixPath

import msgspec
from msgspec import Struct

from spacetable.app.site import shelf
from spacetable.games import GAMES
from spacetable.server.pages import ASSETS, CLIENT, MEDIA_TYPES
from spacetable.static_site.page import installation_files, page_html
from spacetable.static_site.python import BrowserPython

PAGE, SERVICE_WORKER = "index.html", "service-worker.js"
_LICENCES = "assets/licences.txt"
_BETWEEN_LICENCES = f"\n\n{'-' * 80}\n\n"
_MEDIA_TYPES = MEDIA_TYPES | {
    ".png": "image/png",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


class SiteFile(Struct):
    """As web/src/workers/protocol.ts has it."""

    path: str
    size: int
    sha256: str
    type: str


def site_files(python: BrowserPython) -> dict[str, bytes]:
    """The page and the service worker, which name all the others, come last."""
    files = {f"assets/{path.name}": path.read_bytes() for path in sorted(ASSETS.iterdir())}
    files |= installation_files()
    files[_LICENCES] = _licences(files[_LICENCES].decode(), python).encode()

    def add(name: str, suffix: str, data: bytes) -> SiteFile:
        path = f"python/{name}-{sha256(data).hexdigest()[:10]}{suffix}"
        files[path] = data
        return _described(path, data)

    # Not ".mjs", for which many hosts have no type.
    runtime = {
        "worker": add("worker", ".js", _script("python-worker")).path,
        "loader": add("pyodide", ".js", python.loader).path,
        "module": add("pyodide-module", ".js", python.module).path,
        "buildInfo": python.build_info,
        "wasm": add("pyodide", ".wasm", python.wasm),
        "standardLibrary": add("standard-library", ".zip", python.standard_library),
        "application": add("spacetable", ".zip", python.application),
        "libraries": {name: add(name, ".zip", data) for name, data in python.libraries.items()},
    }
    config = {"games": shelf(GAMES), "runtime": runtime}
    page = page_html((CLIENT / PAGE).read_text("utf-8"), config)
    version = {"page": page, "files": [_described(path, data) for path, data in files.items()]}
    worker = b"const VERSION = %b;\n%b" % (msgspec.json.encode(version), _script("service-worker"))
    # Without .nojekyll, GitHub Pages would leave some files out.
    return files | {".nojekyll": b"", PAGE: page.encode(), SERVICE_WORKER: worker}


def _described(path: str, data: bytes) -> SiteFile:
    media_type = _MEDIA_TYPES[PurePosixPath(path).suffix]
    return SiteFile(path, len(data), sha256(data).hexdigest(), media_type)


def _script(name: str) -> bytes:
    return (CLIENT / "workers" / f"{name}.js").read_bytes()


def _licences(of_client: str, python: BrowserPython) -> str:
    *of_bundle, _of_server = of_client.split(_BETWEEN_LICENCES)
    of_pyodide = Path(__file__).with_name("notices.txt").read_text("utf-8")
    of_libraries = (f"{name}\n\n{text}" for name, text in python.licences.items())
    return _BETWEEN_LICENCES.join([*of_bundle, of_pyodide, *of_libraries])
