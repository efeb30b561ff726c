import pytest
from playwright.sync_api import expect

from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.browser

# Only a secure context has the real one. As there, hiding the page releases every lock.
WAKE_LOCK = """
const locks = [];
const count = () => {
  document.body.dataset.locks = locks.filter((lock) => !lock.released).length;
};
navigator.wakeLock = {
  async request(type) {
    if (type !== "screen" || document.hidden) throw new DOMException("", "NotAllowedError");
    const lock = { released: false, async release() { lock.released = true; count(); } };
    locks.push(lock);
    count();
    return lock;
  },
};
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  if (value) for (const lock of locks) lock.release();
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def test_the_screen_stays_on_only_while_a_game_is_being_played(server, device):
    phone = device(server, script=WAKE_LOCK).sit_at(server.create(ANA, BEN))

    def expect_locks(count):
        expect(phone.page.locator("body")).to_have_attribute("data-locks", str(count))

    expect_locks(1)
    phone.page.evaluate("setHidden(true)")
    expect_locks(0)
    phone.page.evaluate("setHidden(false)")
    expect_locks(1)
    phone.tap("Menu", "Pause")
    expect_locks(0)
    phone.tap("Go on")
    expect_locks(1)
    phone.tap("All games")
    expect_locks(0)
