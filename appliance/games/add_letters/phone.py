"""The gamemaster's card in Add Letters: the answers, and a quick Undo.

A person who plays alone has the same card, without either.
"""

from appliance.games.add_letters.card_view import stage_card
from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.flow import AddLettersFlow
from appliance.games.add_letters.moves import Reinstated, Respelled, StageClosed, TakenBack
from appliance.games.add_letters.rules import FIRST_CARD
from appliance.match import moves
from appliance.table.controls import Control, Operator
from appliance.table.game import Holder, PhonePanel, RefusedError
from appliance.table.racing import RaceStep
from appliance.table.step import GUARD
from appliance.words.spelling import SHORTEST_WORD

# Anything further back, such as the deal, is for the pause menu, where everybody sees it.
Undoable = (
    moves.Accepted
    | moves.Refused
    | moves.Allowed
    | Reinstated
    | Respelled
    | TakenBack
    | StageClosed
)


def _shortest_claim(claim: Claiming) -> int:
    size = claim.flow.stage.size
    return SHORTEST_WORD if size == FIRST_CARD or claim.has_short_word else size


class GamemasterPanel(PhonePanel):
    purpose = "In Add Letters this phone lists the words while you are gamemaster."

    def view(self, holder: Holder) -> dict[str, object] | None:
        table, step = self.table, self.table.step
        if not isinstance(step, RaceStep) or not isinstance(step.flow, AddLettersFlow):
            return None
        is_alone = table.match.is_solo and (holder.player is not None or holder.is_host)
        return stage_card(step) if is_alone or self._is_gamemaster(holder) else None

    def controls(self, holder: Holder) -> list[Control]:
        match = self.table.match
        undo = match.next_undo() if self._is_gamemaster(holder) else None
        if undo is None or not isinstance(match.moves[undo.start], Undoable):
            return []
        control = Operator("", owner=holder.player).control("undo", "undo", self._undo)
        return [control._replace(caption=match.describe_undo())]

    def completed(self, holder: Holder, word: str) -> str:
        """Letters that only narrow the list are no claim. A word is one, so RODE is never ERODE."""
        step, words = self.table.step, self.table.services.words
        if not isinstance(step, Claiming) or not self._is_gamemaster(holder):
            return word
        is_word = word in words or words.is_barred(word)
        matches = [answer for answer in step.open_words if word in answer]
        could_be_claimed = len(word) >= _shortest_claim(step)
        if len(word) >= SHORTEST_WORD and (is_word or could_be_claimed or not matches):
            return word
        if len(matches) == 1 and not is_word:
            return matches[0]
        raise RefusedError(
            "Tap the word that you heard." if matches else "A word has three letters or more."
        )

    def _is_gamemaster(self, holder: Holder) -> bool:
        """Whether this phone rules, and nobody who races is holding it.

        The host's phone counts only in a hosted round. In any other it is most likely a racer's,
        though it may never have taken their seat.
        """
        table, flow, player = self.table, self.table.flow, holder.player
        if not isinstance(flow, AddLettersFlow) or not table.is_playing or table.paused_step:
            return False
        if player and player.team:  # their team-mates are racing
            return False
        if table.is_hosted:
            return holder.is_host and player not in flow.racers
        if player is None or player is not flow.gamemaster:
            return False
        return not (flow.round.stages and player.id in flow.stage.waiting)

    def _undo(self) -> None:
        self.table.undo()
        self.table.continue_match()
        self.table.step.wait_for(GUARD)
