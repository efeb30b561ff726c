def check(game, state):
    view = state.view(None)
    survivors = [seat for seat, letters in enumerate(view.letters) if letters < 5]
    assert view.tokens + len(set(view.holders)) == len(survivors) - 1
    assert set(view.holders) <= set(survivors)
    assert sum(view.letters) == view.round - view.is_racing
