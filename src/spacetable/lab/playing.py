"""One game, played and measured. Its result depends on the plan and its number, and on no more."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, cast

from msgspec import Struct

from spacetable.bots.own import BotError, is_own, player
from spacetable.engine import Bot, Move, Record
from spacetable.engine.game import AnyGame
from spacetable.engine.race import RaceBot, RaceGame
from spacetable.engine.randomness import stream
from spacetable.engine.referee import settle_chance
from spacetable.lab.measuring import measure
from spacetable.lab.plan import Plan, Variant
from spacetable.lab.race import Race
from spacetable.lab.words import say
from spacetable.table.log import Seat
from spacetable.table.protocol import Person
from spacetable.table.seating import bot_seat

LONGEST_BOT_NAME = 36


class Result(Struct, frozen=True, kw_only=True):
    number: int
    winners: tuple[int, ...] | None
    """Seats, or None if the game was cut off at the step limit."""
    reason: str
    steps: int
    length: int
    """In turns, or for a race in milliseconds."""
    decisions: int
    """Actions that were chosen from among several."""
    turns_by_seat: tuple[int, ...] | None
    """A race has no turns."""
    lead_changes: int
    is_comeback: bool | None
    """None in a game for one, or in one that keeps no score."""
    counts: dict[str, int]
    labels: dict[str, list[str]]
    record: Record | None

    @property
    def rounds(self) -> int | None:
        """The most turns that any seat had."""
        return max(self.turns_by_seat) if self.turns_by_seat else None

    def share_of(self, seat: int) -> Fraction:
        """Of the win, which its winners divide evenly."""
        winners = self.winners or ()
        return Fraction(1, len(winners)) if seat in winners else Fraction(0)


def play_batch(plan: Plan, numbers: range, keeps_records: bool) -> list[list[Result]]:
    """For each number, that game in each variant."""
    loaded = [(variant, plan.load(variant)) for variant in plan.variants]
    return [
        [_result(plan, variant, game, number, keeps_records) for variant, game in loaded]
        for number in numbers
    ]


def _result(plan: Plan, variant: Variant, game: AnyGame, number: int, keeps_record: bool) -> Result:
    names = [variant.bots[bot] for bot in variant.seating(number)]
    bots = [
        player(name, plan.bot(name), game, plan.seed_of(variant, number, f"seat {seat}"))
        for seat, name in enumerate(names)
    ]
    try:
        moves = _play(game, bots, plan.seed_of(variant, number, "dice"), plan.most_steps)
    except BotError as error:
        reason = say("in_game", number=number, why=str(error))
        if variant.values:
            reason = say("in_variant", label=variant.label, why=reason)
        raise BotError(reason) from error.__cause__

    measured = measure(game, moves)
    outcome, observer = measured.outcome, measured.observer
    return Result(
        number=number,
        winners=outcome.winners if outcome else None,
        reason=outcome.reason if outcome else "truncated",
        steps=len(moves),
        length=measured.length,
        decisions=measured.decisions,
        turns_by_seat=measured.turns_by_seat,
        lead_changes=measured.lead_changes,
        is_comeback=measured.is_comeback,
        counts={name: getattr(observer, name) for name in observer.counts},
        labels={name: getattr(observer, name, []) for name in observer.labels},
        record=Record.of(game, moves, outcome, _names(plan, game, names)) if keeps_record else None,
    )


def _play(game: AnyGame, bots: list[Bot[Any]], seed: int, most_steps: int) -> Sequence[Move]:
    """A game that is cut off still has the chance that follows its last action."""
    dice = stream("chance", seed)
    if isinstance(game, RaceGame):
        return Race(game, cast(list[RaceBot[Any]], bots), dice).run(most_steps)
    state, order = game.new_state(), stream("order", seed)
    moves = [Move(None, chance) for chance in settle_chance(state, dice)]
    while (actors := state.actors) and len(moves) < most_steps:
        seat = order.choice(actors) if len(actors) > 1 else actors[0]
        action = bots[seat].choose(state, seat)
        state.apply(action, seat)
        moves.append(Move(seat, action))
        moves += [Move(None, chance) for chance in settle_chance(state, dice)]
    return moves


def _names(plan: Plan, game: AnyGame, bots: list[str]) -> list[str]:
    """As a table would call them, so that the replay page gives them their faces."""
    seats: list[Seat] = []
    for number, name in enumerate(bots, start=1):
        if is_own(plan.bot(name)):
            seats.append(Seat(f"{name.rpartition(':')[2][:LONGEST_BOT_NAME]} {number}"))
        else:
            seats.append(bot_seat(game, plan.bot(name), Person(), seats))
    return [seat.name or "" for seat in seats]
