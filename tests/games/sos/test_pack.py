import pytest

import spacetable
from tests.support.sos import pack, position

YELLOW = pack()["board"]["yellow_lines"]
CHAIN = [f"{space}-{space + 1}" for space in range(1, 8)]
SMALL = {"edge_spaces": 8, "middle_spaces": 0}


def test_an_owners_board_and_die_are_the_ones_played():
    own = pack(faces=["3", "3", "hole1"], red_lines=[], yellow_lines=[*CHAIN, "4-1"], **SMALL)
    game = position("roll", hole=8, content=own)
    assert game.state.chances() == [("die 3", 2), ("die hole1", 1)]
    assert game.play("die 3").targets("move A") == {"2", "4"}
    assert game.view.steps_left == 3


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (pack(faces=["2", "hole9"]), 'die.faces[1]: "hole9" is no face of the die. The choices'),
        (pack(faces=[]), "die.faces"),
        (pack(edge_spaces=7), "Expected `int` >= 8 - at `board.edge_spaces`"),
        (pack(red_lines=["1-2", "3"]), 'board.red_lines[1]: "3" is no line'),
        (pack(red_lines=["4-4"]), "board.red_lines[0]"),
        (pack(red_lines=["1-15"]), "board.red_lines[0]: The board has no space 15"),
        (pack(yellow_lines=[*YELLOW, "2-1"]), 'board.yellow_lines[21]: The line "2-1" is listed'),
        (pack(middle_spaces=5), "No path of lines leads from space 1 to space 15"),
        (pack(colour="blue"), "unknown field `colour` - at `board`"),
        (pack(["hole1"], red_lines=CHAIN[:1], yellow_lines=CHAIN[1:], **SMALL), "No face moves a"),
        (pack(["comet1"], red_lines=[], yellow_lines=CHAIN, **SMALL), "No face moves the black"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_entry_and_field(faulty, message):
    with pytest.raises(spacetable.ContentError) as refusal:
        spacetable.load("sos", content=faulty)
    assert message in str(refusal.value)
