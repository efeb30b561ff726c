"""One page of charts and figures, which asks for no other file."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from string import Template

from spacetable.games import game_type
from spacetable.lab import charts
from spacetable.lab.contents import contents
from spacetable.lab.round_robin import Ladder
from spacetable.lab.summary import Study
from spacetable.lab.tables import Section, heading_lines
from spacetable.lab.words import say

MOST_COLUMNS = 4


def report(run: Study | Ladder, command: str = "") -> str:
    """The page's HTML. `command` is shown as the way to make it again."""
    page = Template(files(__package__).joinpath("report.html").read_text("utf-8"))
    settings, remarks, sections = contents(run)
    rows = [*settings, *([(say("setting.command").message, command)] if command else [])]
    return page.substitute(
        title=escape(say("report_title", title=game_type(run.game).title()).message),
        lead=escape(say("report_lead").message),
        remarks="".join(f'<p class="remark">{escape(remark)}</p>' for remark in remarks),
        sections="\n".join(_sections(run, sections)) if run.games else "",
        settings_title=escape(say("settings").message),
        settings="".join(f"<dt>{escape(key)}</dt><dd>{escape(text)}</dd>" for key, text in rows),
    )


def _sections(run: Study | Ladder, sections: list[Section]) -> Iterator[str]:
    for section in sections:
        chart = ""
        if section.chart == "intervals":
            chart = charts.intervals(section, sections[0].columns)
        elif section.chart == "lengths" and isinstance(run, Study):
            chart = charts.lengths(run, sections[0].columns)
        # The table beside it says all that a chart does.
        figure = f'<div class="chart" aria-hidden="true">{chart}</div>' if chart else ""
        parts = "".join(map(_table, section.split(MOST_COLUMNS)))
        yield f"<section><h2>{escape(section.title)}</h2>{figure}{parts}</section>"


def _table(section: Section) -> str:
    headings = ("<br>".join(map(escape, heading_lines(column))) for column in section.columns)
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    rows = [f"<tr><td></td>{head}</tr>"] if any(section.columns) else []
    for label, figures in section.rows:
        cells = "".join(f"<td>{escape(section.text(figure))}</td>" for figure in figures)
        rows.append(f'<tr><th scope="row">{escape(label)}</th>{cells}</tr>')
    return f'<div class="table" tabindex="0"><table>{"".join(rows)}</table></div>'
