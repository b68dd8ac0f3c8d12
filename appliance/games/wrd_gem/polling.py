"""A question that several players answer at once, each on their own buzzer or phone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from appliance.games.wrd_gem.paper import Answers, Reply
from appliance.games.wrd_gem.rules import SHORTEST_WORD
from appliance.games.wrd_gem.scenes import Answer, PollScene
from appliance.match.players import Player
from appliance.table.controls import ONWARD, Control, Place, seats_of, themselves
from appliance.table.menu import NEXT_KEYS, PREVIOUS_KEYS
from appliance.table.step import Step
from appliance.table.tv import badge
from appliance.views.cues import Cue
from appliance.views.view import NEXT, PREVIOUS, Gesture
from appliance.words.spelling import LONGEST_WORD

if TYPE_CHECKING:
    from appliance.games.wrd_gem.flow import GemFlow

Ring = Sequence[Reply | int]
LONGEST_USUAL = 12  # lengths wrap round here, so that a lap is short
USUAL_LENGTHS: Ring = (Reply.NONE, *range(SHORTEST_WORD, LONGEST_USUAL + 1), Reply.MORE)
RARE_LENGTHS: Ring = (*range(LONGEST_USUAL + 1, LONGEST_WORD + 1), Reply.FEWER)
FURTHER: dict[Reply | int, Ring] = {Reply.MORE: RARE_LENGTHS, Reply.FEWER: USUAL_LENGTHS}


class Polling(Step):
    """The step that collects the answers to one question.

    The host can answer for anybody, and by buzzer for somebody whose own has failed.
    """

    outlasts_leaving = True
    takes_its_time = False

    def __init__(
        self,
        flow: GemFlow,
        wording: tuple[str, str],
        players: Sequence[int],
        answers: Ring,
        then: Callable[[Answers], None],
    ) -> None:
        super().__init__(flow.table)
        self.flow = flow
        self.answers = dict.fromkeys(players, answers[0])
        self.unconfirmed = list(players)
        self._rings = dict.fromkeys(players, answers)
        self._wording = wording
        self._then = then

    def scene(self) -> PollScene:
        answers = (
            Answer(
                badge(self.table, each), self._shown(each), each not in self.unconfirmed, _ids(each)
            )
            for each in self.answers
        )
        return PollScene(self.flow.round.tiles, *self._wording, tuple(answers))

    def _shown(self, player: int) -> str:
        answer = self.answers[player]
        return answer.value if isinstance(answer, Reply) else str(answer)

    def _players(self, ids: Iterable[int]) -> list[Player]:
        return [self.table.match.players_by_id[player] for player in ids]

    def lit(self) -> frozenset[int]:
        return seats_of(self._players(self.unconfirmed))

    def awaited(self) -> list[Player | None]:
        return [*self._players(self.unconfirmed), *(super().awaited() if self._helped() else [])]

    def tip(self) -> str:
        if (helped := self._helped()) and self.table.host:
            name = self.table.match.players_by_id[helped].name
            return f"{self.table.host.name}'s buzzer answers for {name}, whose own has failed"
        return ""

    def controls(self) -> list[Control]:
        players = self._players(self.answers)
        seats = seats_of([*players, self.table.host if self._helped() else None])
        shared = partial(
            Control, who=players[0] if len(seats) == 1 else "Each of you", place=Place.TV_ONLY
        )

        def step(by: int, seat: int) -> None:
            self._step(self._player(seat), by)

        def confirm(seat: int) -> None:
            self._confirm(self._player(seat))

        return [
            shared(
                NEXT, "change", partial(step, 1), seats=seats, gesture=Gesture.TAP, keys=NEXT_KEYS
            ),
            shared(PREVIOUS, "", partial(step, -1), keys=PREVIOUS_KEYS),
            shared("confirm", "confirm", confirm, seats=seats, gesture=Gesture.HOLD, keys=ONWARD),
            *(control for player in players for control in self._own_controls(player)),
        ]

    def _own_controls(self, player: Player) -> list[Control]:
        control, id_ = partial(themselves(player).control, place=Place.SCENE), player.id
        before, confirm, after = _ids(id_)
        label = "Confirm" if id_ in self.unconfirmed else "Confirmed"
        return [
            control(before, "Previous", partial(self._step, id_, -1)),
            control(confirm, label, partial(self._confirm, id_))._replace(value=self._shown(id_)),
            control(after, "Next", partial(self._step, id_, 1)),
        ]

    def _helped(self) -> int | None:
        host = self.table.host
        if host and host.id in self.unconfirmed:
            return None
        waiting = self._players(self.unconfirmed)
        return next((player.id for player in waiting if not self.table.can_buzz(player)), None)

    def _player(self, seat: int) -> int:
        """Whom this seat answers for. With no seat, it is the first who has yet to answer."""
        if not seat:
            return self._helped() or self.unconfirmed[0]
        owner = self.table.match.player_at(seat)
        helped = self._helped() if owner is self.table.host else None
        return helped or (owner.id if owner else 0)

    def _step(self, player: int, by: int) -> None:
        if player in self.unconfirmed:
            ring = self._rings[player]
            self.answers[player] = ring[(ring.index(self.answers[player]) + by) % len(ring)]
        elif player in self.answers:
            self.unconfirmed.append(player)
        self.table.services.sound.play(Cue.STEP)

    def _confirm(self, player: int) -> None:
        if player not in self.unconfirmed:
            return
        self.table.services.sound.play(Cue.PICK)
        if ring := FURTHER.get(self.answers[player]):
            self._rings[player], self.answers[player] = ring, ring[0]
            return
        self.unconfirmed.remove(player)
        is_pair_with_one_word = len(self.answers) == 2 and self.answers[player] is Reply.SAME_WORD
        if not self.unconfirmed or is_pair_with_one_word:
            self._then(self.answers)


def _ids(player: int) -> tuple[str, str, str]:
    return f"{PREVIOUS}-{player}", f"confirm-{player}", f"{NEXT}-{player}"
