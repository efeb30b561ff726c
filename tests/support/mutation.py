"""Hypothesis strategies that damage good JSON in one place."""

from hypothesis import strategies as st

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def mutations(draw, value):
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 9)) == 9:
        return draw(JUNK)
    damaged = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 4)) == 4:
        del damaged[key]
    else:
        damaged[key] = draw(mutations(value[key]))
    return damaged
