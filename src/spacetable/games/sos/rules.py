"""The rules of S.O.S. in Space.

Seven aliens stand on a spaceship's deck, and nobody owns them. Each player holds a card that shows
two. A turn is a roll of the die, which gives steps for any aliens and perhaps a move of the black
hole or a comet. When the active player's two aliens share a space the card scores. Five cards win.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Self

from spacetable.engine import Chance, Events, Outcome, State
from spacetable.games.sos import narration
from spacetable.games.sos.board import Board, Line
from spacetable.games.sos.notation import (
    ROLL,
    Draw,
    Land,
    MoveComet,
    MoveHole,
    Notation,
    Place,
    Roll,
    Step,
)
from spacetable.games.sos.pieces import (
    ALIENS,
    ALIENS_PER_SPACE,
    CARDS,
    CARDS_TO_WIN,
    Card,
    Face,
    Hazard,
)
from spacetable.games.sos.view import SosView, view_of


class Phase(Enum):
    PLACING = auto()
    DEALING = auto()
    READY = auto()
    ROLLING = auto()
    MOVING = auto()
    DRAWING = auto()
    OVER = auto()


class SosState(State):
    __slots__ = (
        "active",
        "aliens",
        "board",
        "cards",
        "comets",
        "deck",
        "face",
        "hazard_left",
        "hole",
        "notation",
        "phase",
        "rolled",
        "scored",
        "steps_left",
    )

    def __init__(self, board: Board, notation: Notation, players: int) -> None:
        self.board = board
        self.notation = notation
        self.phase = Phase.PLACING
        self.aliens: list[int] = []
        """The space of each alien that has been placed."""
        self.hole: int | None = None
        self.comets = [line for line in board.lines if line.red]
        self.deck = CARDS
        self.cards: list[Card | None] = [None] * players
        self.scored: list[tuple[Card, ...]] = [()] * players
        self.active = 0
        self.rolled = False
        self.face: Face | None = None
        """What the die shows. It stays there until the next roll."""
        self.steps_left = 0
        self.hazard_left: Hazard | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.board = self.board
        twin.notation = self.notation
        twin.phase = self.phase
        twin.aliens = self.aliens.copy()
        twin.hole = self.hole
        twin.comets = self.comets.copy()
        twin.deck = self.deck
        twin.cards = self.cards.copy()
        twin.scored = self.scored.copy()
        twin.active = self.active
        twin.rolled = self.rolled
        twin.face = self.face
        twin.steps_left = self.steps_left
        twin.hazard_left = self.hazard_left
        return twin

    def view(self, seat: int | None) -> SosView:
        return view_of(self)

    # What may happen

    @property
    def actors(self) -> tuple[int, ...]:
        return (self.active,) if self.phase in (Phase.MOVING, Phase.READY) else ()

    @property
    def outcome(self) -> Outcome | None:
        return Outcome((self.active,), "five_cards") if self.phase is Phase.OVER else None

    def chances(self) -> list[Chance]:
        match self.phase:
            case Phase.ROLLING:
                return [(self.notation.die[face], sides) for face, sides in self.board.die.items()]
            case Phase.DEALING | Phase.DRAWING:
                return [(self.notation.draw[card], 1) for card in self.deck]
            case Phase.PLACING:
                places = self.notation.place[len(self.aliens)]
                return [(place, 1) for space, place in places.items() if space not in self.aliens]
            case _:
                return []

    def legal(self, seat: int) -> list[str]:
        if seat not in self.actors:
            return []
        return list(self._moves()) if self.rolled else [ROLL]

    def _moves(self) -> Iterator[str]:
        """Ruling: the hazard may move before, between or after the steps."""
        if self.steps_left:
            yield from self.steps()
        if self.hazard_left is Hazard.HOLE:
            yield from self._hole_moves()
        elif self.hazard_left is Hazard.COMET:
            yield from self._comet_moves()

    def steps(self) -> Iterator[str]:
        """Ruling: an alien may step out and straight back."""
        closed, comets = self.closed_spaces(), self.comet_lines()
        for space, steps in zip(self.aliens, self.notation.step, strict=True):
            for neighbour, line in self.board.borders[space].items():
                if neighbour not in closed and not line.bit & comets:
                    yield steps[neighbour]

    def _hole_moves(self) -> Iterator[str]:
        for space, action in self.notation.hole.items():
            if space != self.hole and space not in self.aliens:
                yield action

    def _comet_moves(self) -> Iterator[str]:
        """Ruling: afterwards, every alien beside the comet's new line must have a step."""
        comets, exits = self.comet_lines(), self.exits()
        free_lines = [line for line in self.board.lines if not line.bit & comets]
        for source in self.comets:
            moves = self.notation.comet[source.bit]
            for target in free_lines:
                if walled_in_space(exits, comets ^ source.bit, target) is None:
                    yield moves[target.bit]

    # What is in the way

    def closed_spaces(self) -> set[int | None]:
        """The spaces that no alien may enter: the full ones and the hole's."""
        aliens = self.aliens
        return {self.hole, *(space for space in aliens if aliens.count(space) >= ALIENS_PER_SPACE)}

    def comet_lines(self) -> int:
        return sum(line.bit for line in self.comets)

    def exits(self) -> dict[int, int]:
        """For each space with an alien, the lines that it could cross if there were no comets."""
        closed = self.closed_spaces()
        borders = self.board.borders
        return {
            space: sum(line.bit for other, line in borders[space].items() if other not in closed)
            for space in self.aliens
        }

    def is_together(self, card: Card) -> bool:
        return self.aliens[card.first] == self.aliens[card.second]

    # What happens

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        deed = self.notation.deeds[action]
        if events is not None:
            events.extend(narration.of_deed(self, deed))
        match deed:
            case Step(alien, space):
                self._step(alien, space, events)
            case Roll():
                self.phase = Phase.ROLLING
            case Land(face):
                self._land(face, events)
            case MoveHole(space):
                self._move_hole(space, events)
            case MoveComet(source, target):
                self._move_comet(source, target, events)
            case Draw(card):
                self._draw(card, events)
            case Place(space):
                self._place(space)

    def _place(self, space: int) -> None:
        if len(self.aliens) < len(ALIENS):
            self.aliens.append(space)
        else:
            self.hole = space
            self.phase = Phase.DEALING

    def _draw(self, card: Card, events: Events) -> None:
        self.deck = tuple(other for other in self.deck if other != card)
        self.cards[self.active] = card
        if self.phase is Phase.DEALING and None in self.cards:
            self.active += 1
        elif self.phase is Phase.DEALING:
            self._begin_turn(0, events)
        else:
            # Ruling: a new card is checked at once, so scores can chain.
            self._check_card(events)

    def _begin_turn(self, seat: int, events: Events) -> None:
        self.active = seat
        self.rolled = False
        self.steps_left = 0
        self.hazard_left = None
        if events is not None:
            events.append(narration.turn_begins(self))
        # Ruling: a pair that a rival joined scores now, if it is still together.
        self._check_card(events)

    def _land(self, face: Face, events: Events) -> None:
        self.rolled = True
        self.face = face
        self.steps_left = face.steps
        self.hazard_left = face.hazard
        self._go_on(events)

    def _step(self, alien: int, space: int, events: Events) -> None:
        self.aliens[alien] = space
        self.steps_left -= 1
        self._check_card(events)

    def _move_hole(self, space: int, events: Events) -> None:
        self.hole = space
        self.hazard_left = None
        self._go_on(events)

    def _move_comet(self, source: Line, target: Line, events: Events) -> None:
        self.comets[self.comets.index(source)] = target
        self.hazard_left = None
        self._go_on(events)

    def _check_card(self, events: Events) -> None:
        """Only the active player's card can score."""
        card = self.cards[self.active]
        if card is not None and self.is_together(card):
            self._score(card, events)
        else:
            self._go_on(events)

    def _score(self, card: Card, events: Events) -> None:
        self.cards[self.active] = None
        self.scored[self.active] += (card,)
        won = len(self.scored[self.active]) == CARDS_TO_WIN
        self.phase = Phase.OVER if won else Phase.DRAWING
        if events is not None:
            events.extend(narration.of_score(self, card))

    def _go_on(self, events: Events) -> None:
        """Ruling: all that was rolled must be used, and only what cannot be used lapses."""
        if not self.rolled:
            self.phase = Phase.READY
        elif any(self._moves()):
            self.phase = Phase.MOVING
        else:
            if events is not None:
                events.extend(narration.of_lapse(self))
            self._begin_turn((self.active + 1) % len(self.cards), events)


def walled_in_space(exits: dict[int, int], other_comets: int, target: Line) -> int | None:
    """The space beside `target` whose aliens would have no step with a comet on it, if any."""
    open_lines = ~(other_comets | target.bit)
    for space in (target.low, target.high):
        if space in exits and not exits[space] & open_lines:
            return space
    return None
