"""What a screen is told of a position. All of it is public."""

from msgspec import Struct

from spacetable.games.sos.pieces import ALIENS, CARDS_TO_WIN, Face, Hazard
from spacetable.games.sos.position import SosPosition


class SosLine(Struct, frozen=True):
    name: str
    low: int
    high: int
    red: bool


class SosFace(Struct, frozen=True):
    steps: int
    hazard: Hazard | None


class SosBoard(Struct, frozen=True):
    edge_spaces: int
    middle_spaces: int
    lines: list[SosLine]
    die: list[SosFace]


class SosHand(Struct, frozen=True):
    card: str | None
    scored: list[str]


class SosView(Struct, frozen=True):
    board: SosBoard
    aliens: dict[str, int]
    hole: int | None
    comets: list[str]
    """Each comet's line. A comet keeps its place in the list, so a screen can see which moved."""
    hands: list[SosHand]
    cards_to_win: int
    active: int
    rolled: bool
    face: SosFace | None
    steps_left: int
    hazard_left: Hazard | None


def view_of(state: SosPosition) -> SosView:
    board = state.board
    return SosView(
        board=SosBoard(
            edge_spaces=len(board.edge_spaces),
            middle_spaces=len(board.spaces) - len(board.edge_spaces),
            lines=[SosLine(line.name, line.low, line.high, line.red) for line in board.lines],
            die=[_face(face) for face in board.die.elements()],
        ),
        aliens=dict(zip(ALIENS, state.aliens, strict=False)),
        hole=state.hole,
        comets=[line.name for line in state.comets],
        hands=[
            SosHand(card.name if card else None, [done.name for done in scored])
            for card, scored in zip(state.cards, state.scored, strict=True)
        ],
        cards_to_win=CARDS_TO_WIN,
        active=state.active,
        rolled=state.rolled,
        face=_face(state.face) if state.face else None,
        steps_left=state.steps_left,
        hazard_left=state.hazard_left,
    )


def _face(face: Face) -> SosFace:
    return SosFace(face.steps, face.hazard)
