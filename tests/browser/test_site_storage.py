"""The static site in browsers that erase, block, fill up and crash."""

import pytest
from playwright.sync_api import expect

from tests.support.presses import hold
from tests.support.sos_player import good_action, tap_action, touch
from tests.support.static_site import START_MS, ask_host_script, remembering

pytestmark = pytest.mark.browser

NO_STORAGE = """for (const name of ["localStorage", "indexedDB", "caches"]) {
  const get = () => { throw new DOMException("", "SecurityError") };
  Object.defineProperty(globalThis, name, { get });
}
delete Object.getPrototypeOf(navigator).serviceWorker;
delete Object.getPrototypeOf(navigator).locks;"""
INSTALLED = """const match = matchMedia;
matchMedia = (query) => query.includes("standalone") ? { matches: true } : match(query);"""
NOTE_PERSIST = """if (isSecureContext)
  navigator.storage.persist = async () => { window.hasAskedToPersist = true };"""

# Each write succeeds, and then its transaction is aborted, as when the disk turns out to be full.
FILL_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  self.isFull = true;
  IDBObjectStore.prototype.put = function (...fields) {
    const [request, { transaction }] = [put.apply(this, fields), this];
    if (self.isFull) request.addEventListener("success", () => {
      const value = new DOMException("", "QuotaExceededError");
      Object.defineProperty(transaction, "error", { value });
      transaction.abort();
    });
    return request;
  };
}"""
DROP_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...fields) {
    if (fields[1] === "readwrite") {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
    }
    return transaction.apply(this, fields);
  };
}"""


def test_a_move_is_not_shown_until_it_is_stored(visitor, file_host):
    file_host.types = {".wasm": "text/plain"}
    phone = visitor(service_workers="block").open().start()
    page, seq = phone.page, phone.seq
    phone.python.evaluate(FILL_DISK)
    touch(phone, '[data-piece="roll"]')
    expect(phone.notice).to_contain_text("this device is full")
    expect(page.locator(".banner")).to_contain_text("This device is full")
    assert phone.seq == phone.ask("GET /api/tables/{code}", code=phone.code)["seq"] == seq

    phone.python.evaluate("self.isFull = false")
    phone.python.evaluate(DROP_CONNECTION)
    touch(phone, ".prompt .avatar")
    tap_action(phone, "roll")
    expect(page.locator(".banner")).to_have_count(0)
    phone.reload()
    assert phone.seq > seq


@pytest.mark.parametrize("has_locks", [True, pytest.param(False, marks=pytest.mark.thorough)])
def test_a_second_tab_takes_over_and_goes_on_from_the_last_move(visitor, has_locks):
    script = "" if has_locks else "delete Navigator.prototype.locks"
    phone = visitor(script=script, service_workers="block").open().start()
    first, url = phone.page, phone.page.url
    second = phone.context.new_page()
    if has_locks:
        second.goto(url)
        expect(second.get_by_role("heading", name="open in another tab")).to_be_visible()
    tap_action(phone, "roll")
    seq, action = phone.seq, good_action(phone, phone.code)
    if has_locks:
        second.get_by_role("button", name="Play here").tap()
    else:
        second.goto(url)
    expect(second.locator(".table-page")).to_have_attribute("data-seq", str(seq), timeout=START_MS)
    if not has_locks:
        phone.tap("Menu", "Pause")
    expect(first.get_by_role("heading", name="open in another tab")).to_be_visible()
    phone.page = second
    tap_action(phone, action)


def test_a_browser_that_keeps_nothing_plays_and_says_so(visitor, file_host):
    file_host.worker_prelude = NO_STORAGE
    phone = visitor(script=NO_STORAGE).open()
    expect(phone.page.locator(".banner")).to_contain_text("Nothing is kept")
    expect(phone.page.get_by_text("Needs the internet")).to_be_visible(timeout=START_MS)
    phone.start().page.locator('[data-piece="roll"]').press("Enter")
    phone.expect_change_from(1)


def test_missing_webassembly_is_explained_at_once(visitor, file_host, inspect):
    phone = visitor(script="delete globalThis.WebAssembly", service_workers="block").open()
    expect(phone.page.get_by_role("alert").first).to_contain_text("Lockdown Mode")
    assert not [name for name in file_host.asked if name.endswith(".wasm")]
    inspect(phone, "site-no-webassembly")


def test_a_start_that_took_the_page_down_is_not_repeated_unasked(visitor, file_host):
    file_host.worker_prelude = "WebAssembly.instantiateStreaming = () => new Promise(() => {});"
    phone = visitor(service_workers="block").open()
    phone.page.wait_for_function("() => Object.keys(localStorage).join().includes('is-starting')")
    # A page that crashes is told of nothing, so a new one finds the storage as it is now.
    after_crash = visitor(service_workers="block", storage_state=phone.context.storage_state())
    file_host.worker_prelude = ""
    expect(after_crash.open().page.get_by_role("heading", name="did not start")).to_be_visible()
    assert after_crash.page.workers == []
    after_crash.tap("Try again")
    after_crash.start()


def test_a_worker_that_always_dies_is_given_up(visitor, file_host):
    file_host.worker_prelude = "throw new Error('Out of memory');"
    phone = visitor(service_workers="block").open()
    expect(phone.page.get_by_role("heading", name="did not start")).to_be_visible()
    assert len([name for name in file_host.asked if name.startswith("worker-")]) == 3
    phone.faults.clear()


def test_a_backup_takes_a_game_and_a_track_from_the_browser_to_the_installed_app(visitor, inspect):
    def track(left):
        return {"name": "Loop", "track": {"trunk": "...", "left": left, "right": "o.."}}

    script = NOTE_PERSIST + remembering({"between-us-tracks": [track("..s")], "sound": False})
    old = visitor(script=script).open().wait_until_ready()
    old.tap("Install")
    expect(old.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    old.tap("Close")
    tap_action(old.start(), "roll")
    assert old.page.evaluate("hasAskedToPersist")
    code, seq = old.code, old.seq
    old.tap("All games")
    old.page.evaluate(
        ask_host_script(),
        {"route": "POST /api/classroom/keys", "bearer": None, "parameters": {}, "body": []},
    )
    hold(old, old.button("Backup"))
    expect(old.page.get_by_role("dialog")).to_contain_text("has forgotten a grown-up's key")
    inspect(old, "site-backup")
    with old.page.expect_download() as download:
        old.tap("Save a backup")
    old.page.close()

    new = visitor(script=INSTALLED, service_workers="block").open()
    new.page.locator(".banner").get_by_role("button", name="Open a backup").tap()
    new.page.evaluate(remembering({"between-us-tracks": [track("s.s")]}))
    new.page.get_by_label("Open a backup").set_input_files(download.value.path())
    expect(new.page.get_by_text("1 new game, and no new decks")).to_be_visible(timeout=START_MS)
    new.tap("Done")
    new.button("Continue").tap(timeout=START_MS)
    assert (new.code, new.seq) == (code, seq)
    tap_action(new, good_action(new, code))
    new.tap("All games", "Space Between Us Ages")
    expect(new.page.get_by_role("dialog")).to_contain_text("Loop 2")
