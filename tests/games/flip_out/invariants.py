def check(game, state):
    view = state.view(None)
    seen = [number for taken in view.taken for number in taken] + [view.showing] * view.is_racing
    assert len(seen) + view.face_down == 24
    assert all(seen.count(number) <= 4 for number in seen)
