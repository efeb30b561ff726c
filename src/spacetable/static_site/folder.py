"""Putting a site into a folder, which may hold an earlier one and files of its owner's."""

from collections.abc import Mapping
from pathlib import Path

from spacetable.static_site.words import SiteError, say

LISTING = "spacetable-files.txt"


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Only files that an earlier site listed as its own are replaced or removed."""
    try:
        _write(files, folder)
    except OSError as error:
        detail = str(error.strerror)
        raise SiteError(say("cannot_write", folder=str(folder), detail=detail)) from None


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / LISTING
    earlier = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    for path in files.keys() - earlier:
        if (folder / path).exists() and (folder / path).read_bytes() != files[path]:
            raise SiteError(say("in_the_way", file=str(folder / path)))
    # Listed first, so that a run which is cut short can be repeated.
    listing.write_text("\n".join(sorted({*earlier, *files})), "utf-8")
    for path, data in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(data)
    for stale in (folder / path for path in earlier - files.keys()):
        if stale.is_file() and stale.resolve().is_relative_to(folder.resolve()):
            stale.unlink()
    listing.write_text("\n".join(sorted(files)), "utf-8")
