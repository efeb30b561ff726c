"""Mission: Emotions! in real Chromium. The tour keeps a picture of each screen."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

import spacetable
from tests.support import emotions
from tests.support.classroom import Teacher, child
from tests.support.device import PHONE, TABLET
from tests.support.emotions_player import control, do, play_to_the_end
from tests.support.presses import hold, tap
from tests.support.staging import stage
from tests.support.voices import SPEECH_SPY, wait_until_said

pytestmark = pytest.mark.browser

CHILDREN = [{"name": "Mia"}, {"avatar": "panda"}, {"avatar": "frog"}, {"avatar": "bunny"}]
LESSON = {"skips": True, "whys": True, "calls_home": True}
CLASS = [
    *("Mia", "Leo", "Sofía", "Liam", "Amara", "Noah", "Zara", "Kai"),
    *("Maximiliana Rose", "Omar", "Ivy", "Ben", "Yuki", "Tom", "Nia", "Eli"),
]
FACES = ["fox", "panda", "frog", "bunny", "owl", "cat", "bear"]
GLIDE_SPY = """
  window.glides = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    if (this.matches(".emotions-fleet [aria-current]")) glides.push(this.textContent);
    return animate.call(this, frames, options);
  };"""


@pytest.fixture
def sit(server, device):
    def sit(position, size=PHONE, **options):
        table = stage(server, CHILDREN[: position.game.players], position)
        screen = device(server, size, **options).sit_at(table)
        screen.remote = table
        return screen

    return sit


def lesson_for(server, count):
    """The first `count` of the class, from a roster, on the short route."""
    teacher, ids = Teacher(server), [f"child-{place}" for place in range(count)]
    teacher.enrol(*(child(*who, face=face) for *who, face in zip(ids, CLASS, cycle(FACES))))
    return teacher.open_lesson(*ids, options={**LESSON, "route": "short"})


def call_home(screen):
    seq = screen.seq
    hold(screen, screen.button("Menu"))
    screen.tap("Call every ship home")
    tap(screen, screen.button("Call them home"))
    screen.expect_change_from(seq)
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


def play_until(table, is_there):
    update = table.look()
    while not is_there(update):
        update = table.play(update=update)


@pytest.mark.parametrize(
    ("ending", "title"),
    [
        ("Everyone lands", "You all made it!"),
        ("First to Earth", "is first to Earth!"),
    ],
)
def test_each_ending_is_played_through_from_the_shelf(server, device, ending, title):
    screen = device(server).with_key().open()
    screen.tap("Mission: Emotions!", "Add a player")
    screen.page.get_by_label("Name for seat 2").fill("Pia")
    screen.page.get_by_text("More options").tap()
    screen.page.get_by_role("radio", name=ending).check()
    screen.page.get_by_role("radio", name="Short route (our addition)").check()
    screen.button("Play", exact=True).tap()
    screen.table.wait_for()
    expect(screen.page.get_by_text("Pia is on square 0 of 15.")).to_be_attached()
    options = server.http.get(f"/api/tables/{screen.code}").json()["options"]
    assert options.items() >= LESSON.items()
    play_to_the_end(screen)
    expect(screen.page.get_by_role("dialog", name=title)).to_be_visible()
    expect(screen.page.locator(".emotions-welcome .ship-token")).to_have_count(2)
    hold(screen, screen.button("Notes for the grown-up"))
    expect(screen.page.get_by_role("region", name="Pia").get_by_role("table")).to_be_visible()


def test_a_card_is_read_aloud_unasked_and_a_miss_brings_a_clue_with_two_faces(sit):
    one_card = emotions.pack(
        cards=[c for c in emotions.pack()["cards"] if c["id"] == "dropped-cone"]
    )
    screen = sit(emotions.position(content=one_card), script=SPEECH_SPY)
    do(screen, "roll")
    do(screen, "answer happy")
    expect(screen.page.locator(".emotions-face")).to_have_count(2)
    do(screen, "answer sad")
    expect(screen.page.locator(".prompt")).to_have_text("Yes, sad! Can you say why?")
    wait_until_said(screen.page, "Zara only had one lick")
    said = " ".join(screen.page.evaluate("said"))
    assert "Zara's ice cream has fallen on the ground. Mia, how does the child feel?" in said


def test_a_double_tap_gives_one_answer(sit):
    screen = sit(emotions.asked(level=1))
    box = screen.page.locator('[data-action="answer happy"]').bounding_box()
    for _ in range(2):
        screen.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        screen.expect_seq(2)
    control(screen, "reveal")
    assert screen.remote.get("/record").json()["moves"][-2][1] == "answer happy"


def test_the_card_comes_by_itself_after_the_flight(sit):
    screen = sit(emotions.position(), motion=True)
    screen.page.locator('[data-action="roll"]').tap()
    expect(screen.button("See the card")).to_be_visible()
    expect(screen.page.locator(".emotions-card")).to_be_visible()
    square = screen.remote.look()["view"]["ships"][0]
    flier = screen.page.locator(".emotions-strip [aria-current]")
    expect(flier).to_have_text(f"Mia is on square {square} of 30.")


def test_one_tap_notes_that_a_child_said_why_and_another_takes_it_back(sit):
    screen = sit(emotions.asked(whys=True))
    expect(screen.button("Said why")).to_have_count(0)
    do(screen, "answer sad")
    for is_noted in (True, False):
        control(screen, "why")
        expect(screen.button("Said why")).to_have_attribute("aria-pressed", str(is_noted).lower())
        assert screen.remote.look()["view"]["said_why"] is is_noted


@pytest.mark.thorough
def test_ships_that_are_called_home_land_one_by_one_after_the_card(sit):
    position = emotions.position(2, ending="first", calls_home=True).turn(4, 2)
    screen = sit(position.play("roll", "die 1", "card dropped-cone"), motion=True, script=GLIDE_SPY)
    call_home(screen)
    expect(screen.page.locator(".emotions-card")).to_contain_text("Zara")
    control(screen, "reveal")
    for name in ("Panda", "Mia"):
        do(screen, "next")
        expect(screen.page.locator(".prompt")).to_contain_text(f"{name}, guess")
        assert screen.page.evaluate("glides.splice(0)") == [f"{name} is on Earth."]
        do(screen, "guess")
    do(screen, "next")
    expect(screen.page.get_by_role("dialog", name="You all made it!")).to_be_visible()


def test_a_team_takes_turns_and_lands_together_and_its_record_replays(server, device):
    table = lesson_for(server, 6)
    play_until(table, lambda update: update["view"]["member"] == 1)
    screen = device(server, motion=True, script=GLIDE_SPY).sit_at(table)
    page = screen.page
    expect(page.locator(".prompt")).to_have_text("Liam, tap the die!")
    expect(page.locator(".emotions-fleet [aria-current]")).to_contain_text("Liam is on square")
    call_home(screen)
    page.wait_for_function("() => glides.includes('Mia and Liam are on Earth.')")
    expect(page.locator(".prompt")).to_contain_text("Mia and Liam, guess")
    play_until(table, lambda update: update["outcome"])
    expect(page.locator(".emotions-welcome .avatar")).to_have_count(6)
    expect(page.locator(".result-words li")).to_contain_text(
        ["Mia", "Liam", "Leo", "Amara", "Sofía", "Noah"]
    )

    record = {"name": "game.json", "mimeType": "", "buffer": table.get("/record").content}
    screen.open("/replay").page.locator("input[type=file]").set_input_files(record)
    moves = spacetable.Record.from_json(record["buffer"]).moves
    choices = [move.action for move in moves if move.seat is not None]
    page.get_by_role("slider").fill(str(choices.index("home")))
    expect(page.locator(".emotions-fleet [aria-current]")).to_contain_text("Mia + Liam")


def test_leaving_and_the_menu_take_a_long_press_and_the_game_ends_kindly(sit):
    screen = sit(emotions.asked())
    for name in ("All games", "Menu"):
        screen.button(name).tap()
        expect(screen.notice).to_contain_text("Press and hold")
    expect(screen.page.get_by_role("dialog")).to_have_count(0)
    hold(screen, screen.button("Menu"))
    screen.tap("End the game")
    tap(screen, screen.button("End the game"))
    result = screen.page.get_by_role("dialog", name="Well flown, everyone!")
    expect(result).to_contain_text("Mia: Took an alien to the stars.")


def test_the_grown_ups_phone_has_the_back_and_the_shared_screen_no_longer_does(
    sit, server, device, inspect
):
    screen = sit(emotions.asked(guide=False, skips=True), TABLET)
    expect(screen.page.get_by_text("We feel low")).to_have_count(0)
    hold(screen, screen.button("Peek"))
    expect(screen.page.get_by_text("We feel low")).to_be_visible()
    hold(screen, screen.button("Menu"))
    screen.tap("Controls on my phone")
    phone = device(server).open(screen.qr_link.removeprefix(screen.origin))
    expect(phone.page.get_by_text("We feel low")).to_be_visible()
    inspect(phone, "emotions-own-phone")
    expect(screen.page.locator(".emotions-controls, .emotions-peek")).to_have_count(0)
    inspect(screen, "emotions-spoken")
    control(phone, "skip")
    expect(screen.page.locator(".emotions-card")).not_to_contain_text("Zara")
    tap(phone, phone.page.locator(".emotions-peek button").first)
    expect(screen.page.locator(".prompt")).to_contain_text("Yes, ")

    ended = screen.page.url
    hold(screen, screen.button("Menu"))
    screen.tap("End", "End", "Play again")
    expect(screen.page).not_to_have_url(ended)
    expect(phone.page).to_have_url(screen.page.url)
    expect(phone.table).to_have_attribute("data-status", "playing")


def test_a_child_plays_a_turn_with_one_key(sit):
    screen = sit(emotions.asked(level=1))
    page = screen.page
    hold(screen, screen.button("Menu"))
    screen.tap("One switch", "Close")
    page.clock.install()
    page.reload()
    screen.table.wait_for()

    def press_when_lit(name):
        expect(page.locator("[data-lit]")).to_have_count(1)
        for _ in range(7):
            if page.locator("[data-lit]").get_attribute("data-scan") == name:
                break
            page.clock.run_for(2000)
        seq = screen.seq
        page.keyboard.press("Space")
        screen.expect_change_from(seq)
        page.clock.run_for(600)

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    for name in ("Ask for a clue", "sad", "Next", "Roll the die"):
        press_when_lit(name)
    moves = [
        action for seat, action, _ in screen.remote.get("/record").json()["moves"] if seat == 0
    ]
    assert moves[1:] == ["clue", "answer sad", "next", "roll"]


def test_tour_of_a_flight(server, device, size, inspect):
    screen = device(server, size)

    def show(name, position):
        screen.sit_at(stage(server, CHILDREN[: position.game.players], position))
        inspect(screen, f"emotions-{name}")

    show("route", emotions.position(4).turn(6, 3, 2, 5, 6, 1, 5, 2, 4))
    show("question", emotions.asked("kicked-tower", level=3, **LESSON))
    for action, name in (("answer happy", "clue"), ("answer angry", "back")):
        do(screen, action)
        inspect(screen, f"emotions-{name}")
    show("guess", emotions.position(2, ending="first").near_earth().play("roll", "die 6"))
    do(screen, "guess")
    inspect(screen, "emotions-finale")
    do(screen, "next")
    screen.button("Play again").wait_for()
    inspect(screen, "emotions-ending")


@pytest.mark.thorough
def test_tour_of_a_class_in_teams(server, device, size, inspect):
    table = lesson_for(server, 15)
    play_until(table, lambda update: update["view"]["member"] == 2)
    screen = device(server, size).sit_at(table)
    inspect(screen, "emotions-teams-route")
    do(screen, "roll")
    control(screen, "reveal")
    control(screen, "why")
    inspect(screen, "emotions-teams-why")
    hold(screen, screen.button("Menu"))
    inspect(screen, "emotions-teams-menu")
    screen.tap("Call every ship home")
    inspect(screen, "emotions-teams-call")
    seq = screen.seq
    tap(screen, screen.button("Call them home"))
    screen.expect_change_from(seq)
    play_until(table, lambda now: (now["view"]["active"], now["view"]["stage"]) == (0, "guessing"))
    expect(screen.page.locator(".prompt")).to_contain_text("Yuki, guess")
    inspect(screen, "emotions-teams-landing")
    play_until(table, lambda update: update["outcome"])
    expect(screen.page.locator(".result-words li")).to_have_count(15)
    inspect(screen, "emotions-teams-ending")
