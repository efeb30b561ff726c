"""The bots of S.O.S. in Space. They try moves on copies of the state, and so restate no rule."""

from spacetable.engine import Bot
from spacetable.games.sos.rules import SosState
from spacetable.games.sos.search import WIDTH, SosSearch
from spacetable.games.sos.walks import steps_apart


class ExpertBot(Bot[SosState]):
    """Plans its whole turn, and weighs each plan by the next player's best reply to every roll."""

    thinks_hard = True

    def choose(self, state: SosState, seat: int) -> str:
        first, *others = state.legal(seat)
        return SosSearch().best(state, seat, WIDTH).actions[0] if others else first


class SteadyBot(Bot[SosState]):
    """Takes the shortest way to its own card, clears that way, and gives no rival a free card."""

    def choose(self, state: SosState, seat: int) -> str:
        actions = state.legal(seat)
        self.random.shuffle(actions)
        return max(actions, key=lambda action: _merit(state, seat, action))


class GentleBot(Bot[SosState]):
    """Mostly heads for its own card, but its mind wanders, and it never looks at a rival's."""

    WANDERING = 0.45

    def choose(self, state: SosState, seat: int) -> str:
        actions = state.legal(seat)
        self.random.shuffle(actions)
        # A child would notice a bot that passes up a card, and would not enjoy the win.
        scoring = [action for action in actions if _steps_after(state, seat, action) == 0]
        if scoring:
            return scoring[0]
        if self.random.random() < self.WANDERING:
            return actions[0]
        return min(actions, key=lambda action: _steps_after(state, seat, action))


def _steps_after(state: SosState, seat: int, action: str) -> int:
    card = state.cards[seat]
    return steps_apart(state.after(action, seat), card) if card else 0


def _merit(state: SosState, seat: int, action: str) -> tuple[int, int, bool]:
    after = state.after(action, seat)
    own = state.cards[seat]
    steps = steps_apart(after, own) if own else 0
    gifts = sum(after.is_together(card) for card in state.cards if card and card != own)
    # A hazard that cannot help yet is kept for last, when a new card may need it.
    return -steps, -gifts, after.hazard_left is not None
