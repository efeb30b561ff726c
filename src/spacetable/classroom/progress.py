"""What a child's notes add up to. Every figure is a count, and none is a clinical measure."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from spacetable.classroom.notes import Answer, ChildNotes, GameNotes, Tally
from spacetable.games.emotions.stages import Result

CARDS_IN_A_PERIOD = 10
"""A period takes whole lessons until it has this many of an emotion's cards."""
FEWEST_FOR_A_TREND = 6
"""In each of the two periods."""
SIGNIFICANCE = 0.05
USUAL_CHANCE = 1 / 6
"""Of a guess, in a lesson that kept only its tallies."""
FEWEST_FOR_A_MIX_UP = 2
MIX_UPS_SHOWN = 3

Trend: TypeAlias = Literal["too_few", "unclear", "up", "down"]
Turn: TypeAlias = tuple[str, int]
"""A game's code, and an answer's `seq`."""


class Lesson(Struct, frozen=True):
    """One child's part in one game."""

    code: str
    started_ms: int
    tallies: list[Tally]
    answers: list[Answer]
    comment: str


class Period(Struct, frozen=True):
    first_ms: int
    last_ms: int
    alone: int
    cards: int
    expected: float
    """How many of them a guesser would match."""
    seen_before: int
    """How many of them had come up before while she was there."""


class Guessing(Struct, frozen=True):
    """Of the cards whose chance is known: how many she matched alone, and a guesser would."""

    cards: int
    alone: int
    expected: float


class EmotionProgress(Struct, frozen=True):
    tally: Tally
    said_why: int
    guessing: Guessing
    earlier: Period | None
    """Her first lessons with this emotion. There is none while she has had only one."""
    latest: Period
    trend: Trend


class MixUp(Struct, frozen=True):
    emotion: str
    mistaken_for: str
    times: int


class Progress(Struct, frozen=True):
    lessons: list[Lesson]
    """The oldest first."""
    emotions: list[EmotionProgress]
    guessing: Guessing
    mix_ups: list[MixUp]
    comment: str
    """The latest."""


def notes_of(child_id: str, games: Iterable[GameNotes]) -> list[tuple[GameNotes, ChildNotes]]:
    return [(game, one) for game in games for one in game.children if one.id == child_id]


def progress_of(child_id: str, games: Iterable[GameNotes], from_ms: int = 0) -> Progress:
    """Games before `from_ms` only tell which cards she had seen."""
    attended = notes_of(child_id, games)
    repeats = _repeats({game.code: game for game, _ in attended}.values())
    hers = [(game, notes) for game, notes in attended if game.started_ms >= from_ms]
    lessons = [
        Lesson(g.code, g.started_ms, one.tallies, one.answers, one.comment) for g, one in hers
    ]
    answers = [answer for _, notes in hers for answer in notes.counted]
    emotions = dict.fromkeys(tally.emotion for lesson in lessons for tally in lesson.tallies)
    comments = [lesson.comment for lesson in lessons if lesson.comment]
    return Progress(
        lessons,
        _with_trends([_emotion_progress(one, lessons, answers, repeats) for one in emotions]),
        _guessing(answers),
        _mix_ups(answers),
        comments[-1] if comments else "",
    )


def _repeats(games: Iterable[GameNotes]) -> set[Turn]:
    """The turns, whoever's they were, whose card had come up before."""
    seen: set[str] = set()
    repeats = set()
    for game in games:
        for seq, card in sorted((one.seq, one.card) for c in game.children for one in c.answers):
            if card in seen:
                repeats.add((game.code, seq))
            seen.add(card)
    return repeats


def _emotion_progress(
    emotion: str, lessons: Sequence[Lesson], all_answers: Iterable[Answer], repeats: set[Turn]
) -> EmotionProgress:
    tallies = [(one, t) for one in lessons for t in one.tallies if t.emotion == emotion]
    totals = (sum(getattr(tally, result) for _, tally in tallies) for result in Result)
    answers = [answer for answer in all_answers if answer.emotion == emotion]
    earlier, latest = _first_and_last([_period(*pair, repeats) for pair in tallies])
    return EmotionProgress(
        Tally(emotion, *totals),
        sum(answer.said_why for answer in answers),
        _guessing(answers),
        earlier,
        latest,
        "too_few",
    )


def _period(lesson: Lesson, tally: Tally, repeats: set[Turn]) -> Period:
    counted = filter(None, map(Answer.as_corrected, lesson.answers))
    answers = [one for one in counted if one.emotion == tally.emotion]
    expected = sum(one.chance for one in answers) if answers else tally.cards * USUAL_CHANCE
    seen_before = sum((lesson.code, one.seq) in repeats for one in answers)
    date_ms = lesson.started_ms
    return Period(date_ms, date_ms, tally.alone, tally.cards, expected, seen_before)


def _first_and_last(lessons: Sequence[Period]) -> tuple[Period | None, Period]:
    """The two grow towards each other, the smaller first, and share no lesson."""
    if len(lessons) == 1:
        return None, lessons[0]
    earlier, *between, latest = lessons
    while between and min(earlier.cards, latest.cards) < CARDS_IN_A_PERIOD:
        if earlier.cards < latest.cards:
            earlier = _joined(earlier, between.pop(0))
        else:
            latest = _joined(between.pop(), latest)
    return earlier, latest


def _joined(first: Period, last: Period) -> Period:
    return Period(
        first.first_ms,
        last.last_ms,
        first.alone + last.alone,
        first.cards + last.cards,
        first.expected + last.expected,
        first.seen_before + last.seen_before,
    )


def _with_trends(emotions: Sequence[EmotionProgress]) -> list[EmotionProgress]:
    """By Benjamini and Hochberg's rule, so that more emotions do not mean more false news."""
    periods = {
        place: (one.earlier, one.latest)
        for place, one in enumerate(emotions)
        if one.earlier and min(one.earlier.cards, one.latest.cards) >= FEWEST_FOR_A_TREND
    }
    chances = {place: _chance_of_such_a_gap(*pair) for place, pair in periods.items()}
    ranked = enumerate(sorted(chances.values()), start=1)
    cut_off = max(
        (one for rank, one in ranked if one < SIGNIFICANCE * rank / len(chances)), default=-1
    )
    found = list(emotions)
    for place, pair in periods.items():
        trend = _direction(*pair) if chances[place] <= cut_off else "unclear"
        found[place] = replace(found[place], trend=trend)
    return found


def _direction(earlier: Period, latest: Period) -> Trend:
    return "up" if latest.alone * earlier.cards > earlier.alone * latest.cards else "down"


def _chance_of_such_a_gap(earlier: Period, latest: Period) -> float:
    """Fisher's exact test, two-sided, of the part of a change that guessing does not explain.

    Easier guessing helps a pure guesser most, so a change must be beyond her odds ratio.
    """
    worse, better = (earlier, latest) if _direction(earlier, latest) == "up" else (latest, earlier)
    ratio = max(Fraction(1), _odds_of_a_guess(better) / _odds_of_a_guess(worse))
    misses_of_worse, misses_of_better = worse.cards - worse.alone, better.cards - better.alone
    if better.alone * misses_of_worse <= ratio * worse.alone * misses_of_better:
        return 1
    alone = worse.alone + better.alone
    ways = [
        comb(better.cards, n) * comb(worse.cards, alone - n) * ratio**n for n in range(alone + 1)
    ]
    return float(sum(one for one in ways if one <= ways[better.alone]) / sum(ways))


def _odds_of_a_guess(period: Period) -> Fraction:
    percent = min(max(round(100 * period.expected / period.cards), 1), 99)
    return Fraction(percent, 100 - percent)


def _guessing(answers: Sequence[Answer]) -> Guessing:
    alone = sum(answer.result is Result.ALONE for answer in answers)
    return Guessing(len(answers), alone, round(sum(answer.chance for answer in answers), 1))


def _mix_ups(answers: Iterable[Answer]) -> list[MixUp]:
    pairs = Counter((one.emotion, one.mistaken_for) for one in answers if one.mistaken_for)
    commonest = pairs.most_common(MIX_UPS_SHOWN)
    return [MixUp(*pair, times) for pair, times in commonest if times >= FEWEST_FOR_A_MIX_UP]
