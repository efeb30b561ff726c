"""The review of a race. The odds move with the score, and each throw is held against the best."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from spacetable.coaching.hints import explained, offer_of
from spacetable.coaching.verdicts import (
    Better,
    Cause,
    Moment,
    Point,
    Review,
    Throws,
    chances_in,
    gains,
    largest_swings,
)
from spacetable.engine import Match, Message, Sentence
from spacetable.engine.race import AnyRaceGame, RaceCoach, RaceState, Tempo

DECISIVE_THROWS = 2.0
"""A token was lost by choice if poor keeps cost the loser this many throws in the race for it."""
LEAST_LESSON_THROWS = 0.5


class Throw(NamedTuple):
    step: int
    seat: int
    before: RaceState
    progress: float
    """How many fewer throws the seat needed afterwards. The best play averages one."""
    waste: float


@dataclass
class Heat:
    """The race up to a change in the score."""

    throws: list[Throw]
    events: list[Message]

    def of(self, seat: int) -> list[Throw]:
        return [throw for throw in self.throws if throw.seat == seat]


class RaceReview:
    def __init__(self, match: Match, game: AnyRaceGame, coach: RaceCoach[RaceState]) -> None:
        self._match = match
        self._game = game
        self._coach = coach

    def review(self) -> Review:
        points = [self._point(0, self._game.new_state())]
        whole, swings = Heat([], []), []
        for point, heat in self._heats(points[0]):
            swings.append((points[-1], point, heat))
            points.append(point)
            whole.throws += heat.throws
        turning_points = [self._moment(*swing) for swing in largest_swings(swings)]
        taught = {moment.seat for moment in turning_points if moment.better}
        seats = range(self._game.players)
        slips = (_costliest(whole.of(seat)) for seat in seats if seat not in taught)
        return Review(
            exact=self._coach.is_exact,
            method=self._game.catalogue().word(self._coach.method),
            points=points,
            turning_points=turning_points,
            lessons=[self._lesson(s) for s in slips if s and s.waste >= LEAST_LESSON_THROWS],
            best=[moment for seat in seats if (moment := self._best(swings, seat))],
            throws=[_totals(whole.of(seat)) for seat in seats],
        )

    def _point(self, step: int, state: RaceState) -> Point:
        return Point(step, chances_in(state, self._coach))

    def _heats(self, point: Point) -> Iterator[tuple[Point, Heat]]:
        """Each with the point at its end. The last ends with the record, changed score or not."""
        moves, coach = self._match.moves, self._coach
        state: RaceState = self._game.new_state()
        heat, step = Heat([], []), 0
        while step < len(moves):
            (seat, action, _), start, before = moves[step], step, state.copy()
            assert seat is not None
            heat.events = []
            while step == start or state.chances():
                state.apply(moves[step].action, moves[step].seat, heat.events)
                step += 1
            latest = point
            if self._game.tempo(action) is Tempo.THROW:
                needed = coach.throws_needed(before, seat)
                waste = coach.throws_needed_by(before, seat, action) - needed
                progress = needed - coach.throws_needed(state, seat)
                heat.throws.append(Throw(start, seat, before, progress, max(0, waste)))
            else:
                latest = self._point(step, state)
            if any(abs(gain) > 1e-9 for gain in gains(point, latest)) or step == len(moves):
                point = Point(step, latest.chances)
                yield point, heat
                heat = Heat([], [])

    def _moment(self, before: Point, after: Point, heat: Heat) -> Moment:
        gained, seats = gains(before, after), range(self._game.players)
        winner, loser = max(seats, key=gained.__getitem__), min(seats, key=gained.__getitem__)
        cause = self._cause(_totals(heat.of(winner)), _totals(heat.of(loser)))
        slip = _costliest(heat.of(loser)) if cause == "choice" else None
        seat = winner if self._coach.dice_decide and not slip else loser
        return Moment(
            start=before.step,
            end=after.step,
            seat=seat,
            before=before.chances[seat],
            after=after.chances[seat],
            cause=cause,
            events=self._told(slip, *heat.events),
            better=slip and self._better(slip),
        )

    def _best(self, swings: list[tuple[Point, Point, Heat]], seat: int) -> Moment | None:
        best = max(swings, key=lambda swing: gains(*swing[:2])[seat], default=None)
        if best is None or gains(*best[:2])[seat] <= 0:
            return None
        before, after, heat = best
        chances = before.chances[seat], after.chances[seat]
        told = self._told(None, *heat.events)
        return Moment(before.step, after.step, seat, *chances, "speed", told)

    def _cause(self, winner: Throws, loser: Throws) -> Cause:
        if not self._coach.dice_decide or not winner.taken:
            return "speed"
        if loser.by_choice >= DECISIVE_THROWS:
            return "choice"
        return "speed" if winner.by_luck >= 0 and winner.taken > loser.taken else "luck"

    def _lesson(self, slip: Throw) -> Moment:
        chance = self._coach.win_chances(slip.before)[slip.seat]
        better = self._better(slip)
        return Moment(
            slip.step, slip.step + 1, slip.seat, chance, chance, "choice", self._told(slip), better
        )

    def _told(self, slip: Throw | None, *events: Message) -> list[Sentence]:
        if slip is not None:
            action = self._match.moves[slip.step].action
            events = (self._coach.keep_of(slip.before, slip.seat, action), *events)
        return [self._game.catalogue().word(event, self._match.names) for event in events]

    def _better(self, slip: Throw) -> Better:
        game, state, seat, names = self._game, slip.before, slip.seat, self._match.names
        played = offer_of(game, state, seat, self._match.moves[slip.step].action, names)
        hint = explained(game, state, seat, self._coach.advise(state, seat), names)
        return Better(slip.step, played, hint, throws_saved=slip.waste)


def _costliest(throws: list[Throw]) -> Throw | None:
    return max(throws, key=lambda throw: throw.waste, default=None)


def _totals(throws: list[Throw]) -> Throws:
    """An attempt that was cut short counts for as far as it got, or the mean would flatter."""
    best_mean = sum(throw.progress for throw in throws)
    by_choice = sum(throw.waste for throw in throws)
    return Throws(len(throws), best_mean, by_choice, len(throws) - best_mean - by_choice)
