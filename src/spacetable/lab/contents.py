"""All that the terminal and the report show of a run."""

from typing import NamedTuple

from spacetable.lab import ladder_tables, tables
from spacetable.lab.round_robin import Ladder
from spacetable.lab.summary import Study
from spacetable.lab.tables import Section


class Contents(NamedTuple):
    settings: list[tuple[str, str]]
    remarks: list[str]
    sections: list[Section]


def contents(run: Study | Ladder) -> Contents:
    if isinstance(run, Ladder):
        settings, remarks = ladder_tables.settings(run), ladder_tables.remarks(run)
        sections = ladder_tables.sections(run)
    else:
        settings, remarks = tables.settings(run), tables.remarks(run)
        sections = tables.sections(run)
    return Contents([*settings], [*remarks], [section for section in sections if section.rows])
