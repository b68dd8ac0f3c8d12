"""The state of a match is rebuilt by replaying its moves. Undo, resume and history rest on that."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from itertools import count

from appliance.match import moves, undo
from appliance.match.moves import Move
from appliance.match.players import Player, in_seat_order, looks_named
from appliance.match.rules import Round, Rules
from appliance.match.teams import Side, leaders, sides_of


@dataclass
class _Checkpoint:
    """A match just before a round began, apart from its moves and rounds. By default, a new one."""

    place: int = 0  # of the round's first move
    players_by_id: dict[int, Player] = field(default_factory=dict)
    banked: Counter[int] = field(default_factory=Counter)
    began: moves.Began | None = None
    host: int | None = None
    is_over: bool = False


class Match:
    """The players, rounds and scores of one match.

    Before its `Began` move, a match is the players in the lobby.
    """

    def __init__(self, games: Mapping[str, Rules], played: Iterable[Move] = ()) -> None:
        self._games = games
        self._before_undos: list[tuple[int, Round | None]] = []  # the last round, and its number
        self._checkpoints: list[_Checkpoint] = []  # one for each round
        self.moves: list[Move] = []  # the moves that have not been undone
        self.players_by_id: dict[int, Player] = {}
        self.players: list[Player] = []  # those who are here: in seat order, then phones
        self.began: moves.Began | None = None
        self.rounds: list[Round] = []
        self.is_over = False
        self._at_the_end: dict[int, Player] | None = None  # the players as they then were
        self._host: int | None = None  # who runs the game whenever no gamemaster does
        self._has_handed_over = False  # in this round
        self._banked: Counter[int] = Counter()  # all but the last round's points
        for move in played:
            self.apply(move)

    @property
    def has_had_undo(self) -> bool:
        return bool(self._before_undos)

    @property
    def undone_rounds(self) -> list[Round]:
        """The last round as it stood at each undo."""
        return [was for _, was in self._before_undos if was]

    def round_before_undos(self) -> list[Round]:
        """The present round as it stood at each undo. Players remember what it showed."""
        now = (len(self.rounds), self.round.letters if self.round else None)
        return [was for number, was in self._before_undos if was and (number, was.letters) == now]

    @property
    def game(self) -> str:
        return self.began.game if self.began else ""

    @property
    def rules(self) -> Rules:
        """Only once the match has begun."""
        return self._games[self.game]

    @property
    def names(self) -> dict[int, str]:
        return {id_: player.name for id_, player in (self.players_by_id | self.entrants).items()}

    @property
    def entrants(self) -> dict[int, Player]:
        """Everyone who took part. Who comes, goes or is renamed after the end changes nothing."""
        return self.players_by_id if self._at_the_end is None else self._at_the_end

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.seat is not None]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def bot(self) -> Player | None:
        return next((player for player in self.players if player.bot), None)

    @property
    def is_solo(self) -> bool:
        return bool(self.began and self.began.is_solo)

    @property
    def takes_newcomers(self) -> bool:
        return not self.is_solo

    @property
    def gives_titles(self) -> bool:
        return not self.is_solo

    @property
    def has_referee(self) -> bool:
        """Whether anybody can vouch for a word or correct a score. Alone, only the box rules."""
        return not self.is_solo

    @property
    def contestants(self) -> list[Player]:
        """In a game of races, a person with no buzzer only watches."""
        return self.seated if self._is_race else self.players

    @property
    def _is_race(self) -> bool:
        return self.game in self._games and self.rules.needs_buzzers and not self.is_solo

    @property
    def contenders(self) -> list[Player]:
        """Those who could win. Points count even if their owner has left, or become the host."""
        scores, gamemaster = self.scores, self.gamemaster
        host = gamemaster.id if gamemaster and not self.rules.gamemaster_competes else None
        leavers_count = not self.is_over or self._at_the_end is not None

        def could_win(player: Player) -> bool:
            if player.has_left and not leavers_count:
                return False
            if player.has_left or player.id == host:
                return scores[player.id] != 0
            return player.seat is not None or not self._is_race

        return in_seat_order(filter(could_win, self.entrants.values()))

    @property
    def round(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def rounds_planned(self) -> int:
        return max(self.began.rounds if self.began else 0, len(self.rounds))

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) >= self.rounds_planned

    @property
    def gamemaster(self) -> Player | None:
        if self.round and self.round.gamemaster is not None:
            return self.players_by_id[self.round.gamemaster]
        return None

    @property
    def is_hosted(self) -> bool:
        """Whether somebody who is not a player runs this round."""
        return bool(self.round and self.round.is_hosted and not self._has_handed_over)

    @property
    def host(self) -> Player | None:
        """Who should run the game. The table finds a stand-in if their buzzer cannot."""
        gamemaster = self.gamemaster
        if gamemaster and not gamemaster.has_left and not self._has_handed_over:
            return gamemaster
        return None if self._host is None else self.players_by_id[self._host]

    @property
    def scores(self) -> Counter[int]:
        scores = self._banked.copy()
        scores.update(self.round.points if self.round else ())
        return scores

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.contenders, self.scores)

    @property
    def champions(self) -> list[Player]:
        return [player for side in leaders(self.sides) for player in side.members]

    def team_mates(self, player: int) -> list[int]:
        """Everyone on this player's side, the player too."""
        side = self.players_by_id[player].side
        return [id_ for id_, other in self.players_by_id.items() if other.side == side]

    def player_at(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def with_same_players(self) -> "Match":
        match = Match(self._games)
        for player in self.people:
            match.apply(moves.Joined(player.id, player.name, player.seat, is_named=player.is_named))
            if player.junior or player.extra_seconds:
                match.apply(moves.Handicapped(player.id, player.junior, player.extra_seconds))
            if player.team:
                match.apply(moves.Teamed(player.id, player.team))
        if self._host in [player.id for player in match.seated[1:]]:
            match.apply(moves.HostChanged(self._host))
        return match

    def next_undo(self) -> moves.Undone | None:
        return undo.next_undo(self.moves)

    @property
    def undo_wipes_words(self) -> bool:
        return any(move.holds_words for move in undo.moves_to_undo(self.moves))

    def describe_undo(self) -> str:
        return undo.describe(undo.moves_to_undo(self.moves), self.names, len(self.rounds))

    def apply(self, move: Move) -> None:
        if isinstance(move, moves.Undone):
            self._undo(move)
            return
        self.moves.append(move)
        match move:
            case moves.Joined() | moves.Left() | moves.Renamed() | moves.Handicapped():
                self._change_players(move)
            case moves.Teamed(player, team):
                self.players_by_id[player].team = team
            case moves.Began():
                self.began = move
                self._keep_a_host()
            case moves.HostChanged(player):
                self._host, self._has_handed_over = player, True
                if self.round and not self.round.is_over:
                    self.round.apply(move)
            case moves.Corrected(player, points):
                self._banked[player] += points
            case moves.BestRuledOut():
                pass
            case moves.Ended(fixes_result=fixes_result):
                self.is_over = True
                self._at_the_end = self._copy_players() if fixes_result else None
            case _ if isinstance(move, self.rules.round_start):
                self._begin_round(self.rules.new_round(move))
            case _:
                self.rounds[-1].apply(move)

    def _undo(self, undone: moves.Undone) -> None:
        """Replays only from the last round that began before it, so a long match is no slower."""
        self._before_undos.append((len(self.rounds), self.round))
        played = self.moves
        self._go_back_before(undone.start)
        for place in range(len(self.moves), len(played)):
            move = played[place]
            if isinstance(move, moves.PlayerMove) or not undone.start <= place < undone.stop:
                self.apply(move)

    def _go_back_before(self, place: int) -> None:
        checkpoint = _Checkpoint()
        while self._checkpoints:
            self.rounds.pop()
            if (latest := self._checkpoints.pop()).place < place:
                checkpoint = latest
                break
        self.moves = self.moves[: checkpoint.place]  # a new list, by which others notice an undo
        self.players_by_id, self._banked = checkpoint.players_by_id, checkpoint.banked
        self.began, self._host, self.is_over = checkpoint.began, checkpoint.host, checkpoint.is_over
        self._has_handed_over, self._at_the_end = False, None
        self._list_players()

    def _begin_round(self, round_: Round) -> None:
        place = len(self.moves) - 1
        self._checkpoints.append(
            _Checkpoint(
                place, self._copy_players(), self._banked, self.began, self._host, self.is_over
            )
        )
        self._banked = self.scores
        self.rounds.append(round_)
        self._has_handed_over = False

    def _copy_players(self) -> dict[int, Player]:
        return {id_: copy(player) for id_, player in self.players_by_id.items()}

    def _list_players(self) -> None:
        here = (player for player in self.players_by_id.values() if not player.has_left)
        self.players = in_seat_order(here)

    def _keep_a_host(self) -> None:
        """Once chosen, the host stays, whoever joins on a lower seat."""
        if self.began and self._host not in [player.id for player in self.seated]:
            self._host = self.seated[0].id if self.seated else None

    def _free_place(self, player: Player) -> int:
        """The one that they had before, unless it has been taken since."""
        unseated = (other for other in self.players if other.seat is None and other is not player)
        taken = {other.place for other in unseated}
        if player.place not in taken:
            return player.place
        return next(place for place in count() if place not in taken)

    def _change_players(self, move: moves.PlayerMove) -> None:
        match move:
            case moves.Joined(id_, name, seat, bot):
                player = self.players_by_id.setdefault(id_, Player(id_, name, seat, bot=bot))
                player.name, player.seat, player.has_left = name, seat, False
                player.place = self._free_place(player)
            case moves.Left(id_):
                self.players_by_id[id_].has_left = True
            case moves.Renamed(id_, name):
                self.players_by_id[id_].name = name
            case moves.Handicapped(id_, junior, extra_seconds):
                self.players_by_id[id_].junior = junior
                self.players_by_id[id_].extra_seconds = extra_seconds
        if isinstance(move, moves.Joined | moves.Renamed):
            player = self.players_by_id[move.player]
            player.is_named = looks_named(player) if move.is_named is None else move.is_named
        self._list_players()
        self._keep_a_host()
        if isinstance(move, moves.Renamed) and self._at_the_end:
            for champion in self.champions:
                if champion.id == move.player and not champion.is_named:
                    champion.name, champion.is_named = move.name, True
        if isinstance(move, moves.Left) and self.round and not self._at_the_end:
            self.round.player_left(self.players_by_id[move.player], self.seated)
