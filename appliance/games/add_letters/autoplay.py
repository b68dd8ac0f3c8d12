"""How the demo plays Add Letters."""

from random import Random

from appliance.games.add_letters.claims import COMMIT_AFTER, Claiming
from appliance.games.add_letters.racing import Open
from appliance.table.bot_input import BotInput
from appliance.table.claim import RULINGS_AFTER_RACE
from appliance.table.controls import seats_of
from appliance.table.step import Step
from appliance.units import MICROSECOND, MS, SECOND

GAPS = (100 * MICROSECOND, 600 * MICROSECOND, 2 * MS, 12 * MS, 150 * MS)
MOST_RACES = 3
LONGEST_BOT_WORD = 9
SHARE_TYPED = 0.85


class AddLettersAutoplay:
    def __init__(self, bot_input: BotInput, rng: Random, can_type: bool) -> None:
        self._input, self._rng, self._can_type = bot_input, rng, can_type

    def plan(self, step: Step) -> bool:
        if isinstance(step, Open):
            self._race(step)
        elif isinstance(step, Claiming):
            self._rule(step)
        return isinstance(step, Open | Claiming)

    def _race(self, step: Open) -> None:
        flow, bot_input, rng = step.flow, self._input, self._rng
        free = [seat for seat, since in step.armed_seats().items() if since <= step.table.now]
        if not free:
            return
        bot_input.wait(rng.randint(800 * MS, 2 * SECOND))
        has_appetite = len(flow.stage.races) < MOST_RACES and flow.stage.size <= LONGEST_BOT_WORD
        if has_appetite and flow.words_left.everyday_left:
            first, *others = rng.sample(free, min(len(free), rng.choice((1, 2, 2, 3))))
            gaps = {seat: round(rng.choice(GAPS) * rng.uniform(1, 2)) for seat in others}
            bot_input.press({first: 0, **gaps})
        elif flow.gamemaster:
            bot_input.hold(*seats_of([flow.gamemaster]))
        elif self._can_type:
            bot_input.keys("right")

    def _rule(self, step: Claiming) -> None:
        words_left, bot_input = step.flow.words_left, self._input
        referee = seats_of([step.referee if step.has_working_referee else step.claimant])
        words = [word for word in step.flow.words_left.open_words if word in words_left.everyday]
        bot_input.wait(SECOND if step.flow.has_gamemaster else RULINGS_AFTER_RACE)
        if not (words and words_left.everyday_left and step.has_working_referee):
            bot_input.hold(*referee)
        elif self._can_type and self._rng.random() < SHARE_TYPED:
            bot_input.keys(*self._rng.choice(words), "enter")
        else:
            bot_input.tap(*referee)
            bot_input.wait(COMMIT_AFTER)
