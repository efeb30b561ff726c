"""The ten levels of S.O.S. in Space. benchmarks/levels.py measures each against the one below."""

from itertools import chain
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from spacetable.bots.ladder import ladder, variant
from spacetable.games.sos.bots import ExpertBot, SteadyBot
from spacetable.games.sos.notation import Step
from spacetable.games.sos.pieces import ALIENS, Card
from spacetable.games.sos.rules import SosState
from spacetable.games.sos.walks import steps_apart


class MuddledBot(SteadyBot):
    """At times it mistakes another alien for one on its card, and fetches that one instead."""

    attention: ClassVar[float]
    """How often it has the right alien in mind, on an average card. Some muddle it more."""

    def choose(self, state: SosState, seat: int) -> str:
        card = state.cards[seat]
        attention = self.attention * (0.4 + 1.2 * _share_for_card(state, seat))
        if card is None or not state.rolled or self.random.random() < attention:
            return super().choose(state, seat)
        strangers = _steps_by_strangers(state, card)
        for alien, steps in strangers.items():
            pair = replace(card, second=alien)
            apart = steps_apart(state, pair)
            if nearer := [one for one in steps if _apart_after(state, one, pair) < apart]:
                return self.random.choice(nearer)
        # Its own two aliens stay as near as they are, so it is never seen to undo its work.
        hazards = [one for one in state.legal(seat) if _alien_moved(state, one) is None]
        actions = [*hazards, *chain(*strangers.values())] or state.legal(seat)
        self.random.shuffle(actions)
        apart = steps_apart(state, card)
        return next((one for one in actions if _apart_after(state, one, card) == apart), actions[0])


class WatchfulBot(SteadyBot):
    """It notices some of its rivals' cards, and plays as the expert for as long as those are held.

    Blocking only on some moves would be all but useless, and on all of them all but unbeatable.
    """

    thinks_hard = True
    notices: ClassVar[float]

    def choose(self, state: SosState, seat: int) -> str:
        rival = (seat + 1) % len(state.cards)
        if _share_for_card(state, rival) < self.notices:
            return ExpertBot(self.random).choose(state, seat)
        return super().choose(state, seat)


def _share_for_card(state: SosState, seat: int) -> float:
    """From 0 to 1. It looks random, and stays the same while `seat` holds its card."""
    cards = (*state.scored[seat], state.cards[seat])
    return Random(" ".join(card.name for card in cards if card)).random()


def _steps_by_strangers(state: SosState, card: Card) -> dict[int, list[str]]:
    """Of aliens that are not on the card. Two steps in a row get other ones, so none returns."""
    others = [alien for alien in range(len(ALIENS)) if alien not in (card.first, card.second)]
    steps = state.steps() if state.steps_left else []
    return {
        alien: [step for step in steps if _alien_moved(state, step) == alien]
        for alien in others[state.steps_left % 2 :: 2]
    }


def _alien_moved(state: SosState, action: str) -> int | None:
    move = state.notation.parsed[action]
    return move.alien if isinstance(move, Step) else None


def _apart_after(state: SosState, action: str, pair: Card) -> int:
    return steps_apart(state.after(action, state.active), pair)


LADDER = ladder(
    [
        *(variant(MuddledBot, attention=share) for share in (0.095, 0.175, 0.32, 0.56, 0.92)),
        SteadyBot,
        *(variant(WatchfulBot, notices=share) for share in (0.14, 0.4, 0.72)),
        ExpertBot,
    ]
)
