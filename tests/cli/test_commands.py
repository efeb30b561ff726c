import json
import subprocess

import pytest

import spacetable
from spacetable.engine import Move
from tests.support import mars
from tests.support.games import with_a_slip
from tests.support.server import SPACETABLE
from tests.support.sos import bot_game


@pytest.fixture
def run(tmp_path):
    def run(*arguments, typed=""):
        command = [*SPACETABLE, *arguments]
        return subprocess.run(
            command, input=typed, capture_output=True, text=True, cwd=tmp_path, timeout=120
        )

    return run


def test_people_play_a_whole_game_by_typing_in_any_letter_case(run):
    match = bot_game(2, seed=4)
    typed = "\n".join(move.action.lower() for move in match.moves if move.seat is not None)
    result = run("play", "sos", "--bots", "human,human", "--seed", "4", typed=typed)
    assert result.returncode == 0
    winner = match.state.outcome.winners[0] + 1
    assert result.stdout.endswith(f"Player {winner} wins with five cards!\n")


def test_mars_is_played_on_a_drawn_map_and_a_fatal_step_is_asked_about_twice(run, tmp_path):
    walked = mars.carrying("beetle").pace(4)
    moves = [Move(*move) for move in walked.moves]
    spacetable.Match(walked.game, moves=moves).record().write(tmp_path / "game.json")
    shown = run("play", "mars", "--save", "game.json", typed="move w\n\nmove w\nyes\n").stdout
    assert "[ hellas]----[@utopia]" in shown
    assert "move w: Walk west to Hellas Basin (uses 30 minutes of air)" in shown
    assert shown.count("It will end the expedition.") == 2
    assert shown.endswith("Your air runs out at Hellas Basin, on turn 6. Help is on its way.\n")


def test_an_illegal_action_is_explained_and_asked_for_again(run):
    shown = run("play", "sos", typed="hole 3\n\nquit\n").stdout
    assert shown.index("Roll the die first.") < shown.index("Player 1 rolls")
    assert "[14" in shown


def test_a_saved_game_goes_on_where_it_was_left(run, tmp_path):
    assert "saved in game.json" in run("play", "sos", "--save", "game.json", typed="\n").stdout
    begun = spacetable.Record.read(tmp_path / "game.json").moves
    assert begun[10].action == "roll"
    assert "wins" in run("play", "sos", "--save", "game.json", "--bots", "steady,gentle").stdout
    assert spacetable.Record.read(tmp_path / "game.json").moves[: len(begun)] == begun


def test_saving_never_overwrites_a_file_that_is_no_record(run, tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    assert run("play", "sos", "--save", "essay.txt").returncode == 2
    assert (tmp_path / "essay.txt").read_text() == "mine"


def test_replay_tells_the_story_with_names_as_plain_text(run, tmp_path):
    record = json.loads(bot_game(2, seed=4).record().to_json())
    record["names"] = ["[bold]Ana[/red]", ":rocket:"]
    (tmp_path / "game.json").write_text(json.dumps(record, indent=2), encoding="utf-16")
    shown = run("replay", "game.json").stdout
    assert "[bold]Ana[/red] rolls" in shown
    assert ":rocket: rolls" in shown
    assert f"sound: {len(record['moves'])} steps, to the end" in shown


def test_an_exported_pack_can_be_changed_checked_and_played(run, tmp_path):
    text = run("content", "export", "sos").stdout
    (tmp_path / "mine.toml").write_text(text[: text.index("faces =")] + 'faces = ["3"]')
    assert "good pack" in run("content", "check", "sos", "mine.toml").stdout
    assert "rolls three steps" in run("play", "sos", "--content", "mine.toml", typed="\n").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play chess", "The games are: sos"),
        ("play star-count", "played in the browser"),
        ("play sos --players 9", "2, 3, 4"),
        ("play sos --bots human,oracle", "random, gentle, steady"),
        ("play sos --players 3 --bots human,gentle", "names 2 seats"),
        ("play sos -o speed=2", 'no option "speed"'),
        ("play sos -o speed", "KEY=VALUE"),
        ("play sos --content nowhere.toml", "nowhere.toml cannot be read"),
        ("play sos --save no/such/folder.json", "cannot be written"),
        ("replay nowhere.json", "nowhere.json cannot be read"),
        ("replay junk", "junk is not a readable record"),
        ("content export sos --output junk", "File exists"),
        ("--port 99999", "65535"),
        ("--port 0 --no-browser --data junk", "cannot be kept in junk"),
        ("--port 0 --no-browser --database sqlite:///junk", "not a database"),
        ("dance", "dance"),
    ],
)
def test_bad_input_exits_with_status_2_and_a_message(run, tmp_path, arguments, words):
    (tmp_path / "junk").write_text("junk " * 100)
    result = run(*arguments.split())
    assert result.returncode == 2
    assert words in result.stderr
    assert "Traceback" not in result.stderr


def test_solve_prints_each_sides_chance(run):
    arguments = ("solve", "between-us", "-o", "template=2")
    assert "the Shwuuu wins 0.50874 and the Gloop 0.49126" in run(*arguments).stdout
    wins = json.loads(run(*arguments, "--json").stdout)["wins"]
    assert wins == pytest.approx([0.50874, 0.49126], abs=5e-6)


def test_space_between_us_is_played_in_the_terminal(run):
    shown = run("play", "between-us", "--seed", "1", typed="\nquit\n").stdout
    assert "Shwuuus  +- . o . . o" in shown
    assert "Player 1 rolls" in shown


def test_the_terminal_gives_a_hint_and_a_review(run, tmp_path):
    match = spacetable.Match(spacetable.load("sos"), seed=4)
    match.play("roll")
    advice = spacetable.hint(match.game, match.state, 0)
    shown = run("play", "sos", "--seed", "4", typed="\nhint\nquit\n").stdout
    assert f'Try "{advice.offer.action}". {advice.message}' in shown
    with_a_slip().record().write(tmp_path / "game.json")
    told = run("review", "game.json").stdout
    assert all(words in told for words in ("are estimates", ", a choice: Player", "Better: Move"))
    assert len(json.loads(run("review", "game.json", "--json").stdout)["turning_points"]) == 3
