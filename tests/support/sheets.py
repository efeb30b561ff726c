"""The same two cards, as various programs and people save them."""

KITE, DOG = "Tom & Mia lose the kite.", "A big dog barks."
CARDS = [(KITE, ["sad", "angry"]), (DOG, ["scared", "surprised"])]


def _lines(head, row, between=", ", end="\r\n"):
    rows = (
        row.format(
            situation, between.join(emotions), n=number, html=situation.replace("&", "&amp;")
        )
        for number, (situation, emotions) in enumerate(CARDS, start=1)
    )
    return head + "".join(line + end for line in rows)


SAVED_BY = {
    "no headings": _lines("", "{},{}", ";"),
    "no headings, and semicolons": _lines("", "{};{}", ","),
    "no headings, and a cell for each emotion": _lines("", "{},{}", ","),
    "no headings, numbered": _lines("", '{n},"{}","{}"'),
    "no headings, under a title": _lines("Our cards for May,\n\n", '{},"{}"'),
    "the emotions first": _lines("", "{1}\t{0}"),
    "Google Forms": _lines(
        "Timestamp,Email,Your name,What goes on in the story?,How does the child feel?\n",
        "2026/04/0{n} 8:30:00 AM GMT+1,{n}@example.com,Child no{n},{},{}",
        ";",
    ),
    "Microsoft Forms": _lines(
        "ID;Start time;Tell us about a moment in your day;Tick all that you felt\n",
        '{n};4/{n}/26 8:30:00;{};"{};"',
        ";",
    ),
    "a data set": _lines("text,emotion\n", '{},"{}"'),
    "two sides and a tag": _lines("Side 1;Side 2;Topic\n", "{};{};Outside{n}"),
    "the feeling as the question": _lines("Question;Answer\n", "{1};{0}"),
    "Greek headings": _lines("Κατάσταση;Συναίσθημα\n", "{};{}"),
    "Greek headings, two for emotions": _lines(
        "Κατάσταση;Συναίσθημα 1;Συναίσθημα 2\n", "{};{}", ";"
    ),
    "Numbers, with the table's name": _lines("Table 1\nFront,Back,,\n", '{},"{}",,'),
    "Anki": _lines(
        "#separator:tab\n#html:true\n#tags column:3\n",
        "<b>{html}</b><br>\t<div>{1}&nbsp;</div>\tweek{n} outside",
    ),
    "Anki, with every column": _lines(
        "#separator:tab\n#html:false\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n",
        '"a#{n}"\tBasic (and reversed card)\tThings we do outside\t{}\t{}\tsad',
    ),
    "an older Anki": _lines("", "{html}<br>\t{1}\tfeelings::week{n}"),
    "Quizlet": _lines("", "{}\t{}", end="\n"),
    "Quizlet, with semicolons between cards": _lines("", "{}\t{}", end=";"),
    "Quizlet, with commas and semicolons": _lines("", "{},{}", end=";"),
    "Notepad, with dashes": _lines("", "{} - {}"),
    "Notepad, with colons": _lines("", "{}: {}"),
    "Notepad, with nothing between": _lines("", "{} {}"),
    "PowerShell's Export-Csv": _lines(
        '#TYPE System.Management.Automation.PSCustomObject\r\n"Text","Label"\r\n', '"{}","{}"'
    ),
    "PowerShell's Format-Table": _lines(
        f"\r\n{'situation':26}emotions\r\n{'-' * 9:26}--------\r\n", "{:26}{}"
    ),
}
