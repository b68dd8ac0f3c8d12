import json
from datetime import datetime, time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from appliance.cli import main
from appliance.errors import BuzzwordError
from appliance.questions import question
from appliance.questions.question import Question
from appliance.questions.reading import LIMIT_BYTES, read_file, read_questions
from tests.questions.files import CAPITALS, as_csv, as_workbook

PAIRS = [("Où est Lima, la ville?", "Pérou"), ("Moon landing?", "1969")]
TRIVIA = {
    "category": "Science &amp; Nature",
    "question": "Who wrote &quot;Silent Spring&quot;?",
    "correct_answer": "Rachel Carson",
    "incorrect_answers": ["Ren&eacute; Dubos", "Aldo Leopold"],
}


def read(content):
    return read_questions(content.encode() if isinstance(content, str) else content, "quiz")


def pairs(content):
    return [(each.text, each.answer) for each in read(content).questions]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        'Question,Answer\n"Où est Lima, la ville?",Pérou\nMoon landing?,1969',
        "Pub quiz\n\n;\nANSWER;question\nPérou;Où est Lima, la ville?\n;\n1969;Moon landing?\n",
        "No.\tq\ta\n1\tOù est Lima, la ville?\tPérou\n2\tMoon landing?\t1969\n3\t\t",
        "Pub quiz\nQ: Où est Lima,\nla ville?\nA: Pérou\n\n2. question: Moon landing?\nANSWER:1969",
        "Q: Où est Lima, la ville? A: Pérou\nQ2: Moon landing? Answer: 1969",
    ],
)
def test_a_text_is_read_however_it_was_saved(text, ending, encoding):
    found = read(text.replace("\n", ending).encode(encoding))
    assert [each[:2] for each in found.questions] == PAIRS and not found.skipped


def test_category_points_and_options_are_found_in_any_order():
    text = "Points,Option A,Option B,Correct answer,Category,Question\n5,Rome,Lima,b,Places,Peru?"
    assert read(text).questions == [Question("Peru?", "Lima", "Places", 5, ("Rome", "Lima"))]


def test_in_a_kahoot_sheet_the_answer_is_the_number_of_an_option():
    options = [f"Answer {n} - max 75 characters" for n in (1, 2, 3)]
    headings = ["", "Question - max 120 characters", *options, "Correct answer(s) - choose one"]
    rows = [["Quiz template"], [], headings, [1, "1 + 2?", 3, 2, 1, 1], [2, "Odd?", 3, 2, 1, "1,3"]]
    assert pairs(as_workbook([*rows, [3]])) == [("1 + 2?", "3"), ("Odd?", "3 / 1")]


def test_an_answer_that_could_be_an_option_or_its_number_is_not_guessed():
    found = read("Question,Option 1,Option 2,Answer\nHalf of 4?,2,1,2\nPeru?,,,Lima")
    assert [each.text for each in found.questions] == ["Peru?"]
    assert [each.row for each in found.skipped] == [2]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (1969, "1969"),
        (1969.0, "1969"),
        (0.1 + 0.2, "0.3"),
        (True, "TRUE"),
        ((0.25, "0%"), "25%"),
        ((2.5, "0.00"), "2.50"),
        ((7, "000"), "007"),
        ((1234567, "#,##0"), "1,234,567"),
        ((9.5, '"£"#,##0.00'), "£9.50"),
        ((1.75, "# ?/?"), "1 3/4"),
        ((datetime(1969, 7, 20), "dd/mm/yyyy"), "20 July 1969"),
        ((time(15, 5), "h:mm AM/PM"), "3:05 PM"),
    ],
)
def test_a_cell_reads_as_it_looks(cell, text):
    assert pairs(as_workbook([["q", "a"], ["What?", cell]])) == [("What?", text)]


def test_every_sheet_is_read_and_one_without_headings_is_reported():
    found = read(as_workbook(CAPITALS, [["Notes for the host"]], CAPITALS[:2]))
    assert [each.answer for each in found.questions] == ["Lima", "Accra", "Oslo", "Lima"]
    assert [each.sheet for each in found.skipped] == ["Sheet1"]


@pytest.mark.parametrize("document", [{"response_code": 0, "results": [TRIVIA]}, [TRIVIA]])
def test_open_trivia_has_its_entities_decoded_and_its_options_mixed(document):
    options = ("Aldo Leopold", "Rachel Carson", "René Dubos")
    assert read(json.dumps(document)).questions == [
        Question('Who wrote "Silent Spring"?', "Rachel Carson", "Science & Nature", 1, options)
    ]


@pytest.mark.parametrize(
    "content",
    [
        "because\nFriend\nisland\npeople",
        "Spellings for week 3\n\n1. because\n2. friend\n3) island\n4. people\n5. people",
        "because, friend, island, people",
        as_workbook([["Word"], ["because"], ["friend"], ["island"], ["people"]]),
    ],
    ids=["plain", "numbered", "series", "workbook"],
)
def test_a_list_of_words_is_spellings(content):
    found = read(content)
    assert found.is_spellings
    assert [each.answer for each in found.questions] == ["because", "friend", "island", "people"]


def test_each_skipped_row_is_reported_by_its_number():
    rows = [
        "Title",
        "q,a,points",
        "One?,",
        "",
        ",Two",
        "Three?,3,lots",
        f"{'x' * 401},4",
        "5?,5,5,5",
    ]
    found = read("\n".join([*rows, "Six?,6"]))
    assert list(map(str, found.skipped)) == [
        "Row 3: it has no answer",
        "Row 5: it has no question",
        "Row 6: its points are not a whole number up to 9,999",
        "Row 7: its question is over 400 characters",
        "Row 8: it has more cells than there are headings",
    ]
    assert found.headline == "1 question, and 5 rows skipped"


def test_accents_are_joined_to_their_letters():
    assert pairs("q,a\nWhere?,Pe\u0301rou") == [("Where?", "Pérou")]


def test_a_stray_quotation_mark_swallows_no_other_row():
    assert pairs('q,a\n"Hamlet is by whom?,Shakespeare\nPeru?,Lima')[1] == ("Peru?", "Lima")


def packed_tightly():
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 5_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("Peru?,Lima\nGhana?,Accra", 'headed "Question" and "Answer"'),
        ("Peru,Lima\nGhana,Accra\nNorway,Oslo", 'headed "Question" and "Answer"'),
        (as_workbook(CAPITALS[1:]), 'headed "Question" and "Answer"'),
        ("Answer\nLima\nAccra\nOslo", 'headed "Question" and "Answer"'),
        ("Question,Answer", "has no questions"),
        ("Question,Answer,Answer\nPeru?,Lima,Rome", "two columns"),
        ('{"results": [', "damaged JSON, at line 1"),
        ("cat dog " * 20_000, "over 100,000 characters"),
        ("[" * 100_000, "nested too deeply"),
        (as_workbook()[:900], "is damaged"),
        (packed_tightly(), "unpacks to 5.0 MB"),
        (bytes(range(256)) * 8, "neither text nor"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
@pytest.mark.usefixtures("no_garbage")
def test_a_file_that_gives_nothing_is_refused_with_the_cause(content, cause):
    with pytest.raises(BuzzwordError, match=cause):
        read(content)


def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(LIMIT_BYTES + 1)
    with pytest.raises(BuzzwordError, match="too large"):
        read_file(path)
    monkeypatch.setattr(question, "MOST_ROWS", 3)
    with pytest.raises(BuzzwordError, match="too many rows"):
        read(as_csv())


def test_the_command_shows_how_a_file_is_read_and_lets_no_control_character_through(
    tmp_path, capsys
):
    (path := tmp_path / "quiz.csv").write_text("q,a\nPeru\x9b[2J?,Lima\nGhana?,", "utf-8-sig")
    assert main(["questions", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "1. Peru [2J?",
        "   Answer: Lima",
        "Row 3: it has no answer",
        "It has 1 question, and 1 row skipped.",
    ]
    assert main(["questions", str(path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [(each["question"], each["answer"]) for each in found["questions"]] == [
        ("Peru [2J?", "Lima")
    ]
    assert [each["row"] for each in found["skipped"]] == [3]
