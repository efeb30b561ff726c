"""The rules of Mission: Emotions!

Aliens who have never felt anything are flying to Earth. A turn is a roll of the die and then a
card: what does the child in the picture feel, and why? A child who is unsure gets a clue, and then
sees the back. Answers never affect movement or winning.
"""

from typing import Self

from spacetable.engine import Chance, Events, Outcome, State, tell
from spacetable.games.emotions.lesson import Lesson
from spacetable.games.emotions.stages import Result, Stage
from spacetable.games.emotions.view import EmotionsView, view_of

ROLL, CLUE, ACCEPT, REVEAL, SKIP, NEXT = "roll", "clue", "accept", "reveal", "skip", "next"
_DIE = [(f"die {face}", 1) for face in range(1, 7)]
_CHOICES = frozenset({Stage.READY, Stage.ASKING, Stage.ANSWERED, Stage.GUESSING, Stage.ARRIVED})


class EmotionsState(State):
    __slots__ = (
        "active",
        "answer",
        "card",
        "die",
        "finales",
        "has_clue",
        "lesson",
        "result",
        "ships",
        "stage",
        "unseen",
        "used",
    )

    def __init__(self, lesson: Lesson, players: int) -> None:
        self.lesson = lesson
        self.stage = Stage.READY
        self.active = 0
        self.ships = (0,) * players
        self.die = 0
        self.unseen = tuple(lesson.cards)
        self.used: tuple[str, ...] = ()
        """The cards that have gone under the pile, the next to come up again first."""
        self.finales = tuple(lesson.finales)
        self.card = ""
        """The Situation or Emotion card of this turn."""
        self.has_clue = False
        self.answer = ""
        """The latest answer or guess of this turn."""
        self.result: Result | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.lesson = self.lesson
        twin.stage = self.stage
        twin.active = self.active
        twin.ships = self.ships
        twin.die = self.die
        twin.unseen = self.unseen
        twin.used = self.used
        twin.finales = self.finales
        twin.card = self.card
        twin.has_clue = self.has_clue
        twin.answer = self.answer
        twin.result = self.result
        return twin

    def view(self, seat: int | None) -> EmotionsView:
        return view_of(self, sees_backs=False)

    # What may happen

    @property
    def actors(self) -> tuple[int, ...]:
        return (self.active,) if self.stage in _CHOICES else ()

    @property
    def outcome(self) -> Outcome | None:
        if self.stage is not Stage.OVER:
            return None
        if self.lesson.options.ending == "first":
            return Outcome((self.active,), "first_to_earth")
        return Outcome(tuple(range(len(self.ships))), "all_on_earth")

    def chances(self) -> list[Chance]:
        match self.stage:
            case Stage.ROLLING:
                return _DIE.copy()
            case Stage.DRAWING:
                return [self.lesson.draw_card[card] for card in self.unseen or self.used[:1]]
            case Stage.TURNING_OVER:
                return [self.lesson.draw_finale[card] for card in self.finales]
            case _:
                return []

    def legal(self, seat: int) -> list[str]:
        match self.stage if seat == self.active else None:
            case Stage.READY:
                return [ROLL]
            case Stage.ASKING:
                clue = [] if self.has_clue else [CLUE]
                skip = [SKIP] if self.lesson.options.skips and (self.unseen or self.used) else []
                return [*self.lesson.answers, *clue, ACCEPT, REVEAL, *skip]
            case Stage.GUESSING:
                return self.lesson.guesses.copy()
            case Stage.ANSWERED | Stage.ARRIVED:
                return [NEXT]
            case _:
                return []

    # What happens. No event tells of an answer or a skipped card, so any screen may have them.

    def apply(self, action: str, seat: int | None = None, events: Events = None) -> None:
        verb, _, noun = action.partition(" ")
        match verb:
            case "roll":
                self.stage = Stage.ROLLING
            case "die":
                self._fly(int(noun), events)
            case "card":
                self._draw(noun, events)
            case "answer":
                self._answer(noun, events)
            case "clue":
                self.has_clue = True
            case "accept":
                self._show_back(Result.ACCEPTED, events)
            case "reveal":
                self._show_back(Result.SHOWN, events)
            case "skip":
                self._clear_card()
                self.stage = Stage.DRAWING
            case "guess":
                self.answer = noun
                self.stage = Stage.TURNING_OVER
            case "finale":
                self._turn_over(noun, events)
            case "next":
                self._end_turn(events)

    def _fly(self, die: int, events: Events) -> None:
        route, seat = self.lesson.route, self.active
        self.die, start = die, self.ships[seat]
        # The sign that a ship starts on does not hold it.
        halts = [stop for stop in route.stops if start < stop <= start + die]
        square = min(start + die, route.earth, *halts)
        tell(events, "rolled", seat=seat, die=die, start=start, square=square)
        if halts:
            tell(events, "halted", seat=seat)
        elif square in route.green:
            square = min(square + route.green_flies, route.earth)
            tell(events, "boosted", seat=seat, square=square)
        elif square in self.lesson.holes:
            square = self.lesson.holes[square]
            tell(events, "swallowed", seat=seat, square=square)
        self.ships = (*self.ships[:seat], square, *self.ships[seat + 1 :])
        # Ruling: every move that does not reach Earth is followed by a card.
        self.stage = Stage.GUESSING if square == route.earth else Stage.DRAWING
        if square == route.earth:
            tell(events, "landed", seat=seat)

    def _draw(self, card: str, events: Events) -> None:
        if self.unseen:
            place = self.unseen.index(card)
            self.unseen = self.unseen[:place] + self.unseen[place + 1 :]
        else:
            self.used = self.used[1:]
        self.card = card
        self.stage = Stage.ASKING
        tell(events, "drew", seat=self.active)

    def _answer(self, emotion: str, events: Events) -> None:
        """After a miss comes a clue, and after a miss with the clue showing, the back."""
        self.answer = emotion
        if emotion in self.lesson.cards[self.card].emotions:
            # Ruling: the back is shown after a match too.
            self._show_back(Result.WITH_CLUE if self.has_clue else Result.ALONE, events)
        elif self.has_clue:
            self._show_back(Result.SHOWN, events)
        else:
            self.has_clue = True

    def _show_back(self, result: Result, events: Events) -> None:
        self.result = result
        self.used += (self.card,)
        self.stage = Stage.ANSWERED
        if events is not None:
            why = self.lesson.cards[self.card].why
            tell(events, "turned_over", emotions=self.lesson.matches(self.card), why=why)

    def _turn_over(self, card: str, events: Events) -> None:
        """No Emotion card comes twice while another is left."""
        self.finales = tuple(one for one in self.finales if one != card) or tuple(
            self.lesson.finales
        )
        self.card = card
        self.stage = Stage.ARRIVED
        finale = self.lesson.finales[card]
        tell(events, "finale", emotion=finale.emotion, text=finale.text)

    def _end_turn(self, events: Events) -> None:
        players, earth = len(self.ships), self.lesson.route.earth
        in_turn = ((self.active + later) % players for later in range(1, players + 1))
        flying = [seat for seat in in_turn if self.ships[seat] != earth]
        ending = self.lesson.options.ending
        self._clear_card()
        if not flying or (ending == "first" and len(flying) < players):
            self.stage = Stage.OVER
            tell(events, f"over.{ending}", seat=self.active)
        else:
            self.active, self.stage = flying[0], Stage.READY
            tell(events, "turn", seat=self.active)

    def _clear_card(self) -> None:
        self.card = self.answer = ""
        self.has_clue = False
        self.result = None
