"""A term with a class in real Chromium: the roster, a lesson, and each child's report."""

import csv
import re
import time
from collections import Counter
from datetime import datetime
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.classroom import Teacher, act, card, child
from tests.support.device import TABLET
from tests.support.shifted_time import ShiftedServer

pytestmark = pytest.mark.browser

GROUPS = {
    "Comets": "Liam\nAva\nNoah\nMia",
    "Meteors": "Liam, Zoë, Omar, Priya",
    "Moons": "1. Sofia\n2. Ben\n3. Kai\n4. Ruby\n",
    "Planets": "Hugo\tIsla\tJin\tNia",
    "Rockets": "Eli, Freya, Gus, <b>Bo</b>",
    "Stars": "Tariq, Uma, Vik, Wren, ava",
}
EMOTIONS = ["happy", "sad", "angry", "scared", "surprised", "disgusted", "proud", "embarrassed"]
AUCKLAND = {"timezone_id": "Pacific/Auckland", "locale": "en-US"}
COUNT_PRINTS = "prints = 0; print = () => { prints += 1 }"


@pytest.fixture(scope="module")
def dated_server(tmp_path_factory):
    with ShiftedServer(tmp_path_factory.mktemp("dated")) as server:
        yield server


def visit(screen, teacher, query=""):
    return screen.open(f"/classroom{query}#key={teacher.key}")


def save(screen, button="Save"):
    # A tap that falls where the dialog was opened would be taken for half of a double tap.
    screen.button(button).press("Enter")
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


def print_with(screen, button):
    before = screen.page.evaluate("prints")
    screen.tap(button)
    screen.page.wait_for_function("(before) => prints > before", arg=before)


def teach(teacher, child_id, when, results, deck, emotions):
    """Play a card for each result, and give the (emotion, result) of each. A ship meets five."""
    teacher.server.set_date(datetime.fromisoformat(when).timestamp() - time.time())
    table = teacher.open_lesson(child_id, deck=deck, options={"emotions": emotions, "whys": True})
    played = []
    for result in results:
        (felt,) = act(table, "roll").look()["view"]["card"]["back"]["emotions"]
        miss = f"answer {next(one for one in emotions if one != felt)}"
        ways = {
            "alone": [f"answer {felt}", "why"],
            "with_clue": [miss, f"answer {felt}"],
            "accepted": ["accept"],
            "shown": ["reveal"],
        }
        act(table, *ways[result], "next")
        played.append((felt, result))
    return played


def test_six_groups_are_entered_once_and_one_is_playing_in_three_taps(
    server, device, inspect, size
):
    teacher = Teacher(server)
    screen = visit(device(server, size), teacher)
    page = screen.page
    screen.button("Add a group").wait_for()
    inspect(screen, "roster-empty", is_familiar=True)
    for name, nicknames in GROUPS.items():
        screen.tap("Add a group")
        page.get_by_label("Group's name").fill(name)
        page.get_by_label("Nicknames").fill(nicknames)
        if name == "Meteors":
            screen.button("Save").press("Enter")
            expect(page.locator(".failure")).to_contain_text("whether Liam is the same child")
            page.get_by_role("radio", name="Another child").check()
            inspect(screen, "roster-group")
        if name == "Stars":
            page.get_by_role("radio", name="The same child: Ava").check()
        save(screen)
    expect(page.get_by_text("Print its recovery card")).to_be_visible()
    inspect(screen, "roster")
    roster = teacher.roster
    liams = [one for one in roster if one["nickname"] == "Liam"]
    assert (len(roster), len({one["face"] for one in liams})) == (24, 2)
    assert [one["groups"] for one in roster if one["nickname"] == "Ava"] == [["Comets", "Stars"]]
    assert len({(one["groups"][0], one["face"]) for one in roster}) == 24
    expect(screen.button("<b>Bo</b>")).to_be_visible()

    screen.tap("Start a lesson: Stars")
    page.get_by_role("radio", name="5", exact=True).check()
    expect(page.locator(".lesson-plan")).to_contain_text(re.compile("3 teams.*call the ships home"))
    inspect(screen, "lesson-teams")
    page.get_by_role("radio", name="15").check()
    screen.tap("Close")

    screen.tap("Start a lesson: Meteors")
    page.get_by_role("checkbox", name="Omar").tap()
    expect(page.get_by_role("checkbox", name="Omar")).to_have_accessible_name(re.compile("Away"))
    expect(page.locator(".lesson-plan")).to_contain_text("The short route")
    inspect(screen, "lesson", is_familiar=True)
    screen.tap("Play")
    screen.table.wait_for()
    (game,) = teacher.do("GET", "notes")
    here = [one for one in roster if one["groups"] == ["Meteors"] and one["nickname"] != "Omar"]
    assert {one["id"] for one in game["children"]} == {one["id"] for one in here}
    route = server.http.get(f"/api/tables/{screen.code}").json()["view"]["route"]
    assert route != teacher.do("GET")["parts"]["route"]
    assert "Liam" not in page.evaluate("JSON.stringify([{ ...localStorage }, history.state])")


def test_children_are_merged_renamed_printed_exported_and_deleted(server, device, inspect, printed):
    teacher = Teacher(server)
    teacher.enrol(child("a", "Sofía", groups=["Moons"]), child("b", "Ben", groups=["Moons"]))
    act(teacher.open_lesson("a", "b"), "roll", "accept", "next", "roll", "reveal")
    act(teacher.open_table("Sofia"), "roll", "reveal")
    screen = visit(device(server, TABLET, script=COUNT_PRINTS), teacher)
    page = screen.page
    expect(page.get_by_role("region", name="In no group")).to_contain_text("Sofia")
    inspect(screen, "roster-pair", is_familiar=True)
    screen.tap("Merge them")
    page.get_by_role("radio", name="Sofía").check()
    inspect(screen, "roster-merge")
    save(screen, "Merge for good")
    screen.tap("Change Moons")
    page.get_by_label("Group's name").fill("Suns")
    save(screen)
    assert [(one["id"], one["groups"]) for one in teacher.roster] == [
        ("b", ["Suns"]),
        ("a", ["Suns"]),
    ]
    page.get_by_text("everyone's notes").tap()
    print_with(screen, "Print all")
    everyone = "".join(sheet.extract_text() for sheet in printed(screen, "all-notes"))
    assert ("Sofía" in everyone, "Ben" in everyone) == (True, True)

    screen.tap("Sofía")
    expect(page.get_by_role("article")).to_contain_text("2 lessons")
    screen.tap("Change")
    page.get_by_label("Nickname").fill("Sofi")
    page.get_by_role("checkbox", name="scared").check()
    inspect(screen, "child")
    save(screen)
    expect(page.get_by_text("Target: scared")).to_be_visible()
    print_with(screen, "Print the notes")
    (hers,) = (sheet.extract_text() for sheet in printed(screen, "notes"))
    assert ("Notes on Sofi" in hers, "Ben" in hers, "at home" in hers) == (True, False, False)
    with page.expect_download() as download:
        screen.tap("Export as CSV")
    rows = download.value.path().read_text("utf-8-sig").splitlines()[1:]
    assert [row[0] for row in csv.reader(rows)] == ["Sofi", "Sofi"]

    screen.tap("Change", "Delete", "Delete this child")
    expect(page.locator(".group-card li bdi")).to_have_text(["Ben"])
    assert [list(game) for game in teacher.notes] == [["Ben"]]

    screen.open().tap("Mission: Emotions!")
    name, note = (
        page.get_by_role("dialog").get_by_role("textbox").first,
        page.locator(".known-names"),
    )
    name.fill(" ben")
    expect(note).to_contain_text("added to your notes on Ben")
    inspect(screen, "known-name")
    name.fill("Benno")
    expect(note).to_be_empty()


def test_a_report_agrees_with_a_tally_kept_beside_it(dated_server, device, inspect, size):
    teacher = Teacher(dated_server)
    teacher.enrol(child("mia", targets=["scared"]))
    teacher.save("dark", *(card(name, "scared") for name in "abcde"))
    teacher.save("mixed", card("f", "sad"), card("g", "angry"))
    term = {
        "2025-09-03T09:00+12:00": ["alone", "with_clue", "with_clue", "shown", "shown"],
        "2025-09-17T09:00+12:00": ["with_clue", "alone", "accepted", "shown", "shown"],
        "2025-12-02T09:00+13:00": ["alone", "alone", "alone", "alone", "with_clue"],
        "2025-12-16T09:00+13:00": ["shown", "alone", "alone", "alone", "alone"],
    }
    tally = Counter()
    for when, results in term.items():
        tally.update(teach(teacher, "mia", when, results, "dark", ["sad", "scared"]))
    results = ["alone", "accepted", "alone", "shown", "alone"]
    teacher.enrol({**teacher.roster[0], "targets": []})
    tally.update(
        teach(teacher, "mia", "2025-10-01T09:00+13:00", results, "mixed", ["sad", "angry"])
    )
    screen = visit(device(dated_server, size, **AUCKLAND), teacher, "?child=mia")
    page, report = screen.page, screen.page.get_by_role("article", name="Report for home")

    def expect_the_tally():
        for emotion in ("scared", "sad", "angry"):
            counts = [tally[emotion, one] for one in ("alone", "with_clue", "accepted", "shown")]
            row = page.get_by_role("row", name=emotion)
            expect(row.get_by_role("cell")).to_have_text(list(map(str, counts)))
            line = report.get_by_role("listitem").filter(has_text=f"{emotion}:")
            expect(line).to_contain_text(f"In all, {counts[0]} of {sum(counts)};")

    expect_the_tally()
    expect(report).to_contain_text(
        re.compile(r"scared: 2 of 10 alone \(Sep\s3\W+17\), then 8 of 10 \(Dec\s2\W+16\)")
    )
    expect(report).to_contain_text(
        "about 10. A step forward, though 10 of the later cards had come up before."
    )
    expect(report).to_contain_text('"sad" for "scared" 4 times')
    expect(report).to_contain_text("said why 13 times")
    inspect(screen, "progress")

    screen.tap("Dec 16")
    page.get_by_label("Comment").fill("Mia <3 the dog card.")
    page.get_by_label("How it ended").nth(1).select_option(label="With a clue")
    page.get_by_label("How it ended").nth(2).select_option(label="Do not count it")
    page.get_by_label("Said why").nth(3).uncheck()
    inspect(screen, "progress-lesson")
    save(screen)
    tally.update({("scared", "alone"): -2, ("scared", "with_clue"): 1})
    expect_the_tally()
    for words in ("then 6 of 9", "No clear change", "said why 11 times", "Mia <3 the dog card."):
        expect(report).to_contain_text(words)
    expect(report).not_to_contain_text("step forward")

    # By UTC, each of these lessons was on the day before.
    page.get_by_label("First day").fill("2025-09-17")
    page.get_by_label("Last day").fill("2025-12-01")
    expect(report).to_contain_text("2 lessons")
    expect(report).to_contain_text("scared: 1 of 5 alone (Sep 17)")


OTHER_REPORTS = [(80, ""), *product((80, 500), ("es", "fr", "de", "ar"))]


@pytest.mark.parametrize(
    ("story_letters", "language"),
    [(500, ""), *(pytest.param(*one, marks=pytest.mark.thorough) for one in OTHER_REPORTS)],
)
def test_the_fullest_report_prints_on_one_page(
    dated_server, device, printed, story_letters, language
):
    teacher = Teacher(dated_server)
    teacher.enrol(child("max", "Maximiliana Wolfeschlegelstein-Bergdorff", language=language))
    story = "The tower of blocks wobbles, and then it falls down. " * 10
    teacher.save(
        "all", *(card(one, one, situation=f"{one} {story}"[:story_letters]) for one in EMOTIONS)
    )
    for when in ("2024-11-28T12:00Z", "2025-02-20T12:00Z"):
        for pair in zip(EMOTIONS[::2], EMOTIONS[1::2], strict=True):
            teach(
                teacher,
                "max",
                when,
                ["alone", "accepted", "shown", "with_clue", "with_clue"],
                "all",
                pair,
            )
    screen = visit(device(dated_server, TABLET, script=COUNT_PRINTS), teacher, "?child=max")
    screen.tap("Write a comment")
    screen.page.get_by_label("Comment").fill("Wow, Max made MUCH headway.\n" * 30)
    expect(screen.page.get_by_text("0 letters are left")).to_be_visible()
    save(screen)
    expect(screen.page.locator(f".parent-report:lang({language or 'en'})")).to_be_visible()
    print_with(screen, "Print the report")
    for paper in ("A4", "Letter"):
        (sheet,) = printed(screen, f"report-{story_letters}-{paper}", format=paper)
        if language:
            continue
        text = " ".join(sheet.extract_text().split())
        assert (text.count("In all"), text.count("Perhaps")) == (8, 3)
        assert all(
            words in text for words in ("headway", "mix up", "wobbles", "clinical instrument")
        )


@pytest.mark.thorough
def test_one_of_300_children_is_found_and_no_more_than_16_play(server, device, inspect):
    teacher = Teacher(server)
    groups = [[f"Group {number // 5}"] if number < 280 else [] for number in range(300)]
    teacher.enrol(*(child(f"kid-{number}", groups=hers) for number, hers in enumerate(groups)))
    screen = visit(device(server, TABLET), teacher)
    screen.page.get_by_label("Find a child").fill("kid 299")
    expect(screen.page.locator(".group-card li bdi")).to_have_text(["Kid-299"])
    inspect(screen, "roster-search")
    screen.tap("Start a lesson: In no group")
    boxes = screen.page.get_by_role("checkbox", name="Kid")
    for place in range(17):
        boxes.nth(place).check()
    expect(screen.button("Play")).to_be_disabled()
    boxes.first.uncheck()
    inspect(screen, "lesson-sixteen")
    screen.tap("Play")
    screen.table.wait_for()
    assert [len(game) for game in teacher.notes] == [16]
