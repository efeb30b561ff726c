"""Workbooks, made as spreadsheet programs write them."""

import io
import zipfile

import openpyxl

HEADINGS = ["Situation", "Emotions", "Clue"]
RAIN = ["It rains.", "sad"]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(*tables, prologue="", manifest=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = f"""{prologue}<office:document-content {spaces}>
        <style:style style:name="hidden">
        <style:table-properties table:display="false"/></style:style>
        <office:body><office:spreadsheet>{"".join(tables)}</office:spreadsheet></office:body>
        </office:document-content>"""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": manifest})


def table(*lines, style=""):
    rows = line(*map(cell, HEADINGS)) + "".join(lines)
    return f'<table:table table:name="Cards" table:style-name="{style}">{rows}</table:table>'


def line(*cells, repeats=1):
    row = f'<table:table-row table:number-rows-repeated="{repeats}">'
    return f"{row}{''.join(cells)}</table:table-row>"


def cell(text="", repeats=1, rows=1):
    size = f'table:number-columns-repeated="{repeats}" table:number-rows-spanned="{rows}"'
    kind = 'office:value-type="string"' if text else ""
    return f"<table:table-cell {size} {kind}><text:p>{text}</text:p></table:table-cell>"
