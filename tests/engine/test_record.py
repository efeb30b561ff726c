import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacetable
from spacetable import Match, Record, RecordError
from tests.support.mutation import mutations
from tests.support.sos import bot_game, pack

GOOD = json.loads(bot_game(2, seed=1).record().to_json())
MOVES = GOOD["moves"]


def replay(**changes):
    return spacetable.replay(Record.from_json(json.dumps({**GOOD, **changes})))


def test_a_record_names_its_format_game_rules_options_and_content():
    assert (GOOD["format"], GOOD["game"], GOOD["rules_version"]) == (1, "sos", 1)
    assert (GOOD["options"], GOOD["content"]) == ({}, pack())
    assert MOVES[10] == [0, "roll", 0]


def test_a_record_is_replayed_with_its_own_content(tmp_path):
    match = Match(spacetable.load("sos", content=pack(faces=["3"])), seed=1)
    match.play("roll")
    match.record().write(tmp_path / "game.json")
    assert spacetable.replay(tmp_path / "game.json").state.view(None).steps_left == 3
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_an_unfinished_record_can_be_played_on():
    match = replay(moves=MOVES[:10], outcome=None)
    match.play("roll")
    assert len(match.moves) == 12


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, 'in format "2"'),
        ({"game": "chess"}, 'no game "chess"'),
        ({"rules_version": 9}, "version 9 of the rules"),
        ({"players": 7}, "not for 7 players"),
        ({"options": {"fast": True}}, 'no option "fast"'),
        ({"content": pack(faces=["7"])}, "die.faces"),
        ({"names": ["Ana"]}, "1 name for 2 players"),
        ({"names": ["Ana", "\x1b[2J"]}, "control character"),
        ({"moves": [*MOVES[:10], [1, "roll", 0]]}, "Step 11 .* Player 1's turn"),
        ({"moves": [*MOVES[:11], [None, "die 6", 0]]}, 'Step 12 .* "die 6" cannot come up'),
        ({"moves": [*MOVES[:11], [0, "roll", 0]]}, "Step 12 .* A die or a card comes first"),
        ({"moves": [*MOVES[:10], [None, "die 2", 0]]}, "Step 11 .* No die or card is due"),
        ({"moves": [*MOVES[:3], [None, 5, 0]]}, "Step 4 .* Expected `str`"),
        ({"moves": [*MOVES, [0, "roll", 0]]}, "The game is over"),
        ({"moves": MOVES[:11], "outcome": None}, "cut short.* after step 11"),
        ({"moves": MOVES[:10]}, "outcome"),
        ({"outcome": {"winners": [0, 1], "reason": "five_cards"}}, "outcome"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(changes, message):
    with pytest.raises(RecordError, match=message):
        replay(**changes)


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", json.dumps(GOOD)[:900], '{"a":' * 50_000, b"\xff"]
)
def test_what_is_no_record_is_refused(text):
    with pytest.raises(RecordError, match="not a readable record"):
        Record.from_json(text)


@given(st.data())
def test_any_damage_is_either_harmless_or_a_record_error(data):
    try:
        match = spacetable.replay(Record.from_json(json.dumps(data.draw(mutations(GOOD)))))
    except RecordError:
        return
    assert [list(move[:2]) for move in match.moves] == [m[:2] for m in MOVES[: len(match.moves)]]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("damage", ["cut", "smudged"])
def test_a_text_that_breaks_among_the_moves_names_the_step(indent, damage):
    text = json.dumps({**GOOD, "moves": [*MOVES[:20], [0, "here", 0], *MOVES[20:]]}, indent=indent)
    broken = text[: text.index("here")] if damage == "cut" else text.replace('"here"', "here")
    with pytest.raises(RecordError, match="Step 21 of the record fails"):
        Record.from_json(broken)


@pytest.mark.parametrize("keep", [50, -5])
def test_a_text_that_breaks_elsewhere_blames_no_step(keep):
    with pytest.raises(RecordError, match="record: Input data was truncated"):
        Record.from_json(json.dumps(GOOD)[:keep])
