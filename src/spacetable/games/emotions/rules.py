"""The rules of Mission: Emotions!

Aliens who have never felt anything are flying to Earth. A turn is a roll of the die and then a
card: what does the child in the picture feel, and why? A child who is unsure gets a clue, and then
sees the back. Answers never affect movement or winning.
"""

from spacetable.engine import Chance, Events, Outcome, tell
from spacetable.games.emotions.flights import FACES, HALTED
from spacetable.games.emotions.pictured import child_on
from spacetable.games.emotions.position import EmotionsPosition
from spacetable.games.emotions.stages import Result, Stage
from spacetable.games.emotions.view import EmotionsView, view_of

ROLL, CLUE, ACCEPT, REVEAL, SKIP, NEXT = "roll", "clue", "accept", "reveal", "skip", "next"
WHY, HOME = "why", "home"
_FACES = {f"die {face}": face for face in FACES}
_DIE = [(face, 1) for face in _FACES]


# Bare names, since before Python 3.12 it is slow to get a member from its enum.
READY, ROLLING, DRAWING, ASKING, ANSWERED, GUESSING, TURNING_OVER, ARRIVED, OVER = Stage
ALONE, WITH_CLUE, ACCEPTED, SHOWN = Result
_CHOICES = frozenset({READY, ASKING, ANSWERED, GUESSING, ARRIVED})


class EmotionsState(EmotionsPosition):
    __slots__ = ()

    def view(self, seat: int | None) -> EmotionsView:
        return view_of(self, sees_backs=False)

    # What may happen

    def chances(self) -> list[Chance]:
        if self.stage is ROLLING:
            return _DIE.copy()
        if self.stage is DRAWING:
            return self._draws()
        if self.stage is TURNING_OVER:
            return [self.materials.draw_finale[card] for card in self.finales]
        return []

    def _draws(self) -> list[Chance]:
        dealer = self.materials.dealer
        if not self.unseen:
            return [self.materials.draw_card[self.used[0]]]
        if dealer is None:
            return [*self.unseen]
        left = [draw.removeprefix("card ") for draw, _ in self.unseen]
        return [(f"card {card}", share) for card, share in dealer.weights(self.child, left).items()]

    def legal(self, seat: int) -> list[str]:
        if seat not in self.actors:
            return []
        stage, options = self.stage, self.materials.options
        if stage is ASKING:
            actions = [*self.materials.answers]
            actions += (ACCEPT, REVEAL) if self.has_clue else (CLUE, ACCEPT, REVEAL)
            if options.skips and (self.unseen or self.used):
                actions.append(SKIP)
        elif stage is READY:
            actions = [ROLL]
        elif stage is GUESSING:
            actions = [*self.materials.guesses]
        else:
            actions = [NEXT, WHY] if options.whys and stage is ANSWERED else [NEXT]
        if options.calls_home and self._has_ships_to_call():
            actions.append(HOME)
        return actions

    def _has_ships_to_call(self) -> bool:
        return not self.is_called_home and min(self.ships) < self.materials.route.earth

    # What happens. No event tells of an answer or a skipped card, so any screen may have them.

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        stage = self.stage
        if action == HOME:
            self._call_home(events)
        elif action == WHY:
            # A second tap takes it back.
            self.said_why = not self.said_why
        elif stage is ASKING:
            self._ask(action, events)
        elif stage is READY:
            self.stage = ROLLING
        elif stage is ROLLING:
            self._fly(_FACES[action], events)
        elif stage is DRAWING:
            self._draw(action.removeprefix("card "), events)
        elif stage is GUESSING:
            self.answer, self.stage = action.removeprefix("guess "), TURNING_OVER
        elif stage is TURNING_OVER:
            self._turn_over(action.removeprefix("finale "), events)
        else:
            self._end_turn(events)
        self.actors = (self.active,) if self.stage in _CHOICES else ()

    def _ask(self, action: str, events: Events) -> None:
        if action == CLUE:
            self.has_clue = True
        elif action == ACCEPT:
            self._show_back(ACCEPTED, events)
        elif action == REVEAL:
            self._show_back(SHOWN, events)
        elif action == SKIP:
            self._clear_card()
            self.stage = DRAWING
        else:
            self._answer(action.removeprefix("answer "), events)

    def _fly(self, die: int, events: Events) -> None:
        seat, ships = self.active, self.ships
        flight = self.materials.flights[ships[seat]][die]
        has_landed = flight.end == self.materials.route.earth
        if events is not None:
            tell(events, "rolled", seat=seat, die=die, start=ships[seat], square=flight.reached)
            if flight.twist == HALTED:
                tell(events, HALTED, seat=seat)
            elif flight.twist:
                tell(events, flight.twist, seat=seat, square=flight.end)
            if has_landed:
                tell(events, "landed", seat=seat)
        self.die, self.ships = die, _with(ships, seat, flight.end)
        # Ruling: every move that does not reach Earth is followed by a card.
        self.stage = GUESSING if has_landed else DRAWING

    def _call_home(self, events: Events) -> None:
        """Ours. A card that is showing is finished first."""
        self.is_called_home = True
        tell(events, "called_home")
        if self.stage is READY:
            self._fly_home(events)

    def _fly_home(self, events: Events) -> None:
        tell(events, "flew_home", seat=self.active, start=self.ships[self.active])
        self.ships = _with(self.ships, self.active, self.materials.route.earth)
        self.stage = GUESSING
        tell(events, "landed", seat=self.active)

    def _draw(self, card: str, events: Events) -> None:
        if self.unseen:
            place = self.unseen.index(self.materials.draw_card[card])
            self.unseen = self.unseen[:place] + self.unseen[place + 1 :]
        else:
            self.used = self.used[1:]
        self.card = card
        self.stage = ASKING
        if events is not None:
            tell(events, "drew", seat=self.active)

    def _answer(self, emotion: str, events: Events) -> None:
        """After a miss comes a clue, and after a miss with the clue showing, the back."""
        self.answer = emotion
        if emotion in self.materials.cards[self.card].emotions:
            # Ruling: the back is shown after a match too.
            self._show_back(WITH_CLUE if self.has_clue else ALONE, events)
        elif self.has_clue:
            self._show_back(SHOWN, events)
        else:
            self.has_clue = True

    def _show_back(self, result: Result, events: Events) -> None:
        self.result = result
        self.used += (self.card,)
        self.stage = ANSWERED
        if events is not None:
            card, emotions = self.materials.cards[self.card], self.materials.matches(self.card)
            tell(events, "turned_over", emotions=emotions, why=card.why, child=child_on(card))

    def _turn_over(self, card: str, events: Events) -> None:
        """No Emotion card comes twice while another is left."""
        self.finales = tuple(one for one in self.finales if one != card) or tuple(
            self.materials.finales
        )
        self.card = card
        self.stage = ARRIVED
        finale = self.materials.finales[card]
        tell(events, "finale", emotion=finale.emotion, text=finale.text)

    def _end_turn(self, events: Events) -> None:
        ships, earth = self.ships, self.materials.route.earth
        # Once they are called home, nobody misses the landing.
        ending = "everyone" if self.is_called_home else self.materials.options.ending
        self._clear_card()
        self.turns = _with(self.turns, self.active, self.turns[self.active] + 1)
        if ending == "first" and earth in ships:
            self.stage, self.outcome = OVER, Outcome((self.active,), "first_to_earth")
        elif ships.count(earth) == len(ships):
            self.stage, self.outcome = OVER, Outcome(tuple(range(len(ships))), "all_on_earth")
        else:
            self.active, self.stage = (self.active + 1) % len(ships), READY
            while ships[self.active] == earth:
                self.active = (self.active + 1) % len(ships)
        if events is not None:
            tell(events, f"over.{ending}" if self.outcome else "turn", seat=self.active)
        if self.is_called_home and self.stage is READY:
            self._fly_home(events)

    def _clear_card(self) -> None:
        self.card = self.answer = ""
        self.has_clue = self.said_why = False
        self.result = None


def _with(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    changed = [*values]
    changed[seat] = value
    return tuple(changed)
