from scripts.check import verdict


def test_a_missing_chromium_is_said_loudly_and_fails_only_in_ci():
    for is_ci in (False, True):
        words, status = verdict([], had_browser=False, is_ci=is_ci)
        assert "THE BROWSER TESTS WERE SKIPPED" in words
        assert status == int(is_ci)


def test_every_failed_check_is_named():
    assert verdict(["mypy", "tsc"], had_browser=True, is_ci=False) == ("Failed: mypy, tsc", 1)
