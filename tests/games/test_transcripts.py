import json
from pathlib import Path

import pytest

import spacetable

FOLDER = Path(__file__).parents[1] / "transcripts"
TRANSCRIPTS = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(FOLDER.glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), start=1)
]


@pytest.mark.parametrize("transcript", TRANSCRIPTS)
def test_a_transcript_replays_with_the_same_choices_and_winners(transcript):
    game = spacetable.load(transcript["game"], transcript["players"], **transcript["options"])
    state = game.new_state()
    for step, (seat, action, count) in enumerate(transcript["steps"]):
        choices = [a for a, _ in state.chances()] if seat is None else state.legal(seat)
        assert action in choices, f"step {step}"
        assert len(choices) == count, f"step {step}"
        state.apply(action, seat)
    assert list(state.outcome.winners) == transcript["winners"]
