"""Which voice reads aloud. Children's names are in what it says, so it must run on the device."""

import pytest
from playwright.sync_api import expect

from tests.support import emotions, sos
from tests.support.emotions_player import do
from tests.support.sos_player import tap_action
from tests.support.staging import stage
from tests.support.tables import ANA, BEN
from tests.support.voices import change_voices, voice, with_voices

pytestmark = pytest.mark.browser

REMOTE = voice("Cloud", local=False, default=True)
NO_VOICE = "This device has no English voice of its own"


def on_ios(name, kind, lang="en-US"):
    return voice(name, lang, default=True, uri=f"com.apple.{kind}")


IOS_NOVELTIES = [
    on_ios("Albert", "speech.synthesis.voice.Albert"),
    on_ios("Mauvaises nouvelles", "speech.synthesis.voice.BadNews"),
    on_ios("Mamie", "eloquence.en-US.Grandma"),
]
IOS_KAREN = on_ios("Karen", "voice.compact.en-AU.Karen", "en-AU")
IOS_SAMANTHA = on_ios("Samantha", "voice.compact.en-US.Samantha")
IOS_AVA = on_ios("Ava", "voice.premium.en-US.Ava")


@pytest.fixture
def phone_with(server, device):
    def phone_with(*voices):
        table = stage(server, [ANA, BEN], sos.position())
        return device(server, script=with_voices(*voices), locale="en-US").sit_at(table)

    return phone_with


def test_nothing_reaches_a_remote_voice_and_reading_starts_when_a_local_one_loads(phone_with):
    phone = phone_with(REMOTE, voice("Anna", "de-DE"))
    phone.tap("Read aloud", "How to play", "Close")
    tap_action(phone, "roll")
    phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert phone.page.evaluate("uttered") == []

    change_voices(phone.page, REMOTE, voice("Local", "en_GB"))
    assert phone.page.evaluate("said.join()").startswith("You rolled")
    phone.tap("Say it again")
    uttered = phone.page.evaluate("uttered")
    assert "" in [one["text"] for one in uttered]
    assert {(one["voice"], one["lang"]) for one in uttered} == {("Local", "en-GB")}

    change_voices(phone.page, REMOTE)
    phone.tap("Read aloud")
    assert phone.page.evaluate("uttered") == uttered


def test_a_lesson_goes_on_in_silence_and_asking_for_a_voice_says_why(server, device, inspect):
    lesson = emotions.position()
    table = stage(server, [ANA, BEN][: lesson.game.players], lesson)
    phone = device(server, script=with_voices(REMOTE)).sit_at(table)
    do(phone, "roll")
    expect(phone.page.locator(".emotions-face").first).to_be_visible()
    assert phone.page.evaluate("uttered") == []
    expect(phone.page.get_by_text(NO_VOICE)).to_have_count(0)
    phone.tap("How to play")
    phone.page.locator(".how-words button").tap()
    expect(phone.notice).to_contain_text(NO_VOICE)
    inspect(phone, "no-voice", is_familiar=True)


@pytest.mark.parametrize("taps", [["Read aloud"], ["Menu", "Read aloud"]], ids=["bar", "menu"])
def test_read_aloud_stays_off_with_no_voice_and_says_why(phone_with, taps):
    phone = phone_with(REMOTE)
    phone.tap(*taps)
    expect(phone.notice).to_contain_text(NO_VOICE)
    expect(phone.button("Read aloud")).not_to_have_attribute("aria-pressed", "true")


def test_the_best_local_voice_is_chosen(phone_with):
    phone = phone_with(voice("Local"))
    phone.tap("Read aloud")
    devices = {
        "Samantha": [*IOS_NOVELTIES, IOS_KAREN, IOS_SAMANTHA],
        "Ava": [*IOS_NOVELTIES, IOS_SAMANTHA, IOS_AVA],
        "Karen": [*IOS_NOVELTIES, IOS_KAREN],
        "Daniel": [voice("Zira"), voice("Daniel", "en-GB", default=True)],
        "Android": [REMOTE, voice("India", "en_IN"), voice("Android", "en_US")],
        "Three letters": [voice("Anna", "de-DE", default=True), voice("Three letters", "eng-USA")],
        "Alex": [voice("Eddy (English (US))"), voice("No language", ""), voice("Alex")],
    }
    chosen = []
    for voices in devices.values():
        change_voices(phone.page, *voices)
        phone.tap("Say it again")
        chosen.append(phone.page.evaluate("uttered.at(-1).voice"))
    assert chosen == list(devices)
