import msgspec
import pytest
from msgspec.structs import replace

import spacetable
from spacetable import RecordError
from spacetable.coaching import frames, replay_of
from tests.support.games import finished


@pytest.mark.parametrize("game", spacetable.game_ids())
def test_the_frames_add_up_to_what_a_spectator_saw_and_tell_the_whole_story(game):
    match, story = finished(game), []
    spacetable.replay(match.record(), events=story)
    replay, view, state, step = replay_of(match.record()), {}, match.game.new_state(), 0
    for frame in replay.frames:
        for move in match.moves[step : frame.step]:
            state.apply(move.action, move.seat)
        view, step = {**view, **frame.changes}, frame.step
        assert view == msgspec.to_builtins(match.game.view_without(state, None, ["grown_up"]))
        assert not state.chances()
    assert (step, replay.outcome) == (len(match.moves), match.state.outcome)
    assert [told.key for frame in replay.frames for told in frame.events] == [e.key for e in story]


def test_a_record_with_too_many_steps_is_refused_at_the_first_one_over():
    record = finished("sos").record()
    with pytest.raises(RecordError, match=r"Step 50001 of the record fails: .* at most 50,000"):
        replay_of(replace(record, moves=record.moves[:1] * 50_001))


def test_a_replay_that_would_be_too_large_is_refused_with_its_step(monkeypatch):
    monkeypatch.setattr(frames, "LARGEST_REPLAY_MB", 0.005)
    with pytest.raises(RecordError, match=r"Step \d\d of the record fails: its replay would be"):
        replay_of(finished("sos").record())
