"""S.O.S. in Space as numbers."""

from operator import add

from spacetable.engine.encoding import Cells, Encoding
from spacetable.games.sos.game import SosGame
from spacetable.games.sos.notation import Draw, Land, MoveComet, Place
from spacetable.games.sos.pieces import ALIENS, CARDS, CARDS_TO_WIN, MOST_STEPS, Hazard
from spacetable.games.sos.rules import SosState
from spacetable.games.sos.walks import UNREACHABLE_STEPS, steps_apart

STEPS_PER_SEAT = 1000


class SosEncoding(Encoding[SosState]):
    def __init__(self, game: SosGame) -> None:
        start = game.new_state()
        board, actions, chance_actions = start.board, [], []
        for action, move in start.notation.parsed.items():
            if isinstance(move, Place | Draw | Land):
                chance_actions.append(action)
            elif not (isinstance(move, MoveComet) and move.source == move.target):
                actions.append(action)
        super().__init__(game, actions, chance_actions, STEPS_PER_SEAT * game.players)

        spaces, lines = len(board.spaces), [line.name for line in board.lines]
        # Spaces count from 1.
        self._aliens = [row.start - 1 for row in self.grid("aliens", len(ALIENS), spaces)]
        self._hole = self.row("hole", spaces).start - 1
        self._comets = dict(zip(lines, self.row("comets", len(lines)), strict=True))
        self._cards = self.grid("cards", game.players, len(ALIENS))
        self._scores = self.row("scores", game.players)
        cards = [card.name for card in CARDS]
        self._deck = dict(zip(cards, self.row("deck", len(cards)), strict=True))
        self._active = self.row("active", game.players).start
        self._rolled = self.number("rolled")
        self._steps_left = self.row("steps_left", MOST_STEPS + 1).start
        self._hazard_left = dict(zip(Hazard, self.row("hazard_left", len(Hazard)), strict=True))

    def lasting(self, state: SosState) -> object:
        return state.deck, state.cards.copy(), state.scored.copy()

    def write_lasting(self, cells: Cells, state: SosState, seats: list[int]) -> None:
        for place, seat in enumerate(seats):
            if card := state.cards[seat]:
                cells[self._cards[place][card.first]] = cells[self._cards[place][card.second]] = 1.0
            cells[self._scores[place]] = len(state.scored[seat]) / CARDS_TO_WIN
        for undrawn in state.deck:
            cells[self._deck[undrawn.name]] = 1.0

    def write(self, cells: Cells, state: SosState, seats: list[int]) -> None:
        for cell in map(add, self._aliens, state.aliens):
            cells[cell] = 1.0
        if state.hole is not None:
            cells[self._hole + state.hole] = 1.0
        for line in state.comets:
            cells[self._comets[line.name]] = 1.0
        cells[self._active + seats.index(state.active)] = 1.0
        if state.rolled:
            cells[self._rolled] = 1.0
        cells[self._steps_left + state.steps_left] = 1.0
        if state.hazard_left is not None:
            cells[self._hazard_left[state.hazard_left]] = 1.0

    def progress(self, state: SosState, seat: int) -> float:
        """The cards scored, and part of one for how near each other the next two aliens are."""
        card = state.cards[seat]
        nearness = max(0, 1 - steps_apart(state, card) / UNREACHABLE_STEPS) if card else 0
        return (len(state.scored[seat]) + nearness) / CARDS_TO_WIN


ENCODING = SosEncoding
