"""The table reads its words out, and tells the box who has the best."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.games.wrd_gem.rules import Point
from appliance.match.players import Player
from appliance.table.controls import ONWARD, Control, Place, on_buzzers, seats_of, themselves
from appliance.table.menu import Ask, Option, back_option
from appliance.table.step import GUARD, Step
from appliance.table.table import Table
from appliance.views.scenes import Page
from appliance.views.view import Gesture

NOBODY, SAME_WORD, WORK_IT_OUT = "nobody", "same-word", "work-it-out"


def question_page(point: Point, tiles: str, word_to_beat: str, *, has_teams: bool) -> Page:
    first, third = tiles[0].upper(), tiles[-1].upper()
    start = f"The word to beat is {word_to_beat}." if word_to_beat else "Read your words out."
    lines = [f"{start} The winner taps."]
    lines.append(
        f"Same length? Best is to start with {first} and end with {third}, then to start with "
        f"{first}, then to end with {third}, then the alphabet."
    )
    if has_teams:
        lines.append("If team-mates have the same word, one of them taps.")
    return Page(f"Who has the {point.value} word?", tuple(lines), cards=tiles)


class WhoseWord(Step):
    """A tap claims the point, even the host's, so the host holds for any other answer."""

    guard = GUARD

    def __init__(
        self,
        table: Table,
        page: Page,
        players: Sequence[Player],
        claim: Callable[[Player], None],
        answers: Sequence[Option],
    ) -> None:
        super().__init__(table)
        self.players = players
        self._page, self._claim, self._answers = page, claim, answers

    def scene(self) -> Page:
        return self._page

    def tip(self) -> str:
        return "Nobody, or the same word? Those are among the host's other answers"

    def lit(self) -> frozenset[int]:
        return seats_of(self.players)

    def controls(self) -> list[Control]:
        host, at_seat = self.table.hosting(), {player.seat: player for player in self.players}

        def claim(seat: int) -> None:
            self._claim(at_seat[seat])

        return [
            on_buzzers("mine", "it's mine", "Winner", self.lit(), Gesture.TAP, claim),
            host.control("other", "other answers", self._list_answers, Gesture.HOLD, ONWARD),
            *(
                themselves(player).control(line.id, line.label, line.choose, place=Place.SCENE)
                for player, line in zip(self.players, self._names(), strict=True)
            ),
            *(
                host.control(line.id, line.label, line.choose, place=Place.SCENE)
                for line in self._answers
            ),
        ]

    def _names(self) -> list[Option]:
        return [
            Option(f"mine-{player.id}", f"{player.name} has it", partial(self._claim, player))
            for player in self.players
        ]

    def _list_answers(self) -> None:
        back = partial(self.table.go, self)
        options = [back_option(back), *self._answers, *self._names()]
        self.table.go(Ask(self.table, self._page.title, options, back=back))
