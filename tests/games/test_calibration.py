from random import Random

import pytest

from spacetable.bots.calibration import Curve


def test_a_fit_finds_the_curve_by_which_games_were_won():
    random, truth = Random(1), Curve(0.7, -1.2)
    estimates = [random.random() for _ in range(5000)]
    fitted = Curve.fit((one, random.random() < truth(one)) for one in estimates)
    assert fitted == pytest.approx(truth, abs=0.1)


def test_no_games_bring_no_correction():
    assert Curve.fit([])(0.3) == pytest.approx(0.3)


def test_estimates_that_were_all_wrong_are_corrected_but_keep_their_order():
    curve = Curve.fit([(0.9, False)] * 2000)
    assert curve(0) == 0 < curve(0.5) < curve(0.9) < 0.02
    assert curve(1) == 1
