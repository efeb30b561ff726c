def check(game, state):
    lesson = state.lesson
    in_hand = [state.card] if state.stage == "asking" else []
    cards = [*(draw.removeprefix("card ") for draw, _ in state.unseen), *state.used, *in_hand]
    assert len(set(cards)) == len(cards)
    assert set(cards) <= set(lesson.cards)
    assert game.options.skips or len(cards) == len(lesson.cards)
    resting = set(range(lesson.route.earth + 1)) - {
        *lesson.route.green,
        *(hole.square for hole in lesson.route.black_holes),
    }
    assert set(state.ships) <= resting
