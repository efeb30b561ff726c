import pytest
from playwright.sync_api import expect

from tests.support import sos
from tests.support.sos_player import tap_action, touch
from tests.support.staging import stage
from tests.support.tables import ANA, BEN
from tests.support.voices import SPEECH_SPY

pytestmark = pytest.mark.browser

# The audio contexts, and a count of the tones that are started.
SPIES = """
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts.push(this);
  }
};
window.tones = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  tones += 1;
  start.call(this, when);
};
"""


@pytest.fixture
def phone(server, device):
    start = sos.position("roll", "die comet2", cards=("BC", "AF"))
    return device(server, script=SPEECH_SPY + SPIES).sit_at(stage(server, [ANA, BEN], start))


def until(phone, condition):
    """Polls from outside, since the page's content security policy forbids Playwright's way."""
    while not phone.page.evaluate(condition):
        phone.page.evaluate("new Promise(requestAnimationFrame)")


def test_sound_waits_for_a_tap_and_the_next_tap_revives_it_after_a_lock(phone):
    assert phone.page.evaluate("contexts.length") == 0
    touch(phone, ".prompt")
    until(phone, "contexts[0]?.state === 'running'")
    phone.page.evaluate("contexts[0].suspend()")
    touch(phone, ".prompt")
    until(phone, "contexts[0].state === 'running'")
    touch(phone, '[data-piece="move A"]')
    assert phone.page.evaluate("tones") > 0


def test_sound_can_be_switched_off_for_good(phone):
    phone.tap("Menu", "Sounds")
    phone.page.reload()
    tap_action(phone, "move A 11")
    assert phone.page.evaluate("[contexts.length, tones]") == [0, 0]


def test_turns_cards_and_refusals_are_read_aloud_and_said_again(phone):
    phone.tap("Read aloud", "Say it again")
    turn = "You rolled two steps and a comet. Tap an alien or a comet."
    assert phone.page.evaluate("said") == [turn, turn]
    touch(phone, '[data-piece="hole"]')
    until(phone, "said.at(-1).startsWith('You can only move the black hole')")
    tap_action(phone, "move B 3")
    until(phone, "said.at(-1).startsWith('Together! A star for Ana!')")


def test_play_goes_on_with_no_sound_and_no_voice_at_all(server, device):
    silent = "delete window.AudioContext; delete window.speechSynthesis;"
    phone = device(server, script=silent).sit_at(server.create(ANA, BEN))
    tap_action(phone, "roll")
    assert phone.button("Read aloud").count() == 0


def test_a_sign_shows_while_sound_is_blocked_and_a_tap_on_it_only_mends_that(phone):
    sign = phone.page.get_by_role("img", name="Tap for sound")
    expect(sign).to_be_visible()
    sign.tap()
    expect(sign).to_be_hidden()
    assert phone.page.evaluate("contexts[0].state") == "running"
    assert phone.page.get_by_role("dialog").count() == 0
    phone.page.evaluate("contexts[0].suspend()")
    expect(sign).to_be_visible()
    phone.tap("Menu", "Sounds")
    phone.page.reload()
    phone.table.wait_for()
    assert sign.count() == 0
    phone.tap("Menu", "Sounds")
    until(phone, "contexts[0]?.state === 'running'")


def test_sound_that_is_on_is_heard_through_an_iphones_mute_switch(server, device):
    iphone = "navigator.audioSession = { type: 'auto' };"
    phone = device(server, script=iphone).sit_at(server.create(ANA, BEN))
    phone.tap("Menu")
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"
    phone.tap("Sounds")
    assert phone.page.evaluate("navigator.audioSession.type") == "auto"
