"""Recording a card, deck files and a locker's backup, in real Chromium."""

import io
import wave

import pytest
from playwright.sync_api import expect

from tests.support.archives import tone
from tests.support.classroom import Teacher, card, child
from tests.support.emotions_player import do
from tests.support.voices import SPEECH_SPY

pytestmark = pytest.mark.browser

HUMMING = """if (location.host) navigator.mediaDevices.getUserMedia = async () => {
  if (window.isRefused) throw new DOMException("", "NotAllowedError");
  window.microphone = new AudioContext();
  const hum = new OscillatorNode(microphone);
  hum.start();
  return (window.stream = hum.connect(new MediaStreamAudioDestinationNode(microphone)).stream);
};"""
READS_ALOUD = f"""{SPEECH_SPY}
  if (location.host) localStorage["spacetable:read-aloud"] = true;
  const {{ decodeAudioData }} = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (wav) {{
    const buffer = await decodeAudioData.call(this, window.isBroken ? new ArrayBuffer(9) : wav);
    said.push("(her voice)");
    return buffer;
  }};"""


def with_a_voice(server):
    teacher = Teacher(server)
    voice = teacher.do("POST", "recordings", content=tone())["id"]
    teacher.save("mine", card("a", "sad", voice=voice, picture=f"photo:{teacher.add_photo()}"))
    return teacher


def saved_by(screen, button):
    with screen.page.expect_download() as download:
        screen.tap(button)
    name, data = download.value.suggested_filename, download.value.path().read_bytes()
    return {"name": name, "mimeType": "", "buffer": data}


def test_a_card_is_recorded_and_made_silent_again(server, device, inspect, size):
    teacher = Teacher(server)
    teacher.save("mine", card("a", "sad"))
    screen = device(server, size, host="localhost", script=HUMMING)
    page = screen.open(f"/classroom?deck=mine#key={teacher.key}").page
    screen.tap("Change")
    page.evaluate("window.isRefused = true")
    screen.tap("Record")
    expect(page.get_by_text("did not let Spacetable use the microphone")).to_be_visible()
    page.evaluate("window.isRefused = false")
    screen.tap("Record")
    expect(page.get_by_text("Speak now")).to_be_visible()
    inspect(screen, "classroom-recording")
    screen.tap("Save")
    expect(page.get_by_text("Stop the recording first")).to_be_visible()
    page.wait_for_function("() => microphone.currentTime > 1")
    screen.tap("Stop recording")
    expect(screen.button("Listen")).to_be_visible()
    expect(page.locator(".failure")).to_have_count(0)
    assert not page.evaluate("stream.active")
    inspect(screen, "classroom-recorded")
    screen.tap("Save")
    expect(page.get_by_text("With a recording")).to_be_visible()
    path = f"recordings/{teacher.decks['mine']['cards'][0]['voice']}"
    with wave.open(io.BytesIO(teacher.ask("GET", path).content)) as sound:
        assert any(sound.readframes(sound.getnframes()))

    screen.tap("Change", "Remove the recording", "Save")
    expect(page.get_by_text("With a recording")).to_be_hidden()
    assert teacher.ask("GET", path).status_code == 404


def test_plain_http_has_no_button_to_record_but_plays_her_voice_for_the_card(server, device):
    teacher = with_a_voice(server)
    screen = device(server, script=READS_ALOUD).sit_at(teacher.open_table("Ana", deck="mine"))
    page = screen.page

    def heard():
        """Whether her voice and the device's have read the card, by the time Ana is asked."""
        page.wait_for_function("() => /(her voice|About a).*Ana/.test(said.join(' '))")
        said = " ".join(page.evaluate("said.splice(0)"))
        return "(her voice)" in said, "About a." in said

    do(screen, "roll")
    assert heard() == (True, False)
    screen.tap("Say it again")
    assert heard() == (True, False)
    page.evaluate("window.isBroken = true")
    screen.tap("Say it again")
    assert heard() == (False, True)

    screen.open(f"/classroom?deck=mine#key={teacher.key}").tap("Change")
    expect(page.get_by_text("To record your voice")).to_be_visible()
    expect(screen.button("Record again")).to_have_count(0)
    screen.tap("Listen")
    page.wait_for_function("() => said.includes('(her voice)')")


def test_files_take_a_deck_and_a_locker_to_another_key(server, device, inspect, size):
    old, new = with_a_voice(server), Teacher(server)
    old.enrol(child("ana"))
    screen = device(server, size).open(f"/classroom?deck=mine#key={old.key}")
    page = screen.page
    page.get_by_text("More for this deck").tap()
    inspect(screen, "classroom-deck-file", is_familiar=True)
    deck = saved_by(screen, "Save as a deck file")
    screen.tap("Your key")
    backup = saved_by(screen, "Save a backup")
    assert deck["name"] == "mine.spacetable-deck"

    screen.open(f"/classroom?page=decks#key={new.key}")
    page.get_by_label("Open a deck file").set_input_files(backup)
    expect(page.locator(".failure")).to_contain_text('on the page "Your key"')
    inspect(screen, "classroom-other-file", is_familiar=True)
    page.get_by_label("Open a deck file").set_input_files(deck)
    expect(page.locator(".deck-card img")).to_be_visible()
    screen.tap("Your key")
    page.get_by_label("Restore a backup").set_input_files(backup)
    expect(page.get_by_text("no new decks, 1 new child and no new lessons")).to_be_visible()
    inspect(screen, "classroom-backup")
