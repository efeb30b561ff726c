"""One page of charts and figures, which asks for no other file."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from string import Template

from spacetable.games import game_type
from spacetable.lab import charts
from spacetable.lab.summary import Study
from spacetable.lab.tables import Section, remarks, sections, settings
from spacetable.lab.words import say


def report(study: Study, command: str = "") -> str:
    """The page's HTML. `command` is shown as the way to make it again."""
    page = Template(files(__package__).joinpath("report.html").read_text("utf-8"))
    rows = [*settings(study), *([(say("setting.command").message, command)] if command else [])]
    return page.substitute(
        title=escape(say("report_title", title=game_type(study.game).title()).message),
        lead=escape(say("report_lead").message),
        remarks="".join(f'<p class="remark">{escape(remark)}</p>' for remark in remarks(study)),
        sections="\n".join(_sections(study)),
        settings_title=escape(say("settings").message),
        settings="".join(f"<dt>{escape(key)}</dt><dd>{escape(text)}</dd>" for key, text in rows),
    )


def _sections(study: Study) -> Iterator[str]:
    if not study.games:
        return
    has_lengths = any(summary.lengths for summary in study.summaries)
    found = [section for section in sections(study) if section.rows]
    for section in found:
        chart = charts.intervals(section, found[0].columns) if section.is_rate else ""
        if section.title == say("means").message and has_lengths:
            chart = charts.lengths(study, found[0].columns)
        # The table beside it says all that a chart does.
        figure = f'<div class="chart" aria-hidden="true">{chart}</div>' if chart else ""
        yield f"<section><h2>{escape(section.title)}</h2>{figure}{_table(section)}</section>"


def _table(section: Section) -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in section.columns)
    rows = [f"<tr><td></td>{head}</tr>"] if any(section.columns) else []
    for label, figures in section.rows:
        cells = "".join(f"<td>{escape(section.text(figure))}</td>" for figure in figures)
        rows.append(f'<tr><th scope="row">{escape(label)}</th>{cells}</tr>')
    return f'<div class="table" tabindex="0"><table>{"".join(rows)}</table></div>'
