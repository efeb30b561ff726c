"""What a report may claim."""

import pytest
from scipy.stats import fisher_exact

from spacetable.classroom.notes import ChildNotes, GameNotes, Tally, note_rows
from spacetable.classroom.progress import progress_of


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


def test_an_export_has_the_comment_on_a_lesson_in_which_she_had_no_card():
    children = [
        ChildNotes("A", "a", [], "a", comment="Only watched."),
        ChildNotes("B", "b", [], "b"),
    ]
    _, row = note_rows([GameNotes("C2D6F7", 0, children)], {"a": "A", "b": "B"})
    assert row == ["A", "1970-01-01 00:00", "C2D6F7", "", 0, 0, 0, 0, 0, "Only watched.", "a"]
