"""Finding installed games, and what becomes of one that fails."""

import subprocess
import sys

import pytest

import spacetable
from spacetable import SetupError
from spacetable.games import GAMES, game_type, plugin_faults
from tests.support.plugins import LIFT_OFF, ODD_GAMES, ROOT

BIDS = "from tests.support.odd_games.bids import BidsGame\nclass G(BidsGame):\n    id = 'bad'\n"
FAULTS = {
    "import": ({"__init__.py": "import no_such_library"}, "No module named 'no_such_library'"),
    "exit": ({"__init__.py": "raise SystemExit(3)"}, "SystemExit: 3"),
    "syntax": ({"__init__.py": "def ("}, "SyntaxError"),
    "no_game": ({"__init__.py": "G = 7"}, "not a subclass of spacetable.Game"),
    "other_id": ({"__init__.py": BIDS.replace("'bad'", "'good'")}, 'has the id "good"'),
    "no_box": ({"__init__.py": BIDS + "    box = None"}, "needs box"),
    "bots": ({"__init__.py": BIDS + "    bots = {'x': 1}"}, "Its bots must"),
    "json": ({"messages/en.json": "{"}, "messages/en.json"),
    "icu": ({"messages/en.json": '{"x": "{a, plural"}'}, 'The entry "x"'),
    "pack": ({"content/default.toml": "fuel = 3"}, "default.toml"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_one_that_fails_is_named_once_with_its_cause_and_harms_no_other(install, caplog, fault):
    files, cause = FAULTS[fault]
    files = {"__init__.py": BIDS, "messages/en.json": "{}", **files}
    install(LIFT_OFF)
    install({"bad": f"bad_{fault}:G"}, "bad-games", {f"bad_{fault}/{n}": files[n] for n in files})
    with pytest.raises(SetupError) as refusal:
        spacetable.load("bad")
    assert '"bad" of the package bad-games' in str(refusal.value)
    assert cause in str(refusal.value)
    assert caplog.messages == []
    assert spacetable.game_ids() == spacetable.game_ids() == [*GAMES, "lift-off"]
    assert caplog.messages == [str(refusal.value)]


def test_an_id_that_is_taken_or_odd_is_refused(install):
    install({"sos": LIFT_OFF["lift-off"], "a/b": "x:Y", **ODD_GAMES})
    install({"bids": "other:Game"}, "other-games")
    odd, twice, taken = (fault.message for fault in plugin_faults())
    assert "at most 40 letters" in odd
    assert all(package in twice for package in ("some-games", "other-games"))
    assert "Spacetable's own games" in taken
    assert game_type("sos").title() == "S.O.S. in Space"
    assert spacetable.game_ids() == [*GAMES, "needle"]


def test_a_package_with_unreadable_entry_points_harms_no_other(install, caplog):
    install(LIFT_OFF)
    (install({}, "torn") / "entry_points.txt").write_text("[spacetable.games]\nno equals sign")
    assert spacetable.game_ids() == [*GAMES, "lift-off"]
    assert "package torn" in caplog.text


def test_a_built_in_game_looks_for_no_installed_one(install):
    install({"loud": "loud:Game"}, files={"loud.py": "print('imported')"})
    code = "import spacetable as s, sys; s.load('sos'); print('importlib.metadata' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], timeout=60) == b"False\n"


def test_only_a_game_without_a_screen_gets_the_general_bots(install):
    install(LIFT_OFF | ODD_GAMES)
    assert list(game_type("needle").bots) == ["random", "search"]
    assert list(game_type("bids").bots) == ["random"]
    assert list(game_type("lift-off").bots) == ["steady", "random", "search"]
    assert "search" not in game_type("sos").bots


def test_the_games_with_screens_are_those_that_the_client_has():
    registry = (ROOT / "web/src/games/registry.ts").read_text("utf-8")
    with_screens = [game for game in GAMES if game_type(game).has_screen]
    assert registry.count("load: () => import(") == len(with_screens)
    assert all(f'{game}": {{' in registry or f"{game}: {{" in registry for game in with_screens)


def test_a_game_that_builds_on_another_does_not_get_its_screen():
    class Variant(game_type("sos")):
        id = "variant"

    assert game_type("sos").has_screen
    assert not Variant.has_screen


def test_options_of_any_type_are_read_from_text(install):
    install(ODD_GAMES)
    typed = {"straw": "long", "lucky": "1, 2", "odds": "0.5", "weights": '{"a": 1}', "motto": "[1]"}
    options = spacetable.load("needle", **typed).options
    assert (options.lucky, options.odds, options.weights) == ([1, 2], 0.5, {"a": 1})
    assert (options.straw.value, options.motto) == ("long", "[1]")
    with pytest.raises(SetupError, match="The choices are: short, long"):
        spacetable.load("needle", straw="bent")
