def check(game, state):
    view = state.view(None)
    for number, left in enumerate(view.middle, start=1):
        assert left >= 0
        assert left + sum(taken.count(number) for taken in view.taken) == game.players
