"""Giving a player a name, by buzzer or keyboard."""

from functools import partial

from appliance.match import moves
from appliance.match.players import LONGEST_NAME, Player, tidy_name
from appliance.menus.ready_names import FIRST_NAMES, READY_NAMES
from appliance.table import names
from appliance.table.controls import Action, Control, without_seats
from appliance.table.menu import Ask, Option, back_option
from appliance.table.regulars import names_to_offer
from appliance.table.speller import Speller
from appliance.table.table import Table
from appliance.table.tv import badge
from appliance.views import scenes
from appliance.views.phrases import counted
from appliance.words.spelling import fold

MOST_COMPLETIONS = 4
FEW_FIRST_NAMES = 2  # each costs a tap to whoever wants a letter, so more are not offered
MARKS = {"Space": " ", "Hyphen": "-", "Apostrophe": "'"}
ACCENTS = (
    "aáàâäãåāăąæ cçćč dďđð eéèêëēėęě gğ iíìîïī lłľ nñńň oóòôöõøōőœ rř sśšşș tťțþ uúùûüūůű yýÿ zźżž"
).split()
NEXT_ACCENT = {
    letter: following
    for forms in ACCENTS
    for letter, following in zip(forms, forms[1:] + forms[0], strict=True)
}


def regulars_for(table: Table, seat: int | None) -> list[str]:
    return names_to_offer(table.services.memory.regulars, table.match, seat, table.services.words)


def why_not_called(table: Table, player: Player, name: str) -> str:
    others = (other for other in names.name_holders(table.match) if other.id != player.id)
    if not name:
        return "A name needs at least one letter."
    if names.is_taken(name, others):
        return f"Somebody is already called {name}."
    return table.services.box.why_not_drawable(name)


def rename(table: Table, player: Player, text: str) -> str:
    """Returns why not, if it cannot be done."""
    name = tidy_name(text)
    why_not = why_not_called(table, player, name)
    if not why_not and (name != player.name or not player.is_named):
        table.record(moves.Renamed(player.id, name, is_named=True))
    return why_not


def _ask_who_it_is(table: Table, player: Player, name: str, then: Action) -> None:
    """A new name in mid-match may be a correction, or somebody who has taken over the buzzer."""

    def correct() -> None:
        rename(table, player, name)
        then()

    def hand_over() -> None:
        id_ = max(table.match.players_by_id) + 1
        if not why_not_called(table, player, name):
            table.record(moves.Joined(id_, name, player.seat, is_named=True))
            if player.team:
                table.record(moves.Teamed(id_, player.team))
            table.record(moves.Left(player.id))
        table.go(table.menus.pause(table))

    points = counted(table.match.scores[player.id], "point")
    options = [
        Option(
            "new", "Somebody new", hand_over, caption=f"{player.name} leaves, and keeps {points}."
        ),
        Option("same", "The same person", correct, caption=f"{name} has {points}."),
        back_option(then),
    ]
    table.go(Ask(table, f"Is {name} somebody new?", options, back=then))


class Naming(Speller):
    def __init__(self, table: Table, player: Player, back: Action) -> None:
        super().__init__(table, back)
        self._player = player
        self._refusal = ("", "")  # the text, and why
        here = names.name_holders(table.match)
        ready = dict.fromkeys([*regulars_for(table, player.seat), *READY_NAMES])
        self._ready = [name for name in ready if not names.is_taken(name, here)]
        self._first_names = [
            name for name in FIRST_NAMES if name not in ready and not names.is_taken(name, here)
        ]

    def scene(self) -> scenes.SpellerScene:
        refused, why = self._refusal
        caption = why if why and refused == self.text else self.selection().caption
        return scenes.SpellerScene(
            f"A name for {self._player.name}",
            self.text,
            0,
            self.choices(),
            len(self.completions),
            caption or "The box remembers names, and counts titles under them.",
            badge(self.table, self._player),
        )

    def controls(self) -> list[Control]:
        typing_keys = self.table.services.seating.keys if self.takes_any_text else ()
        typing = self.operator().typing("the name and Enter")
        return [*without_seats(super().controls(), typing_keys), typing]

    def suggestions(self) -> tuple[list[str], dict[str, int]]:
        ready, first_names = self._fitting(self._ready), self._fitting(self._first_names)
        offered = ready + (first_names if len(first_names) <= FEW_FIRST_NAMES else [])
        completions = [name for name in offered if name != self.text][:MOST_COMPLETIONS]
        return completions, {fold(name): 1 for name in ready + first_names}

    def _fitting(self, known: list[str]) -> list[str]:
        return [name for name in known if name.casefold().startswith(self.text.casefold())]

    def looks_finished(self) -> bool:
        is_known = self.text in self._ready or self.text in self._first_names
        return is_known or len(self.text) == LONGEST_NAME

    def with_letter(self, letter: str) -> str:
        starts_word = not self.text or self.text[-1] in MARKS.values()
        return (self.text + (letter.upper() if starts_word else letter))[:LONGEST_NAME]

    def other_keys(self) -> list[Option]:
        last = self.text[-1:]
        if not last.isalpha():
            return []
        accented = NEXT_ACCENT.get(last.lower(), last)
        changes = {
            "accent": ("Accent", accented.upper() if last.isupper() else accented),
            "case": ("Small" if last.isupper() else "Capital", last.swapcase()),
        }
        return [
            *(
                Option(f"mark-{mark}", label, partial(self.write, self.with_letter(mark)))
                for label, mark in MARKS.items()
            ),
            *(
                Option(id_, label, partial(self._change_last, id_, to), "", f"{last} becomes {to}")
                for id_, (label, to) in changes.items()
            ),
        ]

    def _change_last(self, id_: str, letter: str) -> None:
        self.write(self.text[:-1] + letter)
        self.select(id_)  # the next accent is one hold away

    def type(self, text: str) -> None:
        """A laptop's buzzer keys stay buzzers until some other key has been typed."""
        self.takes_any_text |= text not in (" ", *self.table.services.seating.keys.values())
        if self.takes_any_text:
            self.write_typed((self.text + "".join(filter(str.isprintable, text)))[:LONGEST_NAME])

    def entered(self, text: str) -> None:
        self.write_typed(text[:LONGEST_NAME])
        self.finish()

    def finish(self) -> None:
        table, player, name = self.table, self._player, tidy_name(self.text)
        back = self.way_back().choose
        if why_not := why_not_called(table, player, name):
            self._refusal = (self.text, why_not)
        elif (
            table.is_playing
            and table.match.takes_newcomers
            and player.is_named
            and not names.is_taken(name, [player])
        ):
            _ask_who_it_is(table, player, name, back)
        else:
            rename(table, player, name)
            back()
