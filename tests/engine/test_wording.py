import msgspec
import pytest

import spacetable
from spacetable.engine import Catalogue, Message, say
from spacetable.engine.names import clean_name
from spacetable.engine.wording import CatalogueError


def worded(template, **params):
    catalogue = Catalogue("spacetable.engine")
    catalogue.templates |= {"it": template, "pet.a": "a cat", "won": "<player>{seat}</player> won"}
    return catalogue.word(Message("it", params), ["Ada"]).message


DICE = "{n, plural, =0 {no dice} one {# die} other {# dice}}"
PLACE = "{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}"
WON = Message("won", {"seat": 0})


@pytest.mark.parametrize(
    ("template", "value", "english"),
    [
        ("{n}", 1234, "1234"),
        ("{n}", 2.0, "2"),
        ("{n, number}", 1234.56789, "1,234.568"),
        ("{n, number}", 1200, "1,200"),
        ("{n, number, integer}", 2.5, "3"),
        ("{n, number, percent}", 0.285, "29%"),
        ("{n, number, ::.00}", -3, "-3.00"),
        (DICE, 0, "no dice"),
        (DICE, 1, "1 die"),
        (DICE, 1000, "1,000 dice"),
        ("{n, plural, offset:1 one {and # other} other {and # others}}", 2, "and 1 other"),
        (PLACE, 22, "22nd"),
        (PLACE, 112, "112th"),
        ("{n, select, true {on} other {off}}", True, "on"),
        ("{n, select, left {port} other {starboard}}", "right", "starboard"),
        ("it's '{n}' '<'b> {n}''s", 1, "it's {n} <b> 1's"),
        ("<player>{n}</player>", [0, 1], "Ada, Player 2"),
        ("<quote>{n}</quote>", ["a", "{n}"], '"a", "{n}"'),
        ("<pet>{n}</pet>", "a", "a cat"),
        ("So {n}.", WON, "So Ada won."),
        ("So {n}.", [msgspec.to_builtins(WON)], "So Ada won."),
        ("{n}", Catalogue("spacetable.table").say("paused"), "The game is paused."),
    ],
)
def test_templates_are_icu_message_format(template, value, english):
    assert worded(template, n=value) == english


@pytest.mark.parametrize("template", ["{n", "{n, date}", "<pet>a {n}</pet>", "{n, number, x}"])
def test_an_entry_that_cannot_be_worded_is_named(template):
    with pytest.raises(CatalogueError, match='"it"'):
        worded(template, n=1)


def test_a_field_with_a_colon_is_short_for_a_tag(tmp_path, monkeypatch):
    folder = tmp_path / "format_fields" / "messages"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    (folder / "en.json").write_text('{"turn": "{seat:player} is to play."}')
    monkeypatch.syspath_prepend(tmp_path)
    assert Catalogue("format_fields").templates == {"turn": "<player>{seat}</player> is to play."}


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
