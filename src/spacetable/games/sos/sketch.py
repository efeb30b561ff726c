"""The position as text: the deck drawn round, then the cards."""

from collections.abc import Sequence
from functools import partial

from spacetable.engine import Catalogue
from spacetable.games.sos.pieces import ALIENS, CARDS_TO_WIN
from spacetable.games.sos.rules import SosState

# A terminal's cells are about twice as tall as they are wide.
_RADIUS_COLUMNS, _RADIUS_ROWS = 29, 9
_MARGIN = 5

Point = tuple[float, float]


def sketch(state: SosState, names: Sequence[str], catalogue: Catalogue) -> str:
    word = partial(catalogue.text, names)
    lines = [*_deck(state), "", word("sketch.key", comets=[line.name for line in state.comets])]
    lines.append("  ".join(word("sketch.alien", letter=alien, alien=alien) for alien in ALIENS))
    for seat, (card, scored) in enumerate(zip(state.cards, state.scored, strict=True)):
        pair = " + ".join(card.name) if card else "-"
        lines.append(
            word("sketch.hand", seat=seat, card=pair, score=len(scored), goal=CARDS_TO_WIN)
        )
    if state.actors and state.rolled:
        left = [word("sketch.steps", steps=state.steps_left)] if state.steps_left else []
        left += [word(f"hazard.{state.hazard_left}")] if state.hazard_left else []
        lines.append(word("sketch.left", parts=left))
    return "\n".join(lines)


def _deck(state: SosState) -> list[str]:
    canvas = [[" "] * 2 * (_RADIUS_COLUMNS + _MARGIN) for _ in range(2 * _RADIUS_ROWS + 1)]

    def write(point: Point, text: str) -> None:
        start = round(point[0]) - len(text) // 2
        canvas[round(point[1])][start : start + len(text)] = text

    centres = {space: _centre(state, space) for space in state.board.spaces}
    for line in state.board.lines:
        for tick in range(1, 12):
            write(_between(centres[line.low], centres[line.high], tick / 12), ".")
    for space, centre in centres.items():
        write(centre, f"[{space}{_occupants(state, space)}]")
    for line in state.comets:
        write(_between(centres[line.low], centres[line.high], 0.5), "#")
    rows = ["".join(row).rstrip() for row in canvas]
    return "\n".join(rows).strip("\n").split("\n")


def _occupants(state: SosState, space: int) -> str:
    if space == state.hole:
        return " @"
    aliens = "".join(ALIENS[alien] for alien, at in enumerate(state.aliens) if at == space)
    return f" {aliens}".rstrip()


def _centre(state: SosState, space: int) -> Point:
    at = state.board.centre(space)
    return _MARGIN + _RADIUS_COLUMNS * (1 + at.real), _RADIUS_ROWS * (1 + at.imag)


def _between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
