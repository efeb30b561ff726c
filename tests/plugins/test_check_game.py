"""`check_game` passes sound games, and names the rule that each planted fault breaks."""

import random
from copy import copy

import pytest

from examples.lift_off.game import LiftOffGame
from examples.lift_off.rules import LiftOffState, LiftOffView
from spacetable import Bot, Outcome
from spacetable.engine import Message, Offer
from spacetable.testing import ConformanceError, check_game
from tests.support.plugins import ODD_GAMES

SOUND, TANKS, BOTH = LiftOffState, [0, 0], ["pump", "stow"]


def planted(state=(), **members):
    """Lift-Off, with these members in place of those of its state and its game."""
    kind = type("Faulty", (LiftOffState,), dict(state))
    members = {"new_state": lambda game: kind(game.players, 50), **members}
    return type("FaultyGame", (LiftOffGame,), {"__module__": LiftOffGame.__module__, **members})


def copy_without_pumped(state):
    twin = SOUND.copy(state)
    twin.pumped = 0
    return twin


def with_shared_tanks(game):
    state = LiftOffState(2, 50)
    state.tanks = TANKS
    return state


def own_dice(state, face, events):
    SOUND._land(state, random.randint(1, 6), events)


def stow_more_when_heard(state, events):
    state.pumped += events is not None
    SOUND._stow(state, events)


def stow_untold(state, events):
    SOUND._stow(state, events)
    if events is not None:
        events.append(Message("no_such_entry"))


def spilling_sketch(game, state, names):
    state.pumped = 0
    return "Empty"


def extra_offer(game, state, seat):
    return [*LiftOffGame.offers(game, state, seat), Offer("fly", Message("offer.pump"), "fly")]


def won_by_a_stranger(state):
    return SOUND.outcome.fget(state) and Outcome((9,), "lift_off")


class Cheat(Bot):
    def choose(self, state, seat):
        return "stow"


class Meddler(Bot):
    def choose(self, state, seat):
        state.tanks[seat] += 1
        return "pump"


FAULTS = {
    "a shared list in copy": ("copy", planted({"copy": lambda state: copy(state)})),
    "a field lost in copy": ("copy", planted({"copy": copy_without_pumped})),
    "a list shared by new states": ("set-up", planted(new_state=with_shared_tanks)),
    "an offer that is not legal": ("offers", planted(offers=extra_offer)),
    "dice of its own": ("determinism", planted({"_land": own_dice})),
    "events that change the game": ("events", planted({"_stow": stow_more_when_heard})),
    "an event without words": ("events", planted({"_stow": stow_untold})),
    "actors while chance is due": ("due", planted({"actors": property(lambda s: (s.active,))})),
    "actions out of turn": ("legal", planted({"legal": lambda state, seat: ["pump"]})),
    "a kept list of actions": (
        "legal",
        planted({"legal": lambda state, seat: BOTH if seat in state.actors else []}),
    ),
    "a weight that is a fraction": (
        "chances",
        planted({"chances": lambda state: [("die 2", 0.5)] if state.is_rolling else []}),
    ),
    "a winner who has no seat": ("outcome", planted({"outcome": property(won_by_a_stranger)})),
    "a view of another type": ("view", planted({"view": lambda state, seat: {"tanks": 1}})),
    "a legal action that raises": ("apply", planted({"_stow": lambda state, events: 1 / 0})),
    "a refusal that raises": ("refusals", planted(why_not=lambda g, s, seat, text: int(text))),
    "no sketch": ("sketch", planted(sketch=lambda game, state, names: None)),
    "a sketch that changes the state": ("reading", planted(sketch=spilling_sketch)),
    "a bot that cheats": ("bots", planted(bots={"cheat": Cheat})),
    "a bot that changes the state": ("bots", planted(bots={"meddler": Meddler})),
    "no end": ("ends", planted({"outcome": None}, bots={})),
    "a secret that it denies": (
        "secrets",
        planted({"view": lambda state, seat: LiftOffView(state.tanks.copy(), seat or 0, 0)}),
    ),
    "no box": ("set-up", planted(box=None)),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_breaks_its_rule(fault):
    rule, game = FAULTS[fault]
    with pytest.raises(ConformanceError, match=f'breaks the rule "{rule}"') as failure:
        check_game(game, steps=300)
    assert failure.value.rule == rule


def test_a_failure_has_the_moves_that_lead_to_it():
    with pytest.raises(ConformanceError, match=r"\(\d, 'stow'\)\]") as failure:
        check_game(LiftOffGame, invariants=lambda game, state: not any(state.tanks))
    state = LiftOffGame().new_state()
    for move in failure.value.moves:
        assert not any(state.tanks)
        state.apply(move.action, move.seat)
    assert (failure.value.rule, any(state.tanks)) == ("invariants", True)


def test_a_game_may_be_one_that_never_ends():
    check_game(FAULTS["no end"][1](), steps=50, must_end=False)


@pytest.mark.parametrize("game", ODD_GAMES)
def test_an_installed_game_is_checked_by_its_id(install, game):
    install(ODD_GAMES)
    check_game(game, steps=12)
