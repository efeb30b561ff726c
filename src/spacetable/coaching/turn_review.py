"""The review of a game with turns, in which luck and choices take it in turns to move the odds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from typing import TypeAlias

from spacetable.coaching.hints import explained, offer_of
from spacetable.coaching.verdicts import (
    Better,
    Cause,
    Moment,
    Point,
    Review,
    chances_in,
    gains,
    largest_swings,
)
from spacetable.engine import Coach, Match, Message, Sentence, State

LOOKED_AT_CLOSELY = 500
LOOKED_AT_BRIEFLY = 100
"""Spans: the last ones, and a sample of any before them. So the thinking is bounded."""
LEAST_GAIN = 0.02
"""A move is not called better for less than this, unless the figures are exact."""


@dataclass
class Span:
    """One seat's run of choices, or else chance with the forced actions that led to it."""

    start: int
    before: State
    seat: int
    is_choice: bool
    actions: list[str] = field(default_factory=list)
    events: list[Message] = field(default_factory=list)


Swing: TypeAlias = tuple[Point, Point, Span]


class TurnReview:
    def __init__(self, match: Match, coach: Coach[State]) -> None:
        self._match = match
        self._coach = coach

    def review(self) -> Review:
        match, spans = self._match, list(_spans(self._match))
        early, late = spans[:-LOOKED_AT_CLOSELY], spans[-LOOKED_AT_CLOSELY:]
        sample = early[:: len(early) // LOOKED_AT_BRIEFLY + 1]
        points = [self._point(span.start, span.before) for span in (*sample, *late)]
        points.append(self._point(len(match.moves), match.state))
        ends = pairwise(points[len(sample) :])
        swings = [(before, after, span) for (before, after), span in zip(ends, late, strict=True)]
        turning_points = [self._moment(*swing) for swing in largest_swings(swings)]
        return Review(
            exact=self._coach.is_exact,
            method=match.game.catalogue().word(self._coach.method),
            points=points,
            turning_points=turning_points,
            lessons=list(self._lessons(swings, turning_points)),
            best=list(self._best(swings)),
            close_from=late[0].start if early else 0,
        )

    def _point(self, step: int, state: State) -> Point:
        return Point(step, chances_in(state, self._coach))

    def _lessons(self, swings: list[Swing], turning_points: list[Moment]) -> Iterator[Moment]:
        taught = {moment.better.hint.offer.seat for moment in turning_points if moment.better}
        for seat in sorted(set(range(self._match.game.players)) - taught):
            choices = [swing for swing in swings if swing[2].is_choice and swing[2].seat == seat]
            if choices:
                moment = self._moment(*min(choices, key=lambda swing: gains(*swing[:2])[seat]))
                if moment.better:
                    yield moment

    def _best(self, swings: list[Swing]) -> Iterator[Moment]:
        for seat in range(self._match.game.players):
            own = [(self._merit(*swing), swing) for swing in swings if swing[2].seat == seat]
            if praised := [(merit, swing) for merit, swing in own if merit]:
                before, after, span = max(praised, key=lambda pair: pair[0])[1]
                cause: Cause = "choice" if span.is_choice else "luck"
                chances = before.chances[seat], after.chances[seat]
                yield Moment(before.step, after.step, seat, *chances, cause, self._told(span))

    def _merit(self, before: Point, after: Point, span: Span) -> tuple[float, ...]:
        """Choices that scored come first, then other choices, then luck. Empty if it did harm."""
        gain = round(gains(before, after)[span.seat], 6)
        if not span.is_choice:
            return (0, gain, before.step) if gain > 0 else ()
        end = reduce(
            lambda state, action: state.after(action, span.seat), span.actions, span.before
        )
        was, now = map(self._match.game.observer_type().scores, (span.before, end))
        if not self._coach.is_exact and now and now[span.seat] > was[span.seat]:
            return 2, gain, before.step
        # Where the figures are exact, the best choice there is gains nothing.
        return (1, gain, before.step) if gain >= 0 else ()

    def _told(self, span: Span) -> list[Sentence]:
        match = self._match
        return [match.game.catalogue().word(event, match.names) for event in span.events]

    def _moment(self, before: Point, after: Point, span: Span) -> Moment:
        seat, gained = span.seat, gains(before, after)
        # It is told from the mover's side, unless it meant far more to somebody else.
        most = max(range(len(gained)), key=lambda other: abs(gained[other]))
        told = seat if 2 * abs(gained[seat]) >= abs(gained[most]) else most
        is_slip = span.is_choice and gained[seat] < 0
        return Moment(
            start=before.step,
            end=after.step,
            seat=told,
            before=before.chances[told],
            after=after.chances[told],
            cause="choice" if span.is_choice else "luck",
            events=self._told(span),
            better=self._better(span, after.chances[seat]) if is_slip else None,
        )

    def _better(self, span: Span, chance_as_played: float) -> Better | None:
        """The expert's turn from where it would first have differed, if that does better."""
        game, names, coach, seat = self._match.game, self._match.names, self._coach, span.seat
        state = span.before
        for step, played in enumerate(span.actions, start=span.start):
            if coach.advise(state, seat) == played:
                state = state.after(played, seat)
                continue
            actions, states = zip(*coach.rest_of_turn(state, seat), strict=True)
            chance = chances_in(states[-1], coach)[seat]
            if chance - chance_as_played < (1e-6 if coach.is_exact else LEAST_GAIN):
                return None
            rest = zip(states, actions[1:], strict=False)
            later = [offer_of(game, at, seat, action, names) for at, action in rest]
            hint = explained(game, state, seat, actions[0], names)
            return Better(step, offer_of(game, state, seat, played, names), hint, later, chance)
        return None


def _spans(match: Match) -> Iterator[Span]:
    """From the end of the set-up on."""
    state = match.game.new_state()
    span: Span | None = None
    after_chance = False
    for step, (seat, action, _) in enumerate(match.moves):
        is_choice = seat is not None and len(state.legal(seat)) > 1
        if seat is None:
            is_new = span is not None and span.is_choice
        else:
            is_new = after_chance or not span or (span.seat, span.is_choice) != (seat, is_choice)
        if is_new:
            if span:
                yield span
            mover = span.seat if span and seat is None else seat
            span = Span(step, state.copy(), mover or 0, is_choice)
        if span:
            span.actions.append(action)
        state.apply(action, seat, span.events if span else None)
        after_chance = seat is None
    if span:
        yield span
