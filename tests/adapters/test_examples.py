import re

from examples import train


def test_a_little_training_beats_random_play(capsys):
    train.main(training_games=10, test_games=10)
    untrained, trained, _ = (
        [float(figure) for figure in re.findall(r"(\d+\.\d)%", line)]
        for line in capsys.readouterr().out.splitlines()
    )
    (before, _, _), (_, at_least, _) = untrained, trained
    assert before < 50 < at_least
