"""When a guess is good enough for the box to rule on."""

import math
from typing import NamedTuple

# Chosen on 181 recordings of people, clean and with babble, which the benchmark leaves out.
LEAST_SCORE = -6.5
LEAST_LEAD_OVER_RIVAL = 1.0
LEAST_LEAD_OVER_DECOY = -3.0
LEAST_LEAD_OVER_NEAR_MISS = -1.0
LEAST_LEAD_OVER_OTHER_ENDING = 0.5
# Chosen on half the speakers of another 292 recordings.
LEAST_LEAD_OVER_NEIGHBOUR = -0.5
LEAST_LEAD_OVER_EARLIER_WORD = 0.5


class Evidence(NamedTuple):
    """Log-probabilities. Words that sound alike count as one."""

    score: float  # of the likeliest expected word
    rival: float  # of the next one
    decoy: float  # of the likeliest text that was not expected
    near_miss: float  # of the likeliest such text that is one sound away
    other_ending: float  # of the same word cut short or made longer, such as its plural
    neighbour: float = -math.inf  # of the likeliest everyday word that is one sound away
    earlier_word: float = -math.inf  # of the likeliest word that an earlier stage allowed

    @property
    def is_sure(self) -> bool:
        return (
            self.score > LEAST_SCORE
            and self.score - self.rival > LEAST_LEAD_OVER_RIVAL
            and self.score - self.decoy > LEAST_LEAD_OVER_DECOY
            and self.score - self.near_miss > LEAST_LEAD_OVER_NEAR_MISS
            and self.score - self.other_ending > LEAST_LEAD_OVER_OTHER_ENDING
            and self.score - self.neighbour > LEAST_LEAD_OVER_NEIGHBOUR
            and self.score - self.earlier_word > LEAST_LEAD_OVER_EARLIER_WORD
        )
