def check(game, state):
    assert len(state.tanks) == game.players
    full = [seat for seat, fuel in enumerate(state.tanks) if fuel >= game.content.full_tank]
    assert full == list(state.outcome.winners if state.outcome else ())
