def check(game, state):
    materials = state.materials
    in_hand = [state.card] if state.stage == "asking" else []
    cards = [*(draw.removeprefix("card ") for draw, _ in state.unseen), *state.used, *in_hand]
    assert len(set(cards)) == len(cards)
    assert set(cards) <= set(materials.cards)
    assert game.options.skips or len(cards) == len(materials.cards)
    resting = set(range(materials.route.earth + 1)) - {
        *materials.route.green,
        *(hole.square for hole in materials.route.black_holes),
    }
    assert set(state.ships) <= resting
