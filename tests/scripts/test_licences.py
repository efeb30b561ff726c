"""The notices that the page links to."""

import re
from importlib import metadata

import pytest
from packaging.requirements import Requirement

COPYLEFT = re.compile(r"GPL|MPL|Mozilla Public")


@pytest.fixture(scope="module")
def notices(server):
    return server.http.get("/assets/licences.txt").raise_for_status().text


def installed_with(name, extras, seen):
    for requirement in map(Requirement, metadata.requires(name) or []):
        marker, wanted = requirement.marker, (requirement.name, *requirement.extras)
        is_needed = not marker or any(marker.evaluate({"extra": one}) for one in ("", *extras))
        if is_needed and wanted not in seen:
            seen.add(wanted)
            yield metadata.distribution(requirement.name)
            yield from installed_with(requirement.name, requirement.extras, seen)


def declared_licences(package):
    """Its own, and those of the libraries in its wheel, which are listed as `License: NAME`."""
    fields = ("License-Expression", "License", "Classifier")
    yield from (value[:100] for field in fields for value in package.metadata.get_all(field, []))
    for file in package.files:
        if ".dist-info" in str(file) and "LICEN" in file.name.upper():
            yield from re.findall(r"(?m)^License: .*", file.read_text())


def test_each_bundled_package_comes_with_its_licences_text(notices):
    sections = notices.split("\n\n" + "-" * 80 + "\n\n")
    texts = dict(section.split("\n", 1) for section in sections)
    texts.pop("The server's libraries", None)
    assert [name for name, text in texts.items() if "AS IS" not in text.replace("\n", " ")] == []
    assert "Copyright (c) Microsoft Corporation" in texts["Fluent Emoji Flat"]


def test_every_copyleft_library_that_users_install_is_named(notices):
    extras = set(metadata.metadata("spacetable").get_all("Provides-Extra")) - {"dev"}
    copyleft = {
        package.name.lower().replace("_", "-")
        for package in installed_with("spacetable", extras, set())
        if any(map(COPYLEFT.search, declared_licences(package)))
    }
    assert "pillow-heif" in copyleft
    assert {name for name in copyleft if name not in notices.lower()} == set()
