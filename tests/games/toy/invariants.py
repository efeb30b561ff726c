def check(game, state):
    assert 0 <= state.view(None).total <= game.options.target + 1
