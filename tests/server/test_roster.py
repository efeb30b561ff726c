"""A roster, the lessons that it seats, and what their notes add up to."""

import json

import pytest

from tests.support.classroom import Teacher, act, card, child
from tests.support.data_folder import on_disk
from tests.support.server import RemoteTable

LIAMS = child("liam-a", "Liam"), child("liam-b", "Liam", face="cat")


@pytest.fixture
def teacher(server):
    teacher = Teacher(server)
    teacher.save("one", card("a", "sad")).raise_for_status()
    return teacher


def play(table, *turns):
    """Each turn is what is done between the roll and Next."""
    for turn in turns:
        act(table, "roll", *turn.split(", "), "next")
    return table


def tallies(teacher, child_id, **dates):
    emotions = teacher.report(child_id, **dates)["progress"]["emotions"]
    return {one["tally"].pop("emotion"): [*one["tally"].values()] for one in emotions}


def refusal(answer):
    return answer.status_code, answer.json()["error"]


def test_two_liams_at_one_table_keep_their_own_notes_through_a_rename_and_a_rematch(teacher):
    first, _ = teacher.enrol(*LIAMS)
    lesson = play(teacher.open_lesson("liam-a", "liam-b", deck="one"), "answer sad", "reveal")
    assert [seat["name"] for seat in lesson.look()["seats"]] == ["Liam", "Liam 2"]
    teacher.enrol(first | {"nickname": "Big Liam"})
    lesson.post("end", id=1)
    rematch = lesson.post("rematch", id=2).json()["rematch"]
    play(RemoteTable(teacher.server, rematch, lesson.token), "accept")
    assert tallies(teacher, "liam-a") == {"sad": [1, 0, 1, 0]}
    assert tallies(teacher, "liam-b") == {"sad": [0, 0, 0, 1]}
    assert [one["nickname"] for one in teacher.roster] == ["Big Liam", "Liam"]


def test_a_typed_name_is_the_one_child_who_has_it_and_is_refused_if_two_do(teacher):
    teacher.enrol(child("mia"), *LIAMS)
    play(teacher.open_table("MIA", "Ben", deck="one"), "answer sad")
    assert tallies(teacher, "mia") == {"sad": [1, 0, 0, 0]}
    assert [one["nickname"] for one in teacher.roster] == ["Ben", "Liam", "Liam", "Mia"]
    typed = teacher.ask("POST", "tables", json={"seats": [{"name": "liam"}]})
    forgotten = teacher.ask("POST", "notes/forget", json={"name": "Liam"})
    assert refusal(typed) == refusal(forgotten) == (409, "which_child")


def test_a_merged_child_has_both_childrens_notes_groups_and_targets(teacher):
    teacher.enrol(child("a", "Sofia", groups=["Red"]), child("b", "Sofía", targets=["Sad"]))
    play(teacher.open_lesson("b", deck="one"), "reveal")
    still_playing = play(teacher.open_lesson("a", deck="one"), "answer sad")
    for _ in range(2):
        both = teacher.do("POST", "children/a/merge", json={"into": "b"})
    assert (both["nickname"], both["groups"], both["targets"]) == ("Sofía", ["Red"], ["sad"])
    play(still_playing, "accept")
    assert (teacher.roster, tallies(teacher, "b")) == ([both], {"sad": [1, 0, 1, 1]})
    teacher.do("DELETE", "children/b")
    assert (teacher.roster, teacher.notes, still_playing.get().status_code) == ([], [], 404)


def test_a_list_is_saved_whole_or_not_at_all_and_never_over_a_later_change(teacher):
    (ana,) = teacher.enrol(child("ana"))
    assert teacher.enrol(child("ana")) == [ana]
    (renamed,) = teacher.enrol(ana | {"nickname": "Anna"})
    for bad, expected in [
        (ana | {"groups": ["Red"]}, (409, "child_changed")),
        (child("cy", " "), (400, "name_is_empty")),
        (child("cy", revision=1), (404, "unknown_child")),
    ]:
        answer = teacher.ask("POST", "children", json={"children": [child("ben"), bad]})
        assert (refusal(answer), teacher.roster) == (expected, [renamed])
    teacher.do("DELETE", "children/ana")
    assert teacher.ask("POST", "children", json={"children": [child("ana")]}).status_code == 404


def test_another_key_reaches_no_child(teacher):
    teacher.enrol(child("ana"))
    other = Teacher(teacher.server)
    assert other.ask("POST", "children/ana/report").status_code == 404
    assert other.ask("POST", "tables", json={"children": ["ana"]}).status_code == 404
    other.do("DELETE", "children/ana")
    assert (other.roster, len(teacher.roster)) == ([], 1)


def test_six_children_fly_in_three_teams_and_each_answer_is_one_childs(teacher):
    teacher.enrol(*map(child, "abcdef"))
    lesson = teacher.open_lesson(*"abcdef", deck="one")
    seats = lesson.look()["seats"]
    assert [[one["name"] for one in seat["team"]] for seat in seats] == [[*"AD"], [*"BE"], [*"CF"]]
    play(lesson, "answer sad", "reveal", "reveal", "accept", "clue, answer sad", "reveal", "reveal")
    assert [tallies(teacher, one)["sad"] for one in "ade"] == [
        [1, 0, 0, 1],
        [0, 0, 1, 0],
        [0, 1, 0, 0],
    ]


def test_a_deleted_child_leaves_no_name_in_a_team_or_in_a_game_that_was_played_on(own_server):
    teacher = Teacher(own_server)
    teacher.save("one", card("a", "sad"))
    teacher.enrol(*map(child, "abcd"), child("q", "Quillamina", groups=["Red"]))
    lesson = play(teacher.open_lesson(*"abcdq", deck="one"), "answer sad")
    record = lesson.get("/record").json()
    seats = [{"name": name} for name in record["names"]]
    body = {"record": record, "step": len(record["moves"]), "seats": seats}
    own_server.http.post("/api/records/play-on", json=body).raise_for_status()
    teacher.do("POST", f"children/q/lessons/{lesson.code}", json={"comment": "Quillamina sang."})
    assert len(teacher.roster) == 5
    teacher.do("DELETE", "children/q")
    assert b"quillamina" not in on_disk(own_server)
    assert tallies(teacher, "a") == {"sad": [1, 0, 0, 0]}


def test_the_next_lesson_is_dealt_from_the_last_and_no_screen_is_told_why(teacher):
    teacher.save("two", card("a", "sad"), card("b", "sad"), card("c", "proud"))
    teacher.enrol(child("ana", targets=["proud", "calm"]), child("ben"), child("cy"))
    play(teacher.open_lesson("ana", "ben", deck="one"), "answer sad", "reveal")
    options = {"emotions": ["sad", "happy"]}
    lesson = teacher.open_lesson("ana", "ben", deck="two", options=options)
    dealt = lesson.get("/record").json()["options"]
    assert dealt["emotions"] == ["happy", "sad", "proud"]
    assert (dealt["targets"], dealt["missed"], dealt["seen"]) == (
        [["proud"], []],
        [[], ["a"]],
        ["a"],
    )
    assert teacher.open_lesson("cy", deck="two").get("/record").json()["options"]["seen"] == []
    for screen in (lesson, lesson.with_token(None)):
        assert not {"targets", "missed", "seen"} & screen.look()["options"].keys()
        assert '"ana"' not in json.dumps(screen.look())


def test_remarks_outlast_more_play_and_a_correction_can_be_taken_back(teacher):
    teacher.enrol(child("ana"))
    lesson = teacher.open_lesson("ana", deck="one", options={"whys": True})
    play(lesson, "answer happy, answer sad, why", "answer happy, reveal, why, why")
    progress = teacher.report("ana")["progress"]
    assert progress["mix_ups"] == [{"emotion": "sad", "mistaken_for": "happy", "times": 2}]
    assert progress["emotions"][0]["said_why"] == 1
    first, second = (answer["seq"] for answer in progress["lessons"][0]["answers"])

    def remark(**body):
        teacher.do("POST", f"children/ana/lessons/{lesson.code}", json=body)

    slips = {
        first: {"result": "alone", "said_why": True},
        second: {"result": None, "said_why": False},
    }
    remark(comment=" Tired today. ", corrections=slips)
    play(lesson, "accept")
    progress = teacher.report("ana")["progress"]
    assert (progress["comment"], progress["mix_ups"]) == ("Tired today.", [])
    assert teacher.notes == [{"Ana": {"sad": [1, 0, 1, 0]}}]
    remark(corrections={second: None})
    assert tallies(teacher, "ana") == {"sad": [1, 0, 1, 1]}
    assert teacher.report("ana")["progress"]["comment"] == "Tired today."


def test_a_report_keeps_to_its_dates_and_offers_her_missed_card_first(teacher):
    teacher.enrol(child("ana", targets=["angry"]))
    play(teacher.open_lesson("ana", deck="one"), "reveal")
    report = teacher.report("ana")
    started_ms = report["progress"]["lessons"][0]["started_ms"]
    assert tallies(teacher, "ana", from_ms=started_ms, before_ms=started_ms + 1)
    assert not tallies(teacher, "ana", from_ms=started_ms + 1)
    assert not tallies(teacher, "ana", before_ms=started_ms)
    assert [one["emotions"][0] for one in report["for_home"]] == ["sad", "angry", "sad"]
    assert report["progress"]["guessing"] == {"cards": 1, "alone": 0, "expected": 0.5}


@pytest.mark.parametrize(
    ("children", "minutes", "plan"),
    [(1, 15, ("full", 1, True)), (4, 15, ("short", 4, True)), (8, 5, ("short", 4, False))],
)
def test_the_route_is_the_longest_that_fits(teacher, children, minutes, plan):
    answer = teacher.do("POST", "plan", json={"children": children, "minutes": minutes})
    assert (answer["route"], answer["ships"], answer["fits"]) == plan
