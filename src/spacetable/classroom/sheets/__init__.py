"""Situation cards as spreadsheets: text files and workbooks in, CSV and XLSX out.

A file passes through `workbooks` or `delimited` (bytes to rows of text), `columns` (which column
is which) and `cards` (rows to cards), which asks `emotions` what the teacher's words mean.
`reading` and `writing` load the word lists, so only the jobs that need them import them.
"""
