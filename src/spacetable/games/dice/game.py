"""A dice game, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import ClassVar

from spacetable.engine import Message, Offer, Pack
from spacetable.engine.game import Solved
from spacetable.engine.race import RaceGame, Tempo
from spacetable.games.dice.bots import ExpertDiceBot, GentleDiceBot, RandomDiceBot, SteadyDiceBot
from spacetable.games.dice.ladder import LADDER
from spacetable.games.dice.observer import DiceObserver
from spacetable.games.dice.odds import ThrowOdds, throws_needed
from spacetable.games.dice.rules import BLANK, CALL, NUMBERS, THROW_ALL, THROWS, DiceStateT

_THROW_OFFERS = {
    action: Offer(
        action,
        Message("offer.roll", {"dice": [position + 1 for position in thrown]}),
        piece=action.split()[0],
        target=action.partition(" ")[2] or None,
    )
    for action, thrown in THROWS.items()
}


class DiceGame(RaceGame[DiceStateT, Pack]):
    pack_type = Pack
    bots = MappingProxyType(
        {
            "random": RandomDiceBot,
            "gentle": GentleDiceBot,
            "steady": SteadyDiceBot,
            "expert": ExpertDiceBot,
            **LADDER,
        }
    )
    observer_type = DiceObserver
    figures_type = ThrowOdds
    tempos: ClassVar[Mapping[str, Tempo]]
    """The game's actions besides the throws."""

    @property
    def numbers_wanted(self) -> Sequence[int]:
        """How many numbers would do, for each four of a kind on the way to the game's goal."""
        return [len(NUMBERS)]

    def solve(self) -> Solved:
        by_wanted = [throws_needed(BLANK, NUMBERS[:count]) for count in NUMBERS]
        odds = ThrowOdds(sum(by_wanted[count - 1] for count in self.numbers_wanted), by_wanted)
        say = self.catalogue().say
        return Solved(odds, say("solved", goal=say("goal"), throws=f"{odds.throws:.5f}"))

    def tempo(self, action: str) -> Tempo:
        return Tempo.THROW if action in THROWS else self.tempos.get(action, Tempo.INSTANT)

    def offers(self, state: DiceStateT, seat: int) -> list[Offer]:
        return [
            _THROW_OFFERS.get(action) or Offer(action, Message(f"offer.{action}"), action)
            for action in state.legal(seat)
        ]

    def why_not(self, state: DiceStateT, seat: int, action: str) -> Message:
        if action not in THROWS and action not in self.tempos:
            return Message("unknown_action", {"action": action})
        if not state.is_racing:
            return Message("not_racing")
        legal = state.legal(seat)
        if action in THROWS and THROW_ALL in legal:
            return Message("dice_are_blank" if state.dice[seat] == BLANK else "number_is_gone")
        if action == CALL and set(legal) <= THROWS.keys():
            number = state.four_of(seat)
            return Message("wrong_number", {"number": number}) if number else Message("no_four")
        return Message("no_throwing" if action in THROWS else f"not_now.{action}")

    def why_not_due(self, state: DiceStateT, seat: int) -> Message:
        return Message("nothing_to_do" if state.is_racing else "not_racing")

    def sketch(self, state: DiceStateT, names: Sequence[str]) -> str:
        word = partial(self.catalogue().text, names, "sketch.dice")
        return "\n".join(
            word(seat=seat, dice=[number or "-" for number in dice])
            for seat, dice in enumerate(state.dice)
        )
