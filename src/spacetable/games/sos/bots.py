"""The bots of S.O.S. in Space. They try moves on copies of the state, and so restate no rule."""

from spacetable.engine import Bot
from spacetable.games.sos.pieces import Card
from spacetable.games.sos.rules import SosState

UNREACHABLE_STEPS = 9
"""Counts for a pair that has no open path: worse than any walk across the deck."""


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


def steps_apart(state: SosState, card: Card) -> int:
    """The fewest steps that bring the card's aliens together, if nothing else moves."""
    pair = card.first, card.second
    if state.is_together(card):
        return 0
    closed, comets = state.closed_spaces(), state.comet_lines()
    from_first, from_second = (_walks(state, state.aliens[alien], closed, comets) for alien in pair)
    others = [space for alien, space in enumerate(state.aliens) if alien not in pair]
    return min(
        (
            # A third alien on the meeting place has to step aside first.
            steps + from_second[space] + others.count(space)
            for space, steps in from_first.items()
            if space in from_second
        ),
        default=UNREACHABLE_STEPS,
    )


def _walks(state: SosState, start: int, closed: set[int | None], comets: int) -> dict[int, int]:
    """The steps from `start` to each space that an alien can reach."""
    steps = {start: 0}
    queue = [start]
    for space in queue:
        for neighbour, line in state.board.borders[space].items():
            if neighbour not in steps and neighbour not in closed and not line.bit & comets:
                steps[neighbour] = steps[space] + 1
                queue.append(neighbour)
    return steps


def _after(state: SosState, seat: int, action: str) -> SosState:
    after = state.copy()
    after.apply(action, seat)
    return after


def _steps_after(state: SosState, seat: int, action: str) -> int:
    card = state.cards[seat]
    return steps_apart(_after(state, seat, action), card) if card else 0


def _merit(state: SosState, seat: int, action: str) -> tuple[int, int, bool]:
    after = _after(state, seat, action)
    own = state.cards[seat]
    steps = steps_apart(after, own) if own else 0
    gifts = sum(after.is_together(card) for card in state.cards if card and card != own)
    # A hazard that cannot help yet is kept for last, when a new card may need it.
    return -steps, -gifts, after.hazard_left is not None
