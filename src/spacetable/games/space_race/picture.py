"""The position as a picture: the tokens in the middle, and each seat's dice and letters."""

from spacetable.engine.picture import EDGE, FAINT, RED, Canvas
from spacetable.games.dice.picture import MIDDLE, draw_seats, draw_token
from spacetable.games.space_race.game import SpaceRaceGame
from spacetable.games.space_race.rules import WORD, SpaceRaceState


def draw(canvas: Canvas, game: SpaceRaceGame, state: SpaceRaceState) -> None:
    mark = "" if state.caller is None else "!"
    for place in range(state.tokens):
        draw_token(canvas, MIDDLE + 64 * (place - (state.tokens - 1) / 2), 26, mark, is_there=True)
    for seat, at in enumerate(draw_seats(canvas, state)):
        for place, letter in enumerate(WORD):
            is_taken = place < state.letters[seat]
            size, colour = (42, RED) if is_taken else (22, EDGE)
            canvas.text(at + 24 + 38 * place, letter, size, colour)
        draw_token(canvas, at + 260, 20, "", seat in state.holders)
        if state.strides_left[seat]:
            canvas.text(at + 260, str(state.strides_left[seat]), 20, FAINT)
