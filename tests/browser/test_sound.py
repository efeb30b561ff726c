import pytest
from playwright.sync_api import expect

from tests.support import sos
from tests.support.classroom import Teacher
from tests.support.presses import hold
from tests.support.sos_player import tap_action, touch
from tests.support.staging import stage
from tests.support.tables import ANA, BEN, OPEN
from tests.support.voices import SPEECH_SPY

pytestmark = pytest.mark.browser

# The audio contexts, counts of the sounds that are started, and what the music fades to.
SPIES = """
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts.push(this);
  }
};
[window.tones, window.notes, window.volumes] = [0, 0, []];
const fade = AudioParam.prototype.setTargetAtTime;
AudioParam.prototype.setTargetAtTime = function (...given) {
  volumes.push(given[0]);
  return fade.apply(this, given);
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  // A tune is scheduled ahead, and an effect sounds at once.
  if (when > this.context.currentTime + 0.3) notes += 1;
  else tones += 1;
  start.call(this, when);
};
"""
SET_SPEAKING = (
    "void Object.defineProperty(speechSynthesis, 'speaking', {{ value: {}, configurable: true }})"
)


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
    until(phone, "contexts[0].state === 'running' && notes > 0")
    phone.tap("Menu", "Music", "Close")
    until(phone, "volumes.at(-1) === 0")
    before = phone.page.evaluate("tones")
    touch(phone, '[data-piece="move A"]')
    assert phone.page.evaluate("tones") > before


def test_music_gives_way_to_speech_and_has_a_switch_of_its_own(phone):
    touch(phone, ".prompt")
    until(phone, "notes > 0")
    for is_speaking, fades in (("true", 1), ("false", 2)):
        phone.page.evaluate(SET_SPEAKING.format(is_speaking))
        until(phone, f"volumes.length === {fades}")
    under_speech, usual = phone.page.evaluate("volumes")
    assert 0 < under_speech < usual / 5
    phone.tap("Menu", "Music")
    until(phone, "volumes.at(-1) === 0")
    phone.page.reload()
    phone.tap("Menu")
    expect(phone.button("Music")).to_have_attribute("aria-pressed", "false")
    expect(phone.button("Sounds")).to_have_attribute("aria-pressed", "true")


def test_music_is_off_in_a_lesson_and_on_a_guests_phone(server, device):
    phone = device(server)
    for table in (Teacher(server).open_table("Mia"), server.create(ANA, OPEN).join("Ben")):
        hold(phone.sit_at(table), phone.button("Menu"))
        expect(phone.button("Music")).to_have_attribute("aria-pressed", "false")


def test_sound_can_be_switched_off_for_good(phone):
    phone.tap("Menu", "Sounds")
    phone.page.reload()
    tap_action(phone, "move A 11")
    assert phone.page.evaluate("[contexts.length, tones, notes]") == [0, 0, 0]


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
