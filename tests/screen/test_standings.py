import pytest

from appliance.screen.box import Box
from appliance.screen.widgets.standings import standings
from appliance.views.view import Badge, Row, Status


@pytest.mark.parametrize(
    ("scores", "ranks"),
    [((0, 0), []), ((0, -1), []), ((3, 3, 1, 0), ["1st", "1st", "3rd"])],
)
def test_it_takes_a_point_to_have_a_rank(scores, ranks):
    rows = tuple(Row(Badge(1, "Ann"), score, 0, Status.NONE, False) for score in scores)
    texts = [getattr(piece, "text", "") for piece in standings(Box(0, 0, 800, 400), rows)]
    assert [text for text in texts if text.endswith(("st", "nd", "rd", "th"))] == ranks
