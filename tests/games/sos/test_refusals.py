import pytest

from spacetable import IllegalAction
from spacetable.engine.referee import require_legal
from tests.support.sos import position

FULL_11 = ("roll", "die 2", "move B 11", "move C 11", "roll")


@pytest.mark.parametrize(
    ("before", "action", "why"),
    [
        ((), "move A 11", "Roll the die first."),
        (("roll", "die 2"), "roll", "You have rolled."),
        (("roll", "die 2"), "move A 2", "A comet is in the way."),
        (("roll", "die 2"), "move A 10", "The black hole is in the way."),
        (("roll", "die 2"), "move A 13", "That is too far. Arlo goes"),
        (("roll", "die 2"), "move A 1", "Arlo is already there."),
        ((*FULL_11, "die 2"), "move A 11", "That space is full."),
        ((*FULL_11, "die 2"), "move A", "Arlo is stuck."),
        (("roll", "die 2"), "move A", '"move A" needs a place to go.'),
        (("roll", "die 2"), "move Z 3", "this board does not have"),
        (("roll", "die 2"), "move A 99", "this board does not have"),
        (("roll", "die 2"), "hole", "only move the black hole when the die shows it"),
        (("roll", "die hole1"), "comet 1-2", "only move a comet when the die shows it"),
        (("roll", "die hole1", "hole 8"), "hole 9", "already moved the black hole"),
        (("roll", "die hole1", "move A 11"), "move A 1", "No steps are left. Now move the black"),
        (("roll", "die hole1"), "hole 10", "somewhere new"),
        (("roll", "die hole1"), "hole 3", "needs an empty space"),
        (("roll", "die comet1"), "comet 2-3 4-5", "no comet on line 2-3"),
        (("roll", "die comet1"), "comet 1-2 3-4", "already a comet on that line"),
        (("roll", "die comet1"), "comet 3-4 1-11", "leave Arlo with no way out"),
        (("roll", "die 2"), "die 2", '"die 2" is not an action'),
    ],
)
def test_a_refusal_names_its_cause(before, action, why):
    game = position(*before, hole=10)
    with pytest.raises(IllegalAction) as refusal:
        require_legal(game.game, game.state, action, game.state.actors[0])
    assert why in str(refusal.value)
