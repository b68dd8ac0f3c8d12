"""What the TV shows of a question that the box has the words of."""

from typing import NamedTuple

from appliance.views.scenes import RaceScene
from appliance.views.view import Badge, Countdown


class QuestionScene(NamedTuple):
    """It has the answer only once everybody may see it."""

    race: RaceScene
    caption: str = ""  # its category and points
    text: str = ""  # up to 400 characters
    options: tuple[str, ...] = ()  # up to eight, each with its letter
    cards: str = ""  # a jumble, or a dot for each letter that is still hidden
    beginning: str = ""  # the cards that are known to come first
    answer: str = ""  # for a word, which the cards spell, the other words that are right
    typed: str = ""

    # A phone's remote reads every scene by these names.

    @property
    def title(self) -> str:
        return self.race.title

    @property
    def banner(self) -> str:
        return self.race.banner

    @property
    def countdown(self) -> Countdown | None:
        return self.race.countdown

    @property
    def queue(self) -> tuple[Badge, ...]:
        return self.race.queue

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return self.text, *self.options
