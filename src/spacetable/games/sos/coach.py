"""Hints and win chances for S.O.S. in Space."""

from collections.abc import Iterator
from math import inf

from spacetable.engine import Coach, Message
from spacetable.games.sos.evaluation import win_chances
from spacetable.games.sos.narration import pair_of
from spacetable.games.sos.pieces import Card
from spacetable.games.sos.rules import SosState
from spacetable.games.sos.walks import fewest_steps

MOST_REASONS = 2


class SosCoach(Coach[SosState]):
    def win_chances(self, state: SosState) -> list[float]:
        return win_chances(state)

    def reasons(self, state: SosState, seat: int, action: str) -> list[Message]:
        after = state.after(action, seat)
        if gains := list(_gains(state, after, seat)):
            return gains[:MOST_REASONS]
        # A move that does nothing by itself may be making room for the next.
        for _, later in self.rest_of_turn(after, seat):
            for gain in _gains(state, later, seat):
                return [Message(f"{gain.key}.later", gain.params)]
        card = state.cards[seat]
        if card and (steps := fewest_steps(after, card)) and steps == fewest_steps(state, card):
            return [Message("hint.must_move"), Message("hint.no_harm", pair_of(card))]
        return [Message("hint.must_move"), Message("hint.least_harm")]


def _gains(before: SosState, after: SosState, seat: int) -> Iterator[Message]:
    """What `seat` has gained: first for its own card, and then against each rival's in turn."""
    players = len(before.cards)
    for owner in ((seat + offset) % players for offset in range(players)):
        if card := before.cards[owner]:
            was, now = fewest_steps(before, card), fewest_steps(after, card)
            if was is None or now is None:
                continue
            if owner == seat and now < was:
                yield _progress(after, card, now)
            elif owner != seat and now > was:
                key = "hint.cuts_off" if now == inf else "hint.blocks" if was else "hint.splits"
                yield Message(key, {"rival": owner, **pair_of(card), **_count(now)})


def _progress(after: SosState, card: Card, steps: float) -> Message:
    if steps == 0:
        return Message("hint.wins" if after.outcome else "hint.scores", pair_of(card))
    return Message("hint.nearer", {**pair_of(card), **_count(steps)})


def _count(steps: float) -> dict[str, object]:
    return {} if steps == inf else {"steps": int(steps)}
