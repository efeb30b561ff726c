"""Space Between Us as numbers."""

from spacetable.engine.encoding import Cells, Encoding
from spacetable.games.between_us.game import BetweenUsGame
from spacetable.games.between_us.position import CHOOSING
from spacetable.games.between_us.rules import AGAIN, ROLL, BetweenUsState

STEPS_PER_SEAT = 500


class BetweenUsEncoding(Encoding[BetweenUsState]):
    def __init__(self, game: BetweenUsGame) -> None:
        course, players = game.course, game.players
        highest = max(course.faces)
        advances = [f"advance {steps}" for steps in range(1, 2 * highest + 1)]
        pushes = [f"push {seat}" for seat in range(players)]
        faces = [f"die {face}" for face in course.faces]
        super().__init__(game, [ROLL, AGAIN, *advances, *pushes], faces, STEPS_PER_SEAT * players)

        # A goal is never at the chain's far end, since the other branch keeps a block.
        longest = len(course.track.trunk) + len(course.chain)
        self._positions = self.grid("positions", players, longest)
        self._needed = self.grid("needed", players, longest)
        self._is_gloop = self.row("is_gloop", players)
        # `push` names a seat by its number.
        self._seats = self.grid("seats", players, players)
        self._active = self.row("active", players)
        self._choosing = self.number("choosing")
        self._die = self.row("die", highest + 1)

    def seats_from(self, state: BetweenUsState, seat: int) -> list[int]:
        place = state.order.index(seat)
        return [*state.order[place:], *state.order[:place]]

    def lasting(self, state: BetweenUsState) -> object:
        return state.order, state.sides

    def write_lasting(self, cells: Cells, state: BetweenUsState, seats: list[int]) -> None:
        for place, seat in enumerate(seats):
            cells[self._is_gloop[place]] = state.sides[seat]
            cells[self._seats[place][seat]] = 1.0

    def write(self, cells: Cells, state: BetweenUsState, seats: list[int]) -> None:
        for place, seat in enumerate(seats):
            position = state.positions[seat]
            cells[self._positions[place][position]] = 1.0
            cells[self._needed[place][state.goal(seat) - position]] = 1.0
        if not state.yet_to_roll:
            cells[self._active[seats.index(state.active)]] = 1.0
        if is_choosing := state.phase is CHOOSING:
            cells[self._choosing] = 1.0
        # Only a double that is being used, or the first of two dice, has any bearing on play.
        first, second = state.dice
        if is_choosing or second < 0 <= first:
            cells[self._die[first]] = 1


ENCODING = BetweenUsEncoding
