"""The static site's own files: updates, broken downloads, and hosts with habits."""

import io
import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from spacetable.static_site.files import site_files
from tests.support.sos_player import tap_action
from tests.support.static_site import PATH, START_MS, built_files, built_python

pytestmark = pytest.mark.browser

IS_WAITING = "navigator.serviceWorker.getRegistration().then(({ waiting }) => Boolean(waiting))"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const next = registration.installing;
  while (next?.state === "installing") await new Promise((go) => setTimeout(go, 50));
}"""
CACHED = """async () => {
  const names = await caches.keys();
  const urls = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
  return Object.fromEntries(await Promise.all(names.map(async (one) => [one, await urls(one)])));
}"""


def next_version():
    """Its engine has another title for the first game."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(built_python().application)) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name == "spacetable/games/sos/messages/en.json":
                data = json.dumps({**json.loads(data), "title": "Second"})
            new.writestr(name, data)
    return site_files(built_python()._replace(application=file.getvalue()))


def application_in(files):
    (path,) = (path for path in files if path.startswith("python/spacetable-"))
    return path


def engines_title(screen):
    return screen.ask("GET /api/games")[0]["title"]


def test_an_update_waits_for_all_its_files_and_for_the_end_of_the_game(visitor, file_host):
    phone = visitor().open().wait_until_ready().start()
    page, second = phone.page, next_version()
    file_host.publish(second)
    file_host.cuts = lambda name: name.startswith("spacetable-")
    page.evaluate(UPDATE)
    assert not page.evaluate(IS_WAITING)
    file_host.cuts = lambda name: False
    file_host.asked.clear()
    page.evaluate(UPDATE)
    assert page.evaluate(IS_WAITING)
    assert not [name for name in file_host.asked if name.endswith(".wasm")]

    file_host.stop()
    phone.reload()
    tap_action(phone, "roll")
    seq = phone.seq
    assert engines_title(phone) == "S.O.S. in Space"
    with page.expect_navigation(), page.expect_event("load"):
        phone.tap("All games")
    phone.wait_until_ready()
    assert engines_title(phone) == "Second"
    phone.tap("Continue")
    phone.expect_seq(seq)
    (cached,) = map(" ".join, page.evaluate(CACHED).values())
    assert application_in(second) in cached
    assert application_in(built_files()) not in cached


def test_a_first_download_goes_on_where_it_was_cut_and_a_lost_file_is_mended(visitor, file_host):
    file_host.cuts = lambda name: name.endswith(".wasm") or name.startswith("chardet")
    phone = visitor().open()
    page = phone.page
    phone.tap("S.O.S. in Space Ages")
    phone.button("Play", exact=True).tap()
    expect(page.get_by_role("dialog").get_by_text("Waiting for the internet")).to_be_visible()
    file_host.cuts = lambda name: name.startswith("chardet")
    page.evaluate("dispatchEvent(new Event('online'))")
    phone.table.wait_for(timeout=START_MS)
    phone.tap("All games")
    expect(page.get_by_text("Still needs the internet")).to_be_visible(timeout=START_MS)

    file_host.cuts = lambda name: False
    file_host.asked.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    phone.wait_until_ready()
    assert {name.split("-")[0] for name in file_host.asked} == {"chardet", "service"}

    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    phone.open().wait_until_ready()
    file_host.stop()
    phone.open().tap("Continue")
    tap_action(phone, "roll")


def test_two_sites_on_one_host_share_nothing(visitor, file_host):
    file_host.publish(next_version(), f"{PATH}/beta")
    phone = visitor().open().wait_until_ready().start()
    code = phone.code
    phone.open("/beta/").wait_until_ready()
    assert engines_title(phone) == "Second"
    assert phone.ask("GET /api/tables/{code}", code=code)["error"] == "unknown_table"
    expect(phone.page.get_by_text("Keep playing")).to_have_count(0)
    browser = phone.context.new_cdp_session(phone.page)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert {manifest["manifest"][key] for key in ("id", "scope", "startUrl")} == {phone.page.url}
    file_host.stop()
    phone.open().tap("Continue")
    assert phone.code == code


def test_a_wrong_type_for_scripts_is_named(visitor, file_host):
    file_host.types = {".js": "text/plain"}
    expect(visitor().open().page.get_by_role("alert")).to_contain_text("text/javascript")


def test_a_page_in_place_of_a_file_is_not_kept(visitor, file_host):
    (file_host.root / PATH[1:] / application_in(built_files())).write_text("Please sign in.")
    page = visitor().open().page
    expect(page.get_by_role("alert").first).to_contain_text("did not arrive whole")
    assert "spacetable-" not in str(page.evaluate(CACHED))


def test_a_policy_that_forbids_webassembly_is_named(visitor, file_host):
    file_host.headers = {"Content-Security-Policy": "script-src 'self' 'unsafe-inline'"}
    phone = visitor().open()
    expect(phone.page.get_by_role("alert").first).to_contain_text("wasm-unsafe-eval")
    phone.faults.clear()
