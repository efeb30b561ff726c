"""`spacetable site`, and what it leaves in its folder."""

import gzip
import subprocess

import pytest

from spacetable.static_site.folder import write_site
from spacetable.static_site.words import SiteError
from tests.support.plugins import LIFT_OFF
from tests.support.server import SPACETABLE
from tests.support.static_site import built_files


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_same_sources_give_the_same_site_which_is_small_and_has_its_notices(tmp_path, install):
    install(LIFT_OFF)
    said = subprocess.check_output([*SPACETABLE, "site", tmp_path / "new"], timeout=200)
    assert b"need spacetable serve: lift-off." in said
    files = contents(tmp_path / "new")
    assert [path for path, data in built_files().items() if files[path] != data] == []
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) < 12_000_000
    assert b"lift-off" not in files["index.html"]
    assert not [path for path in files if path.endswith(".mjs")]
    notices = files["assets/licences.txt"].decode()
    assert all(f"\n{name}\n" in notices for name in ("Pyodide", "msgspec", "chardet", "idb"))


def test_a_new_site_replaces_the_old_ones_files_and_no_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site({"index.html": b"1", "assets/a.js": b"1"}, tmp_path)
    write_site({"index.html": b"2", "assets/b.js": b"2"}, tmp_path)
    files = contents(tmp_path)
    del files["spacetable-files.txt"]
    assert files == {"CNAME": b"mine", "index.html": b"2", "assets/b.js": b"2"}


def test_someone_elses_page_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(SiteError, match=r"index\.html exists already"):
        write_site({"a.js": b"1", "index.html": b"1"}, tmp_path)
    with pytest.raises(SiteError, match="cannot be written"):
        write_site({"a.js": b"1"}, tmp_path / "index.html")
    assert contents(tmp_path) == {"index.html": b"mine"}
