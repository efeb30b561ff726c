"""Legal actions as things to tap, each with what it does to the air."""

from spacetable.engine import Events, Message, Offer
from spacetable.games.mars.decks import without
from spacetable.games.mars.expedition import LEAST_AIR_MINUTES, Phase
from spacetable.games.mars.grid import SIDE
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.terms import terms_of

_BETWEEN_EFFECTS = (Phase.MOVING, Phase.DRAWING_EVENT, Phase.PICKING_UP, Phase.OVER)


def offers_for(state: MarsState) -> list[Offer]:
    actions = state.legal(0)
    return [_offer(state, action, is_only=len(actions) == 1) for action in actions]


def air_change(state: MarsState, action: str) -> int:
    """The minutes of air that `action` adds, or takes when negative."""
    match action.partition(" ")[0]:
        case "move":
            return -state.move_minutes
        case "vent":
            return -state.excess_minutes
        case "resolve" | "use":
            return played_out(state, action).air_minutes - state.air_minutes
        case _:
            return 0


def played_out(state: MarsState, action: str, events: Events = None) -> MarsState:
    """A card's effects carried out on a copy, with no air vented and no early win."""
    after = state.trial()
    after.apply(action, 0, events)
    while after.phase not in _BETWEEN_EFFECTS:
        after.apply_first(events)
    return after


def _offer(state: MarsState, action: str, *, is_only: bool) -> Offer:
    verb, _, noun = action.partition(" ")
    change = air_change(state, action)
    key, params = _wording(state, verb, noun)
    is_fatal = state.air_minutes + change < LEAST_AIR_MINUTES
    price = {"flow": "gains" if change > 0 else "uses", "minutes": abs(change), "fatal": is_fatal}
    is_free = verb in ("move", "use") and not change
    label = Message(f"offer.{key}{'_free' * is_free}", {**params, **price})
    warning = None
    # An event with one outcome is no choice, so there is nothing to think over.
    if is_fatal and not (is_only and verb == "resolve"):
        warning = Message("fatal")
    elif verb == "use" and _is_needed(state, noun):
        warning = Message("needed_artifact")
    return Offer(action, label, piece=action, warning=warning)


def _is_needed(state: MarsState, item: str) -> bool:
    return state.decks.items[item].artifact and state.gear.artifacts <= state.artifacts_needed


def _wording(state: MarsState, verb: str, noun: str) -> tuple[str, dict[str, object]]:
    decks = state.decks
    match verb:
        case "move" | "drive":
            cell = state.beside(SIDE[noun])
            if cell in state.terrain.cells:
                return verb, {"side": noun, "place": state.place_name(cell)}
            return f"{verb}_on", {"side": noun}
        case "place":
            return verb, {"side": noun}
        case "lay":
            return verb, {"sides": list(noun)}
        case "resolve":
            terms = [term.words for term in terms_of(state, noun)]
            if noun:
                return "resolve_by", {"ability": decks.abilities[noun].name, "terms": terms}
            return "decline" if state.open_outcomes()[1:] else verb, {"terms": terms}
        case "take":
            return _taking(state, noun)
        case "leave" if not state.turn:
            return "set_off", {}
        case "drop" if state.phase is Phase.SETTLING:
            after = state.copy()
            after.carry(without(state.gear.items, noun))
            key = "drop_too_little" if after.excess_minutes else verb
            return key, {"name": decks.items[noun].name}
        case "use" | "drop" | "discard":
            return verb, {"name": decks.items[noun].name}
        case _:
            return verb, {}


def _taking(state: MarsState, item: str) -> tuple[str, dict[str, object]]:
    card, after = state.decks.items[item], state.copy()
    after.carry((*state.gear.items, item))
    params = {"name": card.name, "worth": card.worth, "excess_minutes": after.excess_minutes}
    if not after.excess_minutes:
        return "take", params
    return "take_heavy" if after.can_vent else "take_too_heavy", params
