"""Odd installed games in the terminal, the adapters and the server."""

import shutil
import subprocess
import sys

import pytest

from spacetable import SetupError
from spacetable.adapters import pettingzoo
from spacetable.games import GAMES
from tests.support.odd_games.bids import LateBidsState
from tests.support.plugins import LATE_BIDS, ODD_GAMES
from tests.support.server import SPACETABLE, Server

BROKEN = {"broken": "no_such_module:Game"}
ENCODED = {
    "encoded/messages/en.json": "{}",
    "encoded/__init__.py": """
from tests.support.odd_games.bids import BidsGame
from tests.support.odd_games.needle import NeedleOptions
class Game(BidsGame):
    id = "encoded"
    options_type = NeedleOptions
""",
    "encoded/encoding.py": """
from spacetable.engine.encoding import Encoding
class ENCODING(Encoding):
    def __init__(self, game):
        super().__init__(game, ["11", "22", "33"], [], 6)
    def write(self, cells, state, seats):
        pass
""",
}


def run(*command, typed=""):
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)


def test_the_terminal_lists_them_and_keeps_their_secrets(install):
    install(ODD_GAMES | BROKEN | LATE_BIDS)
    listed = run(*SPACETABLE, "games")
    assert "bids: An odd game with a long title, for 2 to 6 players" in listed.stdout
    assert listed.stderr.count("no_such_module") == 1
    played = run(*SPACETABLE, "play", "bids", "--bots", "random,human", typed="11\n")
    before, after = played.stdout.split("Player 2> ")
    assert (played.stderr, "Player 1 bids" in before, "Player 1 bids" in after) == ("", False, True)
    late, waits = (*SPACETABLE, "play", "late-bids", "--seed", "0"), "\n" * LateBidsState.waits
    # The search bot is the usual rival, and always bids 33. After a sealed bid it picks at random.
    assert run(*late, typed=f"{waits}22\n").stdout.endswith("Player 2 wins!\n")
    ending = run(*late, "--bots", "human,human,search", typed=f"{waits}33\n11\n").stdout
    assert "Player 3 bids 22" in ending


def test_an_adapter_says_what_is_missing(install):
    install(ODD_GAMES | BROKEN)
    with pytest.raises(SetupError, match=r"Add encoding\.py to its package"):
        pettingzoo.env("bids")
    with pytest.raises(SetupError, match="No module named 'no_such_module'"):
        pettingzoo.env("broken")


def test_openspiel_takes_several_actors_secrets_and_options_of_any_type(install):
    install({"encoded": "encoded:Game"}, files=ENCODED)
    code = """
import pyspiel
from spacetable.adapters import openspiel
game = openspiel.load("encoded", 3, lucky=[1, 2], straw="long")
assert game.game.options.lucky == [1, 2]
pyspiel.random_sim_test(game, num_sims=3, serialize=False, verbose=False)
pyspiel.random_sim_test(pyspiel.load_game("spacetable_encoded"), 3, True, False)
assert game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
game.new_initial_state().information_state_string(0)
"""
    done = run(sys.executable, "-c", code)
    assert "encoded may have secrets" in done.stderr.splitlines()[-1], done.stderr


def test_a_table_keeps_its_secrets_and_outlasts_its_games_absence(install, tmp_path):
    install(BROKEN, "broken-games")
    info = install(ODD_GAMES)
    with Server(tmp_path / "data") as server:
        shelf = server.http.get("/api/games").json()
        assert [game["id"] for game in shelf] == [*GAMES, *ODD_GAMES]
        rivals = {game["id"]: game["first_rival"] for game in shelf}
        expected = {"sos": "level-1", "mars": "gentle", "needle": "search", "bids": "random"}
        assert rivals.items() >= expected.items()
        assert server.errors.count("no_such_module") == 1
        table = server.create({"name": "Ana"}, {}, game="bids")
        ben = table.join("Ben")
        before = table.play()
        for other in (ben, table.with_token(None)):
            assert other.look()["sketches"] == [{"seat": None, "text": "Has bid: true, false"}]
            assert other.get("/record").status_code == 403

        server.stop()
        shutil.move(info, tmp_path / info.name)
        server.start()
        refusal = table.get().json()
        assert (refusal["status"], refusal["error"]) == (410, "game_missing")
        assert 'when the game "bids" is installed' in refusal["message"]

        server.stop()
        shutil.move(tmp_path / info.name, info)
        server.start()
        assert table.look()["seq"] == before["seq"]
        assert ben.play()["outcome"]["winners"] == [0, 1]
        assert ben.get("/record").status_code == 200
