def check(game, state):
    view = state.view(None)
    for face_up, wanted in zip(view.face_up, view.wanted, strict=True):
        assert set(wanted) <= set(face_up) <= {1, 2, 3, 4, 5, 6}
        assert len(set(face_up)) == len(face_up)
    assert sum(view.wins) == view.round - view.is_racing
