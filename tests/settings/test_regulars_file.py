import json
from contextlib import closing

import pytest

from appliance.settings.regulars_file import regulars_file
from appliance.storage.folder import DataFolder
from appliance.table.regulars import Regular

ZOE = Regular("Zoë", 2, True, 30)
ENTRY = {"name": "Zoë", "seat": 2, "junior": True, "extra_seconds": 30}
TEXT = json.dumps({"format": 1, "regulars": [ENTRY]}, indent=2, ensure_ascii=False) + "\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "regulars.json"


def evening(path, *newcomers):
    with closing(DataFolder(path.parent)) as folder:
        file = folder.open(regulars_file(path.parent))
        known = file.value
        file.keep((*newcomers, *known))
    return list(known), folder.notices()


def test_nothing_is_written_until_there_is_a_name(path):
    assert evening(path) == ([], []) and not path.exists()
    evening(path, ZOE)
    assert evening(path) == ([ZOE], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_is_read_as_an_editor_may_save_it(path, encoding):
    path.write_text(TEXT, encoding=encoding, newline="\r\n")
    assert evening(path) == ([ZOE], [])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 50_000,
        " " * 1_000_000 + TEXT,
        '{"format": 1, "regulars": 3}',
    ],
    ids=["empty", "a list", "deep", "huge", "no entries"],
)
@pytest.mark.usefixtures("no_garbage")
def test_a_damaged_file_is_set_aside(path, text):
    path.write_text(text, encoding="utf-8")
    notice = "Names were damaged, and are set aside as regulars.json.damaged-1"
    assert evening(path, ZOE) == ([], [notice])
    assert path.with_name("regulars.json.damaged-1").read_text(encoding="utf-8") == text
    assert evening(path) == ([ZOE], [])


@pytest.mark.parametrize(
    "bad", [None, "Bo", {}, ENTRY | {"extra_seconds": -1}, ENTRY | {"name": " "}], ids=range(5)
)
def test_a_bad_entry_costs_only_itself(path, bad):
    text = json.dumps({"format": 1, "regulars": [ENTRY, bad, ENTRY | {"name": "Cy"}]})
    path.write_text(text)
    others = [ZOE, ZOE._replace(name="Cy")]
    assert evening(path) == (others, ["Some names were damaged: see regulars.json.damaged-1"])
    assert path.with_name("regulars.json.damaged-1").read_text() == text
    assert evening(path) == (others, [])


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"format": 2}')
    notice = "Names are not saved: regulars.json is from a newer Buzzword"
    assert evening(path, ZOE) == ([], [notice])
    assert path.read_text() == '{"format": 2}'


def test_a_folder_that_cannot_be_written_is_reported(path):
    path.write_text("in the way")
    _, [notice] = evening(path / "regulars.json", ZOE)
    assert notice.startswith("Names are not saved: ")
