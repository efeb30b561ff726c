"""The position as a picture: the round deck, and beside it the cards and what is left to move."""

from spacetable.engine import picture
from spacetable.engine.picture import EDGE, FAINT, GOLD, PANEL, RED, SKY, WHITE, Canvas, Point
from spacetable.games.sos.game import SosGame
from spacetable.games.sos.pieces import ALIENS, CARDS_TO_WIN, Hazard
from spacetable.games.sos.rules import SosState

DECK, DECK_RADIUS = 226 + 256j, 182
PANELS, PANEL_SIZE = 542 + 86j, 172 + 72j
ALIEN_COLOURS = ("#ff8a80", "#80d8ff", "#ffd180", "#b9f6ca", "#d1b3ff", "#ffff8d", "#ffb3e0")


def draw(canvas: Canvas, game: SosGame, state: SosState) -> None:
    _deck(canvas, state)
    for seat in range(game.players):
        _hand(canvas, PANELS + seat * 82j, state, seat)
    if state.actors and state.rolled:
        at = PANELS + game.players * 82j - 8j
        picture.die(canvas, at - 26, 42, state.steps_left or None)
        if state.hazard_left is not None:
            (_hole if state.hazard_left is Hazard.HOLE else _comet)(canvas, at + 26, 14)


def _deck(canvas: Canvas, state: SosState) -> None:
    board = state.board
    centres = {space: DECK + DECK_RADIUS * board.centre(space) for space in board.spaces}
    radius = min(32, 448 / len(board.spaces))
    for line in board.lines:
        canvas.line(centres[line.low], centres[line.high], EDGE, 3)
    for space, at in centres.items():
        canvas.disc(at, radius, PANEL, EDGE)
        aliens = [alien for alien, where in enumerate(state.aliens) if where == space]
        for place, alien in enumerate(aliens):
            _alien(canvas, at + (place - (len(aliens) - 1) / 2) * radius * 0.9, radius / 2, alien)
        if space == state.hole:
            _hole(canvas, at, radius * 0.45)
        canvas.text(at + radius * 0.68j, str(space), radius * 0.38, FAINT)
    for line in state.comets:
        _comet(canvas, (centres[line.low] + centres[line.high]) / 2, radius / 3)


def _hand(canvas: Canvas, at: Point, state: SosState, seat: int) -> None:
    picture.seat_panel(canvas, at, PANEL_SIZE, state, seat)
    if card := state.cards[seat]:
        _alien(canvas, at + 2 - 12j, 16, card.first)
        _alien(canvas, at + 42 - 12j, 16, card.second)
    for place in range(CARDS_TO_WIN):
        is_won = place < len(state.scored[seat])
        canvas.disc(at - 18 + 20 * place + 20j, 8, GOLD if is_won else SKY, EDGE)


def _alien(canvas: Canvas, at: Point, radius: float, alien: int) -> None:
    picture.token(canvas, at, radius, ALIEN_COLOURS[alien], ALIENS[alien])


def _hole(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.disc(at, radius, "#000000", WHITE)


def _comet(canvas: Canvas, at: Point, radius: float) -> None:
    for spread in (-0.6j, 0, 0.6j):
        canvas.line(at + radius * spread, at + radius * (1.7 - 1.2j + spread / 2), GOLD, radius / 4)
    canvas.disc(at, radius, RED, GOLD)
