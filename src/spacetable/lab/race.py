"""A race between bots on a virtual clock, by the timing of a table that has no lag.

A table waits with asyncio and stores every move, which takes ten times as long as the game itself.
This keeps only its timing. A test holds the two to the same moves at the same milliseconds.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import Any

from spacetable.engine import Move
from spacetable.engine.race import AnyRaceGame, RaceBot, RaceState, Tempo
from spacetable.engine.referee import settle_chance
from spacetable.table.log import Settings
from spacetable.table.race.bots import RECOVERY_MS

THROW, COUNTDOWN, CONTEST = Tempo.THROW, Tempo.COUNTDOWN, Tempo.CONTEST
HOLD_MS = 1
"""For which a table holds a contested action, when nobody lags."""


@dataclass(slots=True)
class Hand:
    """One bot's part in the race."""

    seat: int
    bot: RaceBot[Any]
    cue: tuple[int | None, list[str]] = (None, [])
    intent: tuple[str, int] | None = None
    """An action, and when the hand will get to it."""
    plans: int = 0
    """Counts them, so that one which has been replaced is known when its time comes."""
    unanswered: list[Tempo] = field(default_factory=list)
    in_the_air: tuple[str, int | None] | None = None
    """A throw, and its round."""


class Race:
    def __init__(self, game: AnyRaceGame, bots: Sequence[RaceBot[Any]], dice: Random) -> None:
        self._game = game
        self._dice = dice
        self._settings = Settings()
        self._state: RaceState = game.new_state()
        self._hands = [Hand(seat, bot) for seat, bot in enumerate(bots)]
        self._moves: list[Move] = []
        self._now_ms = 0
        self._agenda: list[tuple[int, float, int, Callable[..., None], tuple[Any, ...]]] = []
        self._order = count()
        self._is_counting_down = False

    def run(self, most_steps: int) -> list[Move]:
        self._settle_chance()
        while self._state.outcome is None and len(self._moves) < most_steps:
            self._now_ms, _, _, happen, arguments = heappop(self._agenda)
            happen(*arguments)
        return self._moves

    def _at(self, ms: int, happen: Callable[..., None], *arguments: Any, lot: float = 0) -> None:
        heappush(self._agenda, (ms, lot, next(self._order), happen, arguments))

    def _settle_chance(self) -> None:
        drawn = settle_chance(self._state, self._dice)
        self._moves += [Move(None, chance, self._now_ms) for chance in drawn]
        self._notice()

    # The bots' side

    def _notice(self) -> None:
        """Rivals' throws do not distract a bot. A change in what it may do does."""
        state = self._state
        for hand in self._hands:
            cue = state.round, state.legal(hand.seat)
            if cue != hand.cue:
                if cue[0] != hand.cue[0] or not cue[1]:
                    hand.intent = None
                hand.cue = cue
                self._plan(hand, state)

    def _plan(self, hand: Hand, state: RaceState) -> None:
        hand.plans += 1
        if not hand.cue[1]:
            return
        action = hand.bot.choose(state, hand.seat)
        if (tempo := self._game.tempo(action)) in hand.unanswered:
            return
        if hand.intent is None or hand.intent[0] != action:
            hand.intent = action, self._now_ms + hand.bot.reaction_ms(state, hand.seat, action)
        self._at(max(hand.intent[1], self._now_ms), self._send, hand, hand.plans, action, tempo)

    def _answer(self, hand: Hand, tempo: Tempo) -> None:
        hand.unanswered.remove(tempo)
        self._plan(hand, self._state)

    def _refuse(self, hand: Hand, tempo: Tempo) -> None:
        self._at(self._now_ms + RECOVERY_MS, self._answer, hand, tempo)

    def _reach_for_the_dice(self, hand: Hand, claim: str) -> None:
        """The throw after one's own call need not wait for the answer."""
        ahead = self._state.after(claim, hand.seat)
        if {self._game.tempo(action) for action in ahead.legal(hand.seat)} == {THROW}:
            self._plan(hand, ahead)

    # The table's side

    def _send(self, hand: Hand, plan: int, action: str, tempo: Tempo) -> None:
        if plan != hand.plans:
            return
        hand.intent = None
        hand.unanswered.append(tempo)
        now_ms, settings = self._now_ms, self._settings
        if tempo is THROW:
            hand.in_the_air = action, self._state.round
            self._at(now_ms + settings.tumble_ms, self._land, hand, hand.in_the_air)
        elif tempo is CONTEST:
            self._reach_for_the_dice(hand, action)
            self._at(now_ms + HOLD_MS, self._commit, hand, action, tempo, lot=self._dice.random())
        elif tempo is not COUNTDOWN:
            self._commit(hand, action, tempo)
        elif self._is_counting_down:
            self._refuse(hand, tempo)
        else:
            self._is_counting_down = True
            self._at(now_ms + settings.countdown_ms, self._open_round, hand, action)

    def _land(self, hand: Hand, throw: tuple[str, int | None]) -> None:
        if throw is hand.in_the_air:
            hand.in_the_air = None
            self._commit(hand, throw[0], THROW)

    def _open_round(self, hand: Hand, action: str) -> None:
        self._is_counting_down = False
        self._commit(hand, action, COUNTDOWN)

    def _commit(self, hand: Hand, action: str, tempo: Tempo) -> None:
        state, now_ms = self._state, self._now_ms
        if action not in hand.cue[1]:
            self._refuse(hand, tempo)
            return
        state.apply(action, hand.seat)
        self._moves.append(Move(hand.seat, action, now_ms))
        self._settle_chance()
        for other in self._hands:
            throw = other.in_the_air
            if throw and (throw[1] != other.cue[0] or throw[0] not in other.cue[1]):
                other.in_the_air = None
                self._refuse(other, THROW)
        self._answer(hand, tempo)
