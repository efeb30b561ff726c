import pytest
from playwright.sync_api import expect

from tests.support.sos_player import tap_action, touch
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.browser

DIE = '[data-piece="roll"]'

# Sockets that die without a word, as a sleeping phone's do. `cut` loses what comes in, and
# perhaps what goes out, on the sockets that are open now.
FLAKY = """
const sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...all) {
    super(...all);
    sockets.push(this);
    this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
  }
  send(data) {
    if (!this.mute) super.send(data);
  }
};
window.cut = (mute) => sockets.forEach((socket) => Object.assign(socket, { deaf: true, mute }));
"""


@pytest.fixture
def table(server):
    return server.create(ANA, BEN)


@pytest.fixture
def phone(server, device, table):
    """Its timers run only when the test moves its clock on."""
    phone = device(server, script=FLAKY)
    phone.page.clock.install(time=0)
    phone.sit_at(table)
    phone.page.clock.pause_at(600)
    return phone


def pass_time(phone, ms):
    for _ in range(ms // 100):
        phone.page.clock.run_for(100)


def test_a_phone_that_slept_is_current_within_two_seconds_of_its_own_clock(phone, table):
    phone.page.evaluate("cut(true)")
    table.play()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    pass_time(phone, 1500)
    phone.expect_seq(2)


@pytest.mark.parametrize("lost", ["the request", "the answer"])
def test_a_move_made_on_a_dead_line_lands_once(phone, table, lost):
    phone.page.evaluate("cut", lost == "the request")
    touch(phone, DIE)
    pass_time(phone, 7500)
    phone.expect_seq(2)
    assert table.look()["seq"] == 2
    tap_action(phone, next(o["action"] for o in table.look()["offers"] if "move" in o["action"]))


def test_a_move_that_was_overtaken_meanwhile_is_visibly_withdrawn(phone, table):
    phone.page.evaluate("cut(true)")
    touch(phone, DIE)
    table.play()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    pass_time(phone, 1500)
    expect(phone.notice).to_contain_text("was not played")
    assert phone.seq == table.look()["seq"] == 2


def test_a_second_tab_follows_the_first(server, device, table):
    phone = device(server).sit_at(table)
    second = phone.context.new_page()
    second.goto(phone.page.url)
    second.get_by_role("button", name="Roll the die").tap()
    phone.expect_seq(2)
