"""What a report may claim."""

import pytest
from scipy.stats import binom, fisher_exact

from spacetable.classroom.notes import Answer, ChildNotes, GameNotes, Tally, note_rows
from spacetable.classroom.progress import progress_of
from spacetable.games.emotions.stages import Result


def scared(*lessons):
    """Each lesson is how many she matched alone, of how many cards."""
    games = [
        GameNotes(
            "C2D6F7", day, [ChildNotes("A", "a", [Tally("scared", alone, 0, 0, of - alone)], "a")]
        )
        for day, (alone, of) in enumerate(lessons)
    ]
    return progress_of("a", games).emotions[0]


def test_her_first_and_last_lessons_are_compared_and_share_none():
    found = scared((1, 5), (1, 5), (2, 4), (4, 5), (4, 5))
    assert (found.earlier.alone, found.earlier.cards, found.earlier.last_ms) == (2, 10, 1)
    assert (found.latest.alone, found.latest.cards, found.latest.first_ms) == (8, 10, 3)
    assert (found.trend, found.tally.alone, found.tally.cards) == ("up", 12, 24)


@pytest.mark.parametrize("lessons", [[(9, 20)], [(0, 5), (5, 5)], [(0, 30), (3, 3)]])
def test_a_handful_of_cards_or_one_lesson_shows_no_trend(lessons):
    assert scared(*lessons).trend == "too_few"


def test_a_trend_is_claimed_exactly_when_fishers_test_finds_one():
    for before in range(11):
        for after in range(8):
            is_clear = fisher_exact([[before, 10 - before], [after, 7 - after]]).pvalue < 0.05
            direction = "up" if after / 7 > before / 10 else "down"
            assert scared((before, 10), (after, 7)).trend == (direction if is_clear else "unclear")


@pytest.mark.parametrize(
    ("changes", "trends"),
    [
        ([(8, 2), (5, 5), (5, 6)], ["unclear"] * 3),
        ([(9, 1), (5, 5), (5, 6)], ["down", "unclear", "unclear"]),
        ([(8, 2), (2, 8), (5, 6)], ["down", "up", "unclear"]),
    ],
)
def test_among_several_emotions_a_lone_change_must_be_clearer(changes, trends):
    games = []
    for day, counts in enumerate(zip(*changes, strict=True)):
        tallies = [Tally(str(at), alone, 0, 0, 10 - alone) for at, alone in enumerate(counts)]
        games.append(GameNotes("C2D6F7", day, [ChildNotes("A", "a", tallies, "a")]))
    assert [one.trend for one in progress_of("a", games).emotions] == trends


def lesson(day, alone, chance=1 / 6, deck=None, child="a"):
    """Of ten cards, which are new unless they are those of an earlier day's `deck`."""
    results = [Result.ALONE] * alone + [Result.SHOWN] * (10 - alone)
    answers = [Answer(n, f"{deck or day} {n}", "sad", one, chance) for n, one in enumerate(results)]
    notes = ChildNotes(child, child, [], child).with_answers(answers)
    return GameNotes(f"C2D6F{day}", day, [notes])


def trend_of(*games):
    return progress_of("a", games).emotions[0].trend


@pytest.mark.parametrize("knows", [0, 0.3, 0.7])
@pytest.mark.parametrize("chances", [(1 / 8, 1 / 2), (1 / 2, 1 / 8), (1 / 4, 1 / 8), (1 / 6, 1)])
def test_a_child_who_has_not_changed_seldom_gets_a_trend_when_guessing_has(knows, chances):
    first, last = (binom(10, knows + (1 - knows) * one).pmf(range(11)) for one in chances)
    named = sum(
        first[before] * last[after]
        for before in range(11)
        for after in range(11)
        if trend_of(lesson(1, before, chances[0]), lesson(2, after, chances[1])) != "unclear"
    )
    assert named < 0.05


def test_a_change_is_named_if_guessing_does_not_explain_it():
    assert trend_of(lesson(1, 1, 1 / 8), lesson(2, 7, 1 / 2)) == "unclear"
    assert trend_of(lesson(1, 1, 1 / 2), lesson(2, 7, 1 / 8)) == "up"
    assert trend_of(lesson(1, 1, 1 / 8), lesson(2, 10, 1 / 2)) == "up"
    assert trend_of(lesson(1, 7, 1 / 2), lesson(2, 1, 1 / 8)) == "unclear"


def test_cards_that_she_had_seen_are_counted_whoever_had_them_and_whenever():
    watched = lesson(1, 2, child="b")
    watched.children.append(ChildNotes("a", "a", [], "a"))
    games = [watched, lesson(2, 2), lesson(3, 9, deck=1)]
    (sad,) = progress_of("a", games, from_ms=2).emotions
    assert (sad.earlier.seen_before, sad.latest.seen_before) == (0, 10)
    away = [lesson(1, 2, child="b"), *games[1:]]
    assert progress_of("a", away).emotions[0].latest.seen_before == 0


def test_an_export_has_the_comment_on_a_lesson_in_which_she_had_no_card():
    children = [
        ChildNotes("A", "a", [], "a", comment="Only watched."),
        ChildNotes("B", "b", [], "b"),
    ]
    _, row = note_rows([GameNotes("C2D6F7", 0, children)], {"a": "A", "b": "B"})
    assert row == ["A", "1970-01-01 00:00", "C2D6F7", "", 0, 0, 0, 0, 0, "Only watched.", "a"]
