"""The flow of Add Letters for one person. Nobody races, so there are no false starts or queues."""

from appliance.buzzers.presses import Press
from appliance.games.add_letters.flow import AddLettersFlow
from appliance.games.add_letters.racing import FIRST_LOOK, GetReady
from appliance.games.add_letters.solo_stage import SoloStage
from appliance.match.players import Player
from appliance.table.racing import SHORTEST_PAUSE
from appliance.table.solo import headlines_for_a_best


class SoloAddLettersFlow(AddLettersFlow):
    def continue_round(self) -> None:
        if self.round.stages and not self.stage.is_closed:
            self.open_or_close()
        else:
            super().continue_round()

    def get_ready(self) -> None:
        self.table.go(SoloGetReady(self))

    def open_or_close(self) -> None:
        if self.words_left.open_lengths:
            self.table.go(SoloStage(self))
        else:
            self.close_stage(by_box=True)

    def close_early(self) -> None:
        if isinstance(stage := self.table.paused_step, SoloStage):
            stage.close_early()
        else:
            super().close_early()

    def round_headlines(self) -> tuple[str, str]:
        match = self.table.match
        return super().round_headlines() if match.bot else headlines_for_a_best(match)

    def pressed(self, presses: list[tuple[Player, Press]]) -> None:
        """The stage binds the player's buzzer itself."""


class SoloGetReady(GetReady):
    def draw_pause(self) -> int:
        return SHORTEST_PAUSE if self.flow.round.stages else FIRST_LOOK

    def tip(self) -> str:
        return ""
