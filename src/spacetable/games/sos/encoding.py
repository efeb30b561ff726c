"""S.O.S. in Space as numbers."""

from spacetable.engine.encoding import Cells, Encoding
from spacetable.games.sos.game import SosGame
from spacetable.games.sos.notation import Draw, Land, MoveComet, Place
from spacetable.games.sos.pieces import ALIENS, CARDS, CARDS_TO_WIN, MOST_STEPS, Hazard
from spacetable.games.sos.rules import SosState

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
        self._aliens = self.grid("aliens", len(ALIENS), spaces)
        self._hole = self.row("hole", spaces)
        self._comets = dict(zip(lines, self.row("comets", len(lines)), strict=True))
        self._cards = self.grid("cards", game.players, len(ALIENS))
        self._scores = self.row("scores", game.players)
        self._deck = dict(zip(CARDS, self.row("deck", len(CARDS)), strict=True))
        self._active = self.row("active", game.players)
        self._rolled = self.number("rolled")
        self._steps_left = self.row("steps_left", MOST_STEPS + 1)
        self._hazard_left = dict(zip(Hazard, self.row("hazard_left", len(Hazard)), strict=True))

    def write(self, cells: Cells, state: SosState, seats: list[int]) -> None:
        for row, space in zip(self._aliens, state.aliens, strict=False):
            cells[row[space - 1]] = 1
        if state.hole is not None:
            cells[self._hole[state.hole - 1]] = 1
        for line in state.comets:
            cells[self._comets[line.name]] = 1
        for place, seat in enumerate(seats):
            if card := state.cards[seat]:
                cells[self._cards[place][card.first]] = cells[self._cards[place][card.second]] = 1
            cells[self._scores[place]] = len(state.scored[seat]) / CARDS_TO_WIN
        for undrawn in state.deck:
            cells[self._deck[undrawn]] = 1
        cells[self._active[seats.index(state.active)]] = 1
        cells[self._rolled] = state.rolled
        cells[self._steps_left[state.steps_left]] = 1
        if state.hazard_left is not None:
            cells[self._hazard_left[state.hazard_left]] = 1


ENCODING = SosEncoding
