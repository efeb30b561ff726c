"""Each game's content pack and options, damaged, as fields and as text."""

from contextlib import suppress

import pytest

from spacetable.engine import SpacetableError
from spacetable.games import game_ids, game_type
from tests.support.damage import as_json, as_toml, damaged, damaged_bytes
from tests.support.fuzzing import AT_ONCE, people, released, trials

WITH_CONTENT = ["sos", "mars", "emotions", "between-us"]
SHORT_TRACK = {"trunk": ".s", "left": ".o.", "right": "s.o"}


def damaged_set_up(content, options, random):
    if random.random() < 0.3:
        options = options or {"variant": "dash"}
        if random.random() < 0.3:
            options = {name: str(value) for name, value in options.items()}
        return {"content": content, "options": damaged(options, random)}
    toml = as_toml(content).encode()
    form = random.choice([as_toml, as_toml, as_json, None, None])
    content = damaged(content, random)
    if random.random() < 0.1:
        return {"content": damaged_bytes(toml, random).decode(errors="replace")}
    return {"content": form(content) if form else content, "options": options}


def new_table(game, random, **fields):
    box = game_type(game).box
    seats = people(random.randint(box.min_players, box.max_players))
    return {"game": game, "seats": seats, "settings": AT_ONCE, **fields}


@pytest.mark.parametrize("game", game_ids())
@trials(6)
def test_a_damaged_pack_or_option_is_refused_or_can_be_played(target, game, random):
    good = released(game)
    set_up = damaged_set_up(good["content"], good["options"], random)
    created = target.send("POST", "/api/tables", new_table(game, random, **set_up))
    if created.is_success:
        target.play_a_little(created, random)


def oddest_pack(game, random):
    """Damage upon damage, for as long as the game's own checks let it through."""
    pack = released(game)["content"]
    for _ in range(40):
        other = damaged(pack, random, gently=True)
        with suppress(SpacetableError):
            game_type(game)(content=other)
            pack = other
    return pack


@pytest.mark.parametrize("game", WITH_CONTENT)
@trials(2)
def test_an_odd_pack_that_passes_its_checks_can_be_played(target, game, random):
    body = new_table(game, random, content=oddest_pack(game, random))
    target.play_a_little(target.do("POST", "/api/tables", body), random, moves=12)


@trials(15)
def test_a_damaged_problem_is_solved_or_refused(target, random):
    game = random.choice([*game_ids(), *["between-us"] * 40])
    good = released(game)
    content = {"tracks": [SHORT_TRACK]} if game == "between-us" else good["content"]
    set_up = damaged_set_up(content, good["options"], random)
    target.send("POST", "/api/solve", {"game": game, **set_up})
