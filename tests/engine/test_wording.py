import pytest

import spacetable
from spacetable.engine import Message, say
from spacetable.engine.names import clean_name


def test_a_name_is_never_read_as_a_template():
    catalogue = spacetable.load("sos").catalogue()
    step = Message("stepped", {"seat": 0, "alien": "C", "space": 4})
    assert catalogue.word(step, ["{space} %s"]).message == "{space} %s moves Coco to space 4."


def test_quoted_input_is_shortened_and_cannot_steer_a_terminal():
    message = say("unknown_action", action="\x1b[2J" + "x" * 500).message
    assert message.startswith('"\\x1b[2Jxxx')
    assert len(message) < 120


@pytest.mark.parametrize("name", ["Zoë", "李明", "مريم", "👩‍🚀", "<b>O'Neil</b>", "=1+1"])
def test_any_text_is_a_name(name):
    assert clean_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "empty"),
        (" \u200b ", "empty"),
        ("x" * 41, "at most 40"),
        ("two\nlines", "control"),
        ("\x00", "control"),
        ("\u202eeman", "control"),
        ("\ud800", "control"),
    ],
)
def test_what_is_not_plain_text_is_no_name(name, why):
    with pytest.raises(spacetable.SetupError, match=why):
        clean_name(name)
