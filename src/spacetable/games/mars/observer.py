"""What the lab measures in Mars Exploration."""

from spacetable.engine.observer import Observer
from spacetable.games.mars.expedition import LANDING, MOVING
from spacetable.games.mars.pack import say
from spacetable.games.mars.rules import HOME, OUT_OF_TIME, MarsState


class MarsObserver(Observer[MarsState]):
    counts = (
        "events",
        "events_with_a_choice",
        "tiles_drawn",
        "sacrifices",
        "artifacts",
        "score",
        "air_minutes_left",
    )
    labels = ("cause_of_death", "still_missing", "ability")
    wins_by = ("ability",)
    events = events_with_a_choice = tiles_drawn = sacrifices = 0
    artifacts = score = air_minutes_left = 0

    def __init__(self) -> None:
        self.ability: list[str] = []
        self.cause_of_death: list[str] = []
        self.still_missing: list[str] = []
        self._cause = ""
        self._was_moving = False

    def see(self, state: MarsState, seat: int | None, action: str) -> None:
        verb, _, noun = action.partition(" ")
        self.turns = state.turn
        self.events += verb == "event"
        self.events_with_a_choice += verb == "event" and len(state.open_outcomes()) > 1
        self.sacrifices += verb in ("vent", "drop", "leave")
        self.tiles_drawn += verb == "tile"
        if state.phase is LANDING:
            self.ability = [state.decks.abilities[one].name for one in state.gear.abilities]
        # A step that a card forces is that card's doing. One that was chosen in the move is not.
        if verb == "resolve":
            self._cause = say(
                "death.event", name=state.decks.events[state.event or ""].name
            ).message
        elif verb == "use":
            self._cause = say("death.item", name=state.decks.items[noun].name).message
        elif self._was_moving:
            self._cause = say("death.walking").message
        self._was_moving = state.phase is MOVING
        if state.outcome:
            self._see_the_end(state)

    def _see_the_end(self, state: MarsState) -> None:
        self.artifacts = state.gear.artifacts
        self.score = state.worth if state.outcome == HOME else 0
        self.air_minutes_left = max(0, state.air_minutes)
        if state.outcome and not state.outcome.winners:
            self.cause_of_death = [
                say("death.time").message if state.outcome == OUT_OF_TIME else self._cause
            ]
            lacks = {
                "ship": state.terrain.find(state.decks.ship) is None,
                "artifact": state.gear.artifacts < state.artifacts_needed,
            }
            missing = "_and_".join(thing for thing, is_lacking in lacks.items() if is_lacking)
            self.still_missing = [say(f"missing.{missing or 'way'}").message]
