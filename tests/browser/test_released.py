"""What a browser once stored still opens. web/tests/released.test.ts has the client's own part."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.device import TABLET
from tests.support.mars_player import make
from tests.support.presses import hold
from tests.support.released import FOLDER, indexed_values, restored
from tests.support.static_site import PATH, START_MS

pytestmark = pytest.mark.browser

FILL_LOCAL_STORAGE = "(entries) => void Object.assign(localStorage, entries)"
FILL_DATABASE = """([name, rows]) => new Promise((done) => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("values");
    for (const [key, text] of rows) store.put(Uint8Array.from(text, (it) => it.charCodeAt()), key);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def storage(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def expect_bests_in_the_ruins(screen, scores):
    screen.tap("Stickers")
    row = screen.page.get_by_role("table", name="Best scores").get_by_role("row", name="Ruins")
    expect(row).to_have_accessible_name(f"Ruins {scores}")


def test_the_first_releases_profile_finds_its_games_names_settings_and_deck(device, tmp_path):
    with restored(FOLDER / "format-1/profile.dump", tmp_path) as server:
        screen = device(server, TABLET, is_new=True).open("/healthz")
        page = screen.page
        page.evaluate(FILL_LOCAL_STORAGE, storage("format-1/profile.storage"))
        expect(screen.open().button("Continue")).to_have_count(8)

        screen.tap("S.O.S. in Space Ages")
        expect(page.get_by_label("Name for seat 1")).to_have_value("Zoë")
        page.get_by_text("More options").tap()
        for setting in ("Fast", "On our own"):
            expect(page.get_by_role("radio", name=setting)).to_be_checked()
        screen.tap("Close", "Mission: Emotions! Ages")
        expect(page.get_by_text("Today: 4 emotions, from Room 4")).to_be_visible()

        # The home page hides the nicknames of a lesson that was left over 12 hours ago.
        screen.tap("Close", "Continue Mission: Emotions!")
        for name in ("Liam", "Noor"):
            expect(screen.table).to_contain_text(name)
        expect(page.locator(".emotions-card img")).to_have_js_property("naturalHeight", 300)
        page.locator('[data-action="answer happy"]').press("Enter")
        screen.expect_seq(12)


def test_the_offline_sites_storage_opens_and_a_mars_game_in_it_ends_with_a_best_score(visitor):
    # Any other page of this origin, so that the site starts only once its storage is there.
    screen = visitor(TABLET, locale="de", service_workers="block").open("/assets/licences.txt")
    page, entries = screen.page, storage("format-2/site.storage")
    del entries[f"spacetable@{PATH}/:last-game"]  # What it does depends on today's date.
    page.evaluate(FILL_LOCAL_STORAGE, entries)
    rows = [(key, value.decode("latin-1")) for key, value in indexed_values().items()]
    page.evaluate(FILL_DATABASE, [f"spacetable@{PATH}/", rows])

    screen.open().button("Continue Mars Exploration with Zoë").tap(timeout=START_MS)
    screen.expect_seq(82)
    make(screen, "move e")
    expect(page.get_by_role("region", name="Score: 5")).to_contain_text("Your new best!")
    screen.tap("All games")
    expect_bests_in_the_ruins(screen, "3 5 None yet")


@pytest.mark.thorough
def test_a_devices_backup_brings_its_best_score_deck_and_settings(visitor):
    screen = visitor(TABLET, service_workers="block").open()
    page = screen.page
    hold(screen, screen.button("Backup"))
    page.get_by_label("Open a backup").set_input_files(FOLDER / "format-2/device.spacetable")
    expect(page.get_by_text("The backup is here")).to_be_visible(timeout=START_MS)
    with page.expect_event("load"):
        screen.tap("Done")
    expect_bests_in_the_ruins(screen, "3 None yet None yet")

    screen.tap("All games", "Mission: Emotions! Ages")
    expect(page.get_by_text("Today: 3 emotions, from Sala 4")).to_be_visible(timeout=START_MS)
    screen.tap("Close")
    hold(screen, screen.button("For grown-ups"))
    screen.tap("Start a lesson: Owls")
    expect(page.get_by_role("radio", name="30")).to_be_checked()
