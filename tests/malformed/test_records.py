"""Damaged records of every game, to be replayed, reviewed and played on from."""

import pytest

from spacetable.games import game_ids
from tests.support.damage import Verbatim, damaged, damaged_json
from tests.support.fuzzing import AT_ONCE, people, released, trials

MOST_MOVES = 40
"""A review of many more takes seconds."""


def opening(game, random):
    """A released record, cut short before one of its actions."""
    record = released(game)
    cuts = [step for step, move in enumerate(record["moves"]) if move[0] is not None]
    cut = random.choice([step for step in cuts if step <= MOST_MOVES])
    names = [seat["name"] for seat in people(record["players"])]
    return record | {"moves": record["moves"][:cut], "outcome": None, "names": names}


def damaged_record(record, random):
    if random.random() < 0.5:
        record = record | {"moves": damaged(record["moves"], random)}
        return damaged_json(record, random) if random.random() < 0.1 else record
    return damaged_json(record, random)


@pytest.mark.parametrize("game", game_ids())
@trials(8)
def test_a_damaged_record_is_replayed_or_refused(target, game, random):
    target.send("POST", "/api/records/replay", damaged_record(released(game), random))


@pytest.mark.parametrize("game", game_ids())
@trials(3)
def test_a_damaged_record_is_reviewed_or_refused(target, game, random):
    target.send("POST", "/api/records/review", damaged_record(opening(game, random), random))


@pytest.mark.parametrize("game", game_ids())
@trials(3)
def test_a_damaged_record_is_refused_or_can_be_played_on(target, game, random):
    good = released(game)
    record = damaged_record(good, random)
    if isinstance(record, bytes):
        record = Verbatim(record.decode(errors="replace"))
    steps = len(good["moves"])
    step = random.choice([random.randint(0, steps), steps - random.randrange(4)])
    body = {"record": record, "step": step, "seats": people(good["players"]), "settings": AT_ONCE}
    created = target.send("POST", "/api/records/play-on", body)
    if created.is_success:
        target.play_a_little(created, random)
