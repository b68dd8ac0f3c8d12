"""No deal comes back, across matches and restarts."""

import errno
import json
from contextlib import ExitStack
from functools import partial

import pytest

from appliance.settings import Settings
from appliance.table.word_games import past_deals
from appliance.words.letters import DEALS_REMEMBERED
from tests.flows.party import Party
from tests.storage.helpers import live_box


@pytest.fixture
def file(tmp_path):
    return tmp_path / "deals.json"


@pytest.fixture
def plug_in(tmp_path):
    """Each call starts a new box on the same folder, with the same run of luck."""
    settings = Settings(data_folder=tmp_path)

    def plug_in(players=0):
        stack.close()
        return Party(players, make_box=partial(live_box, stack, settings))

    with ExitStack() as stack:
        yield plug_in


def first_deal(party, title):
    party.start(title).wait(1)
    letters = party.table.match.round.letters
    party.table.end_match()
    return letters


def notices(party):
    party.box.memory.flush()
    return [notice for notice in party.table.services.box.notices() if "eals" in notice]


@pytest.mark.parametrize(
    ("title", "game"), [("Add Letters", "add-letters"), ("WRD GEM", "wrd-gem")]
)
def test_the_same_luck_deals_differently_after_a_restart(plug_in, file, title, game):
    deals = [first_deal(plug_in(3), title) for _ in range(3)]
    assert len(set(deals)) == 3
    assert plug_in().box.memory.past_deals == {game: deals}
    file.unlink()
    assert first_deal(plug_in(3), title) == deals[0]


def test_a_practice_deal_is_remembered_and_the_lobbys_demo_is_not(plug_in):
    party = plug_in()
    party.wait(70)
    assert party.view.tip == "This is a demo" and party.box.memory.past_deals == {}
    party = plug_in(3)
    party.table.start_match("add-letters", after_practice=party.table.go_to_lobby)
    party.wait(1)
    assert party.box.memory.past_deals == {"add-letters": [party.table.match.round.letters]}


def test_a_resumed_match_avoids_its_own_deals_though_the_file_is_lost(plug_in, file):
    party = plug_in(3).deal()
    cards = party.table.match.round.letters
    party.box.memory.flush()
    file.unlink()
    party = plug_in()
    party.choose("Resume the match")
    assert past_deals(party.table) == [cards]


def test_only_the_latest_deals_are_kept(plug_in):
    box = plug_in().box
    for letters in ["old", *["new"] * DEALS_REMEMBERED]:
        box.memory.remember_deal("wrd-gem", letters)
    assert plug_in().box.memory.past_deals == {"wrd-gem": ["new"] * DEALS_REMEMBERED}


@pytest.mark.parametrize(
    "damage", ["", "[]", "[" * 5000, '{"format": 1, "deals": {"wrd-gem": [1]}}', "\0" * 99]
)
@pytest.mark.usefixtures("no_garbage")
def test_a_damaged_file_is_set_aside_and_mentioned(plug_in, file, damage):
    file.write_text(damage)
    party = plug_in(3)
    tiles = first_deal(party, "WRD GEM")
    assert notices(party) == ["Past deals were damaged, and are set aside as deals.json.damaged-1"]
    assert file.with_name("deals.json.damaged-1").read_text() == damage
    assert json.loads(file.read_text()) == {"format": 1, "deals": {"wrd-gem": [tiles]}}


def test_a_newer_file_is_left_alone_and_mentioned(plug_in, file):
    file.write_text('{"format": 2}')
    party = plug_in(3)
    first_deal(party, "WRD GEM")
    assert notices(party) == ["Past deals are not saved: deals.json is from a newer Buzzword"]
    assert file.read_text() == '{"format": 2}'


def test_a_file_that_cannot_be_read_is_mentioned(plug_in, file):
    file.mkdir()
    assert notices(plug_in()) == ["Past deals are not saved: deals.json cannot be read"]


def test_a_full_disk_is_mentioned_until_it_has_room(plug_in, monkeypatch):
    def refuse(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    party = plug_in(3)
    with monkeypatch.context() as patch:
        patch.setattr("appliance.storage.kept_file.write_whole", refuse)
        tiles = first_deal(party, "WRD GEM")
        assert notices(party) == ["Past deals are not saved: No space left on device"]
    assert notices(party) == []
    assert plug_in().box.memory.past_deals == {"wrd-gem": [tiles]}
