"""Each layout that a list may have, and the words that it must give."""

import pytest

from appliance.errors import BuzzwordError
from appliance.words.lexicon import open_lexicon
from appliance.words.reader import arrays
from appliance.words.reader.survey import EVERY_WORD, FIRST_WORD


@pytest.fixture(params=["list.txt", "list.csv"])
def read(tmp_path, request):
    """Gives the words and the report."""

    def read_text(text, name=request.param):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        lexicon = open_lexicon(str(tmp_path / name))
        words = [word for batch in lexicon.containing("") for word in batch]
        return " ".join(words), "\n".join(lexicon.report.lines())

    return read_text


TABLES = [
    "Category,Word\nnoun,sword\nadjective,weird",
    "lemma,tag,word\nswo,n,sword\nwei,adj,weird",
    "lemma,word\nswo,sword\nwei,weird",
    "lemma tag word\nswo n sword\nwei adj weird",
    "Date,Word,Added by\n2024-01-01,sword,Ann\n2024-01-02,weird,Bob",
    "Who;English word\nAnn;sword\nBob;weird",
    "word_id\tword_text\n1\tsword\n2\tweird",
    "Our list\n\nTerm,Word,Rank\nspring,sword,1\nsummer,weird,2",
    "Word 1,Word 2\nsword,weird",
    "| Who | Word |\n|---|---|\n| Ann | sword |\n| Bob | weird |",
    'Word,Meaning\nsword,"a blade\nsharp\nand long"\nweird,odd',
    'sword,"a blade\nsharp\nand long"\nweird,"odd"',
    'Word\tMeaning\nsword\t"a blade\nweird\todd',
    "Name,Score\nsword,5\nweird,4",
    "English,French\nsword,épée\nweird,bizarre",
    "noun,sword\nadjective,weird",
    "2024-01-01,sword,Ann\n2024-01-02,weird,Bob",
    "1 May 2024,sword\n2 May 2024,weird",
    "1 May,sword\n2 June,weird",
    "sword,swear word\nweird,odd",
    "A1,sword\nA2,weird",
    "sword,n,blade\nweird,adj,odd",
    "sword,blade,Ann\nweird,odd,Bob",
    "sword,5,12\nweird,4,7\nice cream,1,1",
]
LINES = [
    "90 sword\n8.5 weird",
    "#1 sword\n#2 weird",
    "# ours\n#1 sword\n#2. weird",
    "#1 rule: no names\nsword\nweird",
    "1 - sword\n2 \u2013 weird",
    "(1) sword\n[2] weird",
    "1,234 -0.5 12% sword\n2024-01-01 weird\n3-fold\n2nd",
    "- [x] sword\n+ weird",
    "sword a blade\nweird",
    "Sword: a blade\nweird",
    "sword sharp blade\nweird",
    "things we like\n\nsword\nweird",
    "party words\nsword\nweird",
    "sword a blade, sharp, long\nweird very odd, strange, eerie",
    "sword - blade, sabre, rapier\nweird - odd, strange, eerie",
    "sword: blade, sabre\nweird: odd, strange",
    "SWORD sharp steel blade\nWEIRD rather odd indeed",
    "sword S AO R D\nweird W IH R D",
    "Made by Ann, Bob and Cy\nSword\nWeird",
    "sword,sharp blade\nweird,quite odd",
    "sword, weird",
    "sword weird",
]
DATA = [
    '["sword","weird"]',
    '[\n  "sword",\n  "weird",\n  "ice cream", 5, null\n]',
    '[\n"sword"\n"weird"\n]',
    '[{"id": 1, "kind": "thing", "word": "sword"}, {"id": 2, "word": "weird"}]',
    '[\n {\n  "Word": "sword",\n  "count": 5\n },\n {\n  "Word": "weird"\n }\n]',
    '[{"type": "thing", "name": "sword"}, {"type": "quality", "name": "weird"}]',
    '{"word": "sword", "meaning": "blade"}\n{"word": "weird", "meaning": "odd"}',
    '{"title": "ours", "words": ["sword", "weird"]}',
    '{"data": {"entries": [{"word": "sword"}, {"word": "weird"}]}}',
    '{"nouns": ["sword"], "adjectives": ["weird"]}',
    '{"sword": 1, "weird": 1}',
    '{"sword": "a blade", "weird": "odd"}',
    '{"sword": ["a blade"], "weird": ["very odd"]}',
    '{"sword": {"kind": "thing", "like": "blade"}, "weird": {"kind": "quality", "like": "odd"}}',
    '{"1": "sword", "2": "weird"}',
    '[["sword", 5], ["weird", 4]]',
    '```json\n[{"word": "sword"}, {"word": "weird"}]\n```',
    '[["sword"], ["weird"]]',
    "// ours\nconst words = [\n  'sword', // it's sharp\n  'weird', /* 'odd' */ 'don\\'t',\n];",
    'export const answers = ["sword"];\nexport const allowed = new Set(["weird"]);',
    "module.exports = [{word: 'sword'}, {word: 'weird'}]",
    "export default ['sword', 'weird']",
    "['sword', 'weird']",
]


@pytest.mark.parametrize("text", TABLES + LINES + DATA)
def test_the_words_are_found_and_nothing_else(read, text):
    assert read(text)[0] == "sword weird"


@pytest.mark.parametrize(
    "text",
    [
        "moon,star,rats\nlamp,arts,word",
        "word,star,rats\nlamp,arts,moon",
        "moon;star;rats;\nlamp;arts;word;",
        "moon\tstar\trats\nlamp\tarts\tword",
        "moon star rats\nlamp arts word",
        "Moon, star, rats, lamp, arts and word.",
        "1. moon, star, rats # best\n2. lamp, ice cream, arts\n3. word - a thing",
        "Our words\nmoon\nstar\nrats, lamp, arts, word",
        '"moon","star","rats"\n"lamp","arts","word"',
        f"{EVERY_WORD}\nmoon: star\nrats/lamp\narts word",
    ],
)
def test_a_line_may_hold_several_words(read, text):
    assert read(text)[0] == "arts lamp moon rats star word"


def test_the_layout_comes_from_the_whole_file(read):
    assert read("moon\n" * 30_000 + "star, rats, lamp")[0] == "lamp moon rats star"
    meanings = "".join(f"rat,a pet of {number},ours\n" for number in range(5_000))
    assert read("moon,star,lamp\n" * 30 + meanings)[0] == "moon rat"


@pytest.mark.parametrize(
    ("text", "first", "instruction", "second"),
    [
        ("moon,star\nrats,lamp", "moon rats", EVERY_WORD, "lamp moon rats star"),
        ("moon star\nrats lamp", "moon rats", EVERY_WORD, "lamp moon rats star"),
        ("moon,star,rats\nlamp", "lamp moon rats star", FIRST_WORD, "lamp moon"),
    ],
)
def test_a_doubtful_file_says_how_to_get_the_other_reading(read, text, first, instruction, second):
    words, report = read(text)
    assert words == first and instruction in report
    words, report = read(f"{instruction}\n{text}")
    assert words == second and "# read" not in report


def test_another_column_can_be_had_by_heading_it(read):
    assert '"word" as its heading' in read("moon,star\nrats,lamp")[1]
    assert read("other,word\nmoon,star\nrats,lamp")[0] == "lamp star"
    assert read(",word\nmoon,star\nrats,lamp")[0] == "lamp star"


def test_the_report_says_how_the_file_was_read(read):
    assert read("Date,Word\n1 May,sword\n2 May,r2\x7fd2", "list.csv")[1].splitlines() == [
        "list.csv: took 1 word; skipped 2 (1 title line, 1 not letters)",
        'Read as a table, from the column headed "Word". Taken: SWORD. '
        'Skipped: "Date,Word", "r2?d2".',
    ]


def test_an_old_encoding_is_named(read):
    words, report = read("sword\ncafé\n".encode("cp1252"))
    assert words == "cafe sword" and "Windows-1252" in report


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[\n{"word": "sword"},\n{"word": "wei', "damaged JSON, at line 3"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "is empty"),
    ],
    ids=["cut short", "deep", "empty"],
)
@pytest.mark.usefixtures("no_garbage")
def test_unusable_json_is_refused(read, text, cause):
    with pytest.raises(BuzzwordError, match=cause):
        read(text)


def test_only_a_bare_array_may_be_over_the_limit_for_json(read, monkeypatch):
    monkeypatch.setattr(arrays, "LIMIT_BYTES", 10)
    assert read('["sword","weird","the","rat"]')[0] == "rat sword the weird"
    with pytest.raises(BuzzwordError, match="too large for JSON"):
        read('[{"word": "sword"}]')


AFFIXES = """
NEEDAFFIX !
PFX U Y 1
PFX U 0 un .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX R N 1
SFX R 0 ter/S t
"""


@pytest.mark.parametrize(
    ("affixes", "roots", "words"),
    [
        (AFFIXES, "rat/S\nSTR\nAnn/S\nmfg", "rat rats"),
        ("SFX R Y 1\nSFX R 0 er .", "h/R", "her"),
        (AFFIXES, "tidy/US\tVerb", "tidies tidy untidies untidy"),
        (AFFIXES, "rat/RU po:noun", "rat ratter ratters unrat"),
        (AFFIXES, "scissor/!S\nice cream/S", "scissors"),
        (
            "SFX V Y 2\nSFX V ar ue [^a]gar\nSFX V r s .r",
            "jugar/V\npagar/V",
            "jugar jugas jugue pagar pagas",
        ),
        (
            "PFX N Y 2\nPFX N 0 im p[ou]\nPFX N 0 il legal",
            "pure/N\nplay/N\nlegal/N\nleg/N",
            "illegal impure leg legal play pure",
        ),
        ("FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .", "rat/BbAa\ncat/aA", "cat rat rats"),
        ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .", "rat/3,12\ncat/1,2", "cat rat rats"),
        ("AF 2\nAF X\nAF S\nSFX S Y 1\nSFX S 0 s .", "rat/2\ncat/1", "cat rat rats"),
    ],
)
def test_a_hunspell_dictionary_gives_its_forms(read, tmp_path, affixes, roots, words):
    (tmp_path / "en.aff").write_text(affixes)
    assert read(f"2\n{roots}", "en.dic")[0] == words


def test_a_missing_affix_file_is_named(read):
    words, report = read("2\nrat/S\nSTR", "en.dic")
    assert words == "rat" and "put en.aff beside it" in report


def test_a_count_alone_does_not_make_a_hunspell_dictionary(read):
    assert read("2\nRat\nSTAR", "ours.dic")[0] == "rat star"
