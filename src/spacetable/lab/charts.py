"""A study's charts, drawn to SVG so that a report needs no script."""

from collections import Counter
from math import ceil
from typing import Any

from spacetable.engine.extras import needing
from spacetable.lab.summary import Study
from spacetable.lab.tables import Section
from spacetable.lab.words import say

with needing("report"):
    import altair as alt
    import vl_convert

WIDTH = 420
LONGEST_LABEL = 420
BINS = 30
FONT = "Liberation Sans, Arial, Helvetica, sans-serif"
"""Text is measured in the first, and the others are as wide."""
INK = "#1b1646"
# Okabe and Ito's, which stay apart for every kind of colour blindness.
COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#000000"]


def intervals(section: Section, variants: list[str]) -> str:
    """A dot for each figure, on a bar that is its interval. A sweep has a panel for each row."""
    values = _marks(section)
    if not values:
        return ""
    is_sweep, rows = any(section.columns), [label for label, _ in section.rows]
    axis = alt.Axis(
        format=section.style.replace(".1", ".1~"), title=None, tickCount=5, labelFlush=False
    )
    base = alt.Chart().encode(
        y=alt.Y(
            "variant:N" if is_sweep else "row:N",
            scale=alt.Scale(domain=section.columns if is_sweep else rows),
            title=None,
            axis=alt.Axis(labelLimit=LONGEST_LABEL),
        ),
        color=_colour(section.columns, variants),
    )
    layers = [
        base.mark_rule(strokeWidth=6, opacity=0.4, strokeCap="round").encode(
            x=alt.X("low:Q", axis=axis), x2="high:Q"
        ),
        base.mark_circle(size=90, opacity=1).encode(x=alt.X("value:Q", axis=axis)),
    ]
    for end, shape in (("low", "triangle-left"), ("high", "triangle-right")):
        if any(one["open"] == end for one in values):
            arrow = base.mark_point(shape=shape, size=160, filled=True, opacity=1)
            layers.append(
                arrow.encode(x=alt.X(f"{end}:Q", axis=axis)).transform_filter(alt.datum.open == end)
            )
    if section.fair_share is not None:
        line = alt.Chart().mark_rule(strokeDash=[4, 4], color=INK)
        layers.append(line.encode(x=alt.datum(section.fair_share)))
    height = 18 * len(section.columns) if is_sweep else 26 * len(rows)
    chart = alt.layer(*layers, data=_data(values)).properties(width=WIDTH, height=height)
    return _svg(_panels(chart, "row:N", rows) if is_sweep else chart)


def _marks(section: Section) -> list[dict[str, Any]]:
    """An interval with one end runs on past all the others, and its `open` end has an arrowhead."""
    ends = [end for _, row in section.rows for one in row for end in one if end is not None]
    marks: list[dict[str, Any]] = []
    for label, figures in section.rows:
        for column, figure in zip(section.columns, figures, strict=True):
            mark = {"row": label, "variant": column, "open": None, **figure._asdict()}
            if figure.value is None:
                if figure.low is None and figure.high is None:
                    continue
                beyond = max(map(abs, ends)) / 4
                if figure.low is None:
                    mark |= {"open": "low", "low": min(ends) - beyond}
                else:
                    mark |= {"open": "high", "high": max(ends) + beyond}
            marks.append(mark)
    return marks


def lengths(study: Study, columns: list[str]) -> str:
    """A histogram for each variant."""
    every = [length for summary in study.summaries for length, _ in summary.lengths]
    width = max(1, ceil((max(every) - min(every) + 1) / BINS))
    values = []
    for column, summary in zip(columns, study.summaries, strict=True):
        bins: Counter[int] = Counter()
        for length, games in summary.lengths:
            bins[length - length % width] += games
        values += [
            {"variant": column, "from": start, "to": start + width, "share": n / bins.total()}
            for start, n in bins.items()
        ]
    chart = (
        alt.Chart(_data(values))
        .mark_rect(stroke="white", strokeWidth=0.5)
        .encode(
            x=alt.X("from:Q", title=say(f"length.{study.length_unit}").message),
            x2="to:Q",
            y=alt.Y("share:Q", title=None, axis=alt.Axis(format="%", tickCount=4)),
            y2=alt.datum(0),
            color=_colour(columns, columns),
        )
        .properties(width=WIDTH + 60, height=70 if study.sweep else 170)
    )
    return _svg(_panels(chart, "variant:N", columns) if study.sweep else chart)


def _panels(chart: Any, field: str, order: list[str]) -> Any:
    """One above the other, each under its name, so that nothing rests on colour."""
    header = alt.Header(
        labelOrient="top",
        labelAnchor="start",
        labelFontSize=13,
        labelFontWeight="bold",
        labelColor=INK,
        labelPadding=3,
        labelLimit=WIDTH,
    )
    return chart.facet(
        alt.Facet(field, sort=order, header=header, title=None), columns=1, spacing=8
    )


def _data(values: list[dict[str, Any]]) -> Any:
    return {"values": values}


def _colour(columns: list[str], variants: list[str]) -> Any:
    """A variant has the same colour in every chart, also in one that leaves another out."""
    colours = [COLOURS[variants.index(column) % len(COLOURS)] for column in columns]
    return alt.Color("variant:N", scale=alt.Scale(domain=columns, range=colours), legend=None)


def _svg(chart: Any) -> str:
    styled = (
        chart.configure(font=FONT, padding=10)
        .configure_axis(labelFontSize=13, titleFontSize=13, labelColor=INK, gridColor="#e6e3f5")
        .configure_view(stroke=None)
    )
    return vl_convert.vegalite_to_svg(styled.to_dict(), allowed_base_urls=[])
