"""The rules of S.O.S. in Space.

Seven aliens stand on a spaceship's deck, and nobody owns them. Each player holds a card that shows
two. A turn is a roll of the die, which gives steps for any aliens and perhaps a move of the black
hole or a comet. When the active player's two aliens share a space the card scores. Five cards win.
"""

from spacetable.engine import Chance, Events, Outcome
from spacetable.games.sos import narration
from spacetable.games.sos.action_sets import picker
from spacetable.games.sos.board import Line, toggled
from spacetable.games.sos.notation import ROLL, Draw, Land, MoveComet, MoveHole, Place, Roll, Step
from spacetable.games.sos.pieces import ALIENS, CARDS_TO_WIN, Card, Face, Hazard
from spacetable.games.sos.position import (
    DEALING,
    DRAWING,
    MOVING,
    OVER,
    PLACING,
    READY,
    ROLLING,
    SosPosition,
)
from spacetable.games.sos.view import SosView, view_of

HOLE, COMET = Hazard


class SosState(SosPosition):
    __slots__ = ()

    def view(self, seat: int | None) -> SosView:
        return view_of(self)

    # What may happen

    def chances(self) -> list[Chance]:
        if self.phase is ROLLING:
            return self.notation.throws.copy()
        if self.phase is PLACING:
            places = self.notation.place[len(self.aliens)]
            return [(place, 1) for space, place in places.items() if space not in self.aliens]
        if self.phase is DRAWING or self.phase is DEALING:
            return [(self.notation.draw[card], 1) for card in self.deck]
        return []

    def legal(self, seat: int) -> list[str]:
        """Ruling: the hazard may move before, between or after the steps."""
        if seat not in self.actors:
            return []
        if not self.rolled:
            return [ROLL]
        moves = self.steps() if self.steps_left else []
        if self.hazard_left is HOLE:
            moves += self.notation.hole_moves.all_but(self.occupied | self.closed)
        elif self.hazard_left is COMET:
            self._add_comet_moves(moves)
        return moves

    def steps(self) -> list[str]:
        """Ruling: an alien may step out and straight back."""
        return self.notation.steps.of(self.aliens, self.ways, ~self.closed)

    def _add_comet_moves(self, moves: list[str]) -> None:
        """A comet may go to any free line on which it walls nobody in."""
        ways, may_enter, last_exit = self.ways, ~self.closed, self.board.last_exit
        cornered, cornered_set, barred = [], 0, self.comet_lines
        for space in self.aliens:
            exits = ways[space] & may_enter
            if exits.bit_count() < 2:
                cornered.append(space)
                cornered_set |= 1 << space
                barred |= last_exit[space][exits]
        rows, places = self.notation.comet_moves, self.notation.line_places
        usual = picker(places.all_but(barred))
        for source in self.comets:
            pick = usual
            # By leaving, it may open a way out.
            if source.ends & cornered_set:
                barred = self.comet_lines
                for space in cornered:
                    barred |= self.lines_that_wall_in(space, source)
                pick = picker(places.all_but(barred))
            moves += pick(rows[source.bit])

    def _can_move(self) -> bool:
        if self.steps_left:
            for space in self.aliens:
                if self.ways[space] & ~self.closed:
                    return True
        if self.hazard_left is HOLE:
            return (self.occupied | self.closed).bit_count() < len(self.board.spaces)
        if self.hazard_left is COMET:
            return self._has_spare_line() or bool(self.legal(self.active))
        return False

    def _has_spare_line(self) -> bool:
        """Whether some comet can plainly move, which is quicker to find than all their moves."""
        for line in self.board.lines:
            if not (line.ends & self.occupied or line.bit & self.comet_lines):
                return bool(self.comets)
        return False

    # What is in the way

    def lines_that_wall_in(self, space: int, source: Line) -> int:
        """Where the comet from `source` would leave the aliens on `space` with no step.

        Ruling: afterwards, every alien beside the comet's new line must have a step.
        """
        exits = self.ways[space]
        if source.ends >> space & 1:
            exits |= source.ends ^ 1 << space
        return self.board.last_exit[space].get(exits & ~self.closed, 0)

    def is_together(self, card: Card) -> bool:
        return self.aliens[card.first] == self.aliens[card.second]

    # What happens

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        move = self.notation.parsed[action]
        if events is not None:
            events.extend(narration.of_action(self, move))
        if type(move) is Step:
            self._step(move.alien, move.space, events)
        elif type(move) is Roll:
            self.phase, self.actors = ROLLING, ()
        elif type(move) is Land:
            self._land(move.face, events)
        elif type(move) is MoveComet:
            self._move_comet(move.source, move.target, events)
        elif type(move) is MoveHole:
            self._move_hole(move.space, events)
        elif type(move) is Draw:
            self._draw(move.card, events)
        elif type(move) is Place:
            self._place(move.space)

    def _step(self, alien: int, space: int, events: Events) -> None:
        """A second alien fills a space."""
        source, target = 1 << self.aliens[alien], 1 << space
        self.aliens[alien] = space
        was_full = self.closed & source
        is_full = self.occupied & target
        self.closed ^= was_full | is_full
        self.occupied = (self.occupied ^ source) | was_full | target
        self.steps_left -= 1
        # Only a step on to another alien can make a pair.
        if is_full:
            self._check_card(events)
        else:
            self._go_on(events)

    def _place(self, space: int) -> None:
        if len(self.aliens) < len(ALIENS):
            self.aliens.append(space)
            self.occupied |= 1 << space
        else:
            self.hole, self.closed = space, 1 << space
            self.phase = DEALING

    def _draw(self, card: Card, events: Events) -> None:
        self.deck = tuple(other for other in self.deck if other != card)
        self.cards[self.active] = card
        if self.phase is DEALING and None in self.cards:
            self.active += 1
        elif self.phase is DEALING:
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

    def _move_hole(self, space: int, events: Events) -> None:
        self.closed ^= 1 << (self.hole or 0) | 1 << space
        self.hole = space
        self.hazard_left = None
        self._go_on(events)

    def _move_comet(self, source: Line, target: Line, events: Events) -> None:
        self.comets[self.comets.index(source)] = target
        self.comet_lines ^= source.bit | target.bit
        self.ways = toggled(self.ways, source, target)
        self.hazard_left = None
        self._go_on(events)

    def _check_card(self, events: Events) -> None:
        """Only the active player's card can score."""
        card = self.cards[self.active]
        if card is not None and self.aliens[card.first] == self.aliens[card.second]:
            self._score(card, events)
        else:
            self._go_on(events)

    def _score(self, card: Card, events: Events) -> None:
        self.cards[self.active] = None
        self.scored[self.active] += (card,)
        self.phase, self.actors = DRAWING, ()
        if len(self.scored[self.active]) == CARDS_TO_WIN:
            self.phase, self.outcome = OVER, Outcome((self.active,), "five_cards")
        if events is not None:
            events.extend(narration.of_score(self, card))

    def _go_on(self, events: Events) -> None:
        """Ruling: all that was rolled must be used, and only what cannot be used lapses."""
        self.actors = (self.active,)
        if not self.rolled:
            self.phase = READY
        elif self._can_move():
            self.phase = MOVING
        else:
            if events is not None:
                events.extend(narration.of_lapse(self))
            self._begin_turn((self.active + 1) % len(self.cards), events)
