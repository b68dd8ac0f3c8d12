import pytest

from appliance.speech.hearing.sureness import Evidence

CLEAR = Evidence(score=-2, rival=-9, decoy=-4, near_miss=-5, other_ending=-6)


@pytest.mark.parametrize(
    "doubt",
    [
        {"score": -6.9, "decoy": -8, "near_miss": -8, "other_ending": -8},
        {"rival": -2.5},
        {"score": -4.5, "decoy": -1},
        {"decoy": -0.5, "near_miss": -0.5},
        {"other_ending": -2.3},
        {"neighbour": -1.4},
        {"earlier_word": -2.3},
    ],
    ids=[
        "unlikely",
        "a close rival",
        "another word",
        "one sound away",
        "its plural",
        "a neighbour",
        "an earlier word",
    ],
)
def test_any_one_doubt_leaves_the_claim_to_the_gamemaster(doubt):
    assert CLEAR.is_sure and not CLEAR._replace(**doubt).is_sure
