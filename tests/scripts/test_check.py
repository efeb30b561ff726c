import pytest

from scripts.check import verdict
from scripts.programs import PROGRAMS


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.name)
def test_a_missing_program_is_said_loudly_and_fails_only_in_ci(program, monkeypatch):
    monkeypatch.setenv(program.setting, "no-such-program")
    assert program.obtain() is None
    for is_ci in (False, True):
        words, status = verdict([], missing=[program], is_ci=is_ci)
        assert f"TESTS WERE SKIPPED: no {program.name} was found" in words
        assert status == int(is_ci)


def test_every_failed_check_is_named():
    assert verdict(["mypy", "tsc"], missing=[], is_ci=False) == ("Failed: mypy, tsc", 1)
