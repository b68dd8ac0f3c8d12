import pytest

from tests.phones.handsets import PhoneParty


@pytest.mark.parametrize(
    ("name", "reason"), [("小明", "No font."), ("\ufe0f", "at least one letter")]
)
def test_a_phone_is_told_why_a_name_cannot_be_shown(name, reason):
    party = PhoneParty(1)
    party.table.services.box.why_not_drawable = lambda text: "" if text.isascii() else "No font."
    assert reason in party.scan().ask("join", name=name)
    assert reason in party.phone_at(1).ask("rename", name=name)
    assert [player.name for player in party.table.match.players] == ["Fox"]
