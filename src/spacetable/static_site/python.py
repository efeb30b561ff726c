"""The browser's Python: Pyodide, and archives of its standard library, our libraries and us."""

import shutil
from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec
from platformdirs import user_cache_path

import spacetable
from spacetable.browser.libraries import AT_START, ON_FIRST_USE
from spacetable.games import GAMES, game_type
from spacetable.static_site import tools

UNUSED_STANDARD_MODULES = (
    *("_pydatetime", "_pyio", "_pyrepl", "bdb", "configparser", "ctypes", "dbm", "doctest"),
    *("ftplib", "imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib"),
    *("socketserver", "sqlite3", "tarfile", "trace", "unittest", "wsgiref", "xmlrpc"),
)
"""The largest that neither we nor our libraries import."""
OTHER_HOSTS_PACKAGES = (
    "adapters",
    "cli",
    "lab",
    "own",
    "server",
    "static_site",
    "testing",
    "migrations",
)
_LIBRARIES = AT_START | ON_FIRST_USE


class BrowserPython(NamedTuple):
    loader: bytes
    module: bytes
    wasm: bytes
    build_info: dict[str, Any]
    standard_library: bytes
    application: bytes
    """With the libraries that it needs at its start."""
    libraries: dict[str, bytes]
    """The others, by their modules' names."""
    licences: dict[str, str]


def browser_python() -> BrowserPython:
    folder = _dependencies()
    pyodide, compiled = folder / "node_modules" / "pyodide", folder / "compiled"
    with TemporaryDirectory() as scratch:
        _copy_application(Path(scratch))
        tools.compile_in_place(pyodide, Path(scratch), keeps_docstrings=True)
        application = _archive([Path(scratch), *(compiled / name for name in AT_START)])
    return BrowserPython(
        loader=(pyodide / "pyodide.mjs").read_bytes(),
        module=(pyodide / "pyodide.asm.mjs").read_bytes(),
        wasm=(pyodide / "pyodide.asm.wasm").read_bytes(),
        build_info=msgspec.json.decode((pyodide / "pyodide-lock.json").read_bytes())["info"],
        standard_library=_archive([compiled / "standard"]),
        application=application,
        libraries={name: _archive([compiled / name]) for name in ON_FIRST_USE},
        licences={name: _licence(compiled / name) for name in _LIBRARIES},
    )


def _dependencies() -> Path:
    """They are fetched and compiled once, into the user's cache."""
    recipe = repr((spacetable.__version__, tools.PYODIDE, _LIBRARIES, UNUSED_STANDARD_MODULES))
    cache = user_cache_path("spacetable", appauthor=False, ensure_exists=True)
    folder = cache / f"site-{sha256(recipe.encode()).hexdigest()[:12]}"
    if not folder.exists():
        with TemporaryDirectory(dir=cache) as scratch:
            _fetch_dependencies(draft := Path(scratch, "draft"))
            # Another run may have finished first.
            if not folder.exists():
                draft.rename(folder)
    return folder


def _fetch_dependencies(folder: Path) -> None:
    compiled, wheels = folder / "compiled", folder / "wheels"
    compiled.mkdir(parents=True)
    pyodide = tools.fetch_pyodide(folder)
    tools.fetch_wheels(_LIBRARIES.values(), wheels)
    for wheel in wheels.iterdir():
        shutil.unpack_archive(wheel, compiled / wheel.name.split("-")[0].lower(), "zip")
    with ZipFile(pyodide / "python_stdlib.zip") as standard:
        wanted = (name for name in standard.namelist() if not _is_unused(name))
        standard.extractall(compiled / "standard", wanted)
    # Pyodide reads its own docstrings as it starts.
    tools.compile_in_place(pyodide, compiled / "standard" / "_pyodide", keeps_docstrings=True)
    tools.compile_in_place(pyodide, compiled, keeps_docstrings=False)


def _is_unused(path: str) -> bool:
    return path.split("/")[0].removesuffix(".py") in UNUSED_STANDARD_MODULES


def _copy_application(folder: Path) -> None:
    left_out = shutil.ignore_patterns("__pycache__", *OTHER_HOSTS_PACKAGES)
    shutil.copytree(Path(spacetable.__file__).parent, folder / "spacetable", ignore=left_out)
    for game in map(game_type, GAMES):
        for name, data in game.precomputed_files().items():
            folder.joinpath(*game.package().split("."), name).write_bytes(data)


def _archive(folders: Iterable[Path]) -> bytes:
    """It holds no dates, so the same files give the same bytes."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for folder in folders:
            for path in sorted(filter(Path.is_file, folder.rglob("*"))):
                name = path.relative_to(folder).as_posix()
                archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED, compresslevel=9)
    return file.getvalue()


def _licence(library: Path) -> str:
    (text,) = library.glob("*.dist-info/**/LICENSE*")
    return text.read_text("utf-8")
