"""The built client against the oldest browsers that it is said to work in."""

import json
import re
import subprocess

import pytest

from tests.support.client import WEB
from tests.support.tables import ANA, BEN

BUNDLE = WEB.parent / "src/spacetable/server/static/assets"


def lacking(folder):
    """What the files use that one of those browsers has not, by MDN's data."""
    return json.loads(subprocess.check_output(["node", WEB / "build/compatibility.mjs", folder]))


def test_the_bundle_uses_nothing_that_the_oldest_browsers_lack():
    assert {path.suffix for path in BUNDLE.iterdir()} >= {".css", ".js"}
    assert lacking(BUNDLE) == {}


def test_no_style_makes_chromium_restyle_the_whole_table_at_every_change():
    """As one does that begins with the page's `:has()`, and ends in no class or tag."""
    styles = "".join(path.read_text() for path in BUNDLE.glob("*.css"))
    selectors = re.findall(r"(?::root|body|#app|\.table-page)[\w.-]*:has\([^{]*", styles)
    assert len(selectors) > 20
    assert [one for one in selectors if re.search(r"[ >~+](\*|:[\w-]+(\(\w*\))?)$", one)] == []


def test_newer_styles_and_scripts_are_noticed(tmp_path):
    (tmp_path / "new.css").write_text(
        "@media (width < 9px) { a:popover-open { height: 9dvh; text-wrap: balance;"
        "grid-template-rows: subgrid; --edge: color-mix(in srgb, red, blue) } }"
    )
    (tmp_path / "new.js").write_text(
        "[].toSorted(); Object.groupBy(); URL.canParse(); new CloseWatcher(); /(?<=a)b/; [].at(0)"
    )
    assert lacking(tmp_path).keys() == {
        *("@media range syntax", ":popover-open", "dvh", "text-wrap", "text-wrap: balance"),
        *("grid-template-rows: subgrid", "color-mix()", ".toSorted()", "Object.groupBy"),
        *(".groupBy()", "URL.canParse", ".canParse()", "CloseWatcher", "lookbehind"),
    }


def test_the_readme_names_the_same_browsers():
    oldest = json.loads((WEB / "build/browsers.json").read_bytes())
    claim = ", ".join(f"{name.title()} {version}" for name, version in oldest.items())
    assert claim in " ".join((WEB.parent / "README.md").read_text().split())


@pytest.mark.browser
def test_a_table_fills_the_window_of_a_browser_that_has_no_dvh(server, device):
    def with_an_unknown_unit(route):
        path = route.request.url.rpartition("/")[2]
        css = (BUNDLE / path).read_text().replace("0dvh", "0zz").replace("1dvh", "1zz")
        route.fulfill(body=css, content_type="text/css")

    phone = device(server, script="CSS.supports = () => false")
    phone.page.route("**/*.css", with_an_unknown_unit)
    phone.sit_at(server.create(ANA, BEN))
    assert phone.table.bounding_box()["height"] == pytest.approx(phone.size[1], abs=0.1)
