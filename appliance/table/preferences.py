"""What the host can choose. Each choice is declared here once, for the menus and the settings."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from appliance.views.phrases import clock_label
from appliance.words.letters import DEALERS

SOUND_OUTPUTS = {"auto": "Automatic", "tv": "TV", "usb": "USB speaker", "jack": "Headphone jack"}
GAMEMASTERS = {
    "winner": "The round's winner",
    "turns": "Everyone in turn",
    "host": "The host",
    "nobody": "Nobody",
}
ON_OFF = {True: "On", False: "Off"}
# The groups of the Options menu. The commonest choices are in none.
SOUND, CLOCKS, EXTRAS, RULES, WORDS = "sound", "clocks", "extras", "rules", "words"
GROUPS = {
    SOUND: "Sound",
    CLOCKS: "Clocks",
    EXTRAS: "Speech and phones",
    RULES: "Rules",
    WORDS: "Words",
}


class Choice(NamedTuple):
    """How the Options menu offers one of the `Preferences`, and what the settings may say."""

    group: str
    label: str
    caption: str
    values: Mapping[Any, str] = ON_OFF  # each with its label
    most: int = 0  # for a number, since the settings allow more than the menu offers
    is_fixed_in_play: bool = False


def _clock(label: str, caption: str, seconds: tuple[int, ...], most: int) -> Choice:
    """A clock of 0 seconds is switched off."""
    return Choice(CLOCKS, label, caption, {each: clock_label(each) for each in (*seconds, 0)}, most)


class Preferences(NamedTuple):
    """The choices in the order of the menus, each with its default."""

    game: str = ""  # the one that the lobby selects; empty for its first
    rounds: Annotated[
        int,
        Choice(
            "",
            "Rounds",
            "You can stop or play on.",
            {count: str(count) for count in (1, 2, 3, 5, 7, 10)},
            most=99,
            is_fixed_in_play=True,
        ),
    ] = 5
    dealer: Annotated[
        str,
        Choice(
            "",
            "Dealer",
            "Lively deals letters that make everyday words. Easy is for children.",
            DEALERS,
        ),
    ] = "lively"
    volume: Annotated[
        int,
        Choice(SOUND, "Volume", "", {level: str(level or "Off") for level in range(11)}, most=10),
    ] = 7
    sound_output: Annotated[
        str,
        Choice(
            SOUND, "Sound from", "Automatic prefers a USB speaker, and then the TV.", SOUND_OUTPUTS
        ),
    ] = "auto"

    stage_seconds: Annotated[
        int,
        _clock(
            "Card clock",
            "How long a card in Add Letters, or a question in Quiz, stays open with no claim.",
            (15, 25, 40, 60),
            600,
        ),
    ] = 25
    writing_seconds: Annotated[
        int,
        _clock(
            "Writing clock",
            "WRD GEM: how long everyone has to write.",
            (30, 60, 90, 120, 180, 300),
            3600,
        ),
    ] = 120
    junior_extra_seconds: Annotated[
        int,
        _clock(
            "Juniors' extra time",
            "WRD GEM: how much longer juniors may write.",
            (15, 30, 60, 120),
            600,
        ),
    ] = 30
    speak_seconds: Annotated[
        int, _clock("Speaking clock", "How long the winner of a race has to speak.", (3, 5, 10), 60)
    ] = 3
    head_start_seconds: Annotated[
        int,
        _clock(
            "Juniors' head start",
            "How long juniors have the buzzers to themselves, at a new card or question.",
            (1, 2, 3, 5),
            30,
        ),
    ] = 2

    listening: Annotated[
        str,
        Choice(
            EXTRAS,
            "Listening",
            "A microphone hears each word. Sound is never saved or sent.",
            {"off": "Off", "on": "On", "ask": "On, but always ask"},
        ),
    ] = "off"
    voice: Annotated[
        str,
        Choice(
            EXTRAS,
            "Voice",
            "Calls are the cards and the scores. Everything adds the prompts and menus.",
            {"off": "Off", "calls": "Calls", "everything": "Everything"},
        ),
    ] = "off"
    phones: Annotated[
        bool,
        Choice(EXTRAS, "Phones", "Phones become notepads, and the host's remote. They never race."),
    ] = False

    gamemaster: Annotated[
        str,
        Choice(
            RULES,
            "Gamemaster",
            "Add Letters: the host needs no buzzer, and uses a keyboard, the screen or a phone. "
            "With nobody, you rule on each other's words.",
            GAMEMASTERS,
        ),
    ] = "winner"
    hints: Annotated[
        bool, Choice(RULES, "Shuffles and hints", "Add Letters: help for a table that is stuck.")
    ] = True
    three_letter_words: Annotated[
        str,
        Choice(
            RULES,
            "Three-letter words",
            "Add Letters: whether a three-letter word must use the fourth card.",
            {"fourth": "Need card 4", "any": "Any three"},
            is_fixed_in_play=True,
        ),
    ] = "fourth"
    pay_gamemaster: Annotated[
        bool,
        Choice(
            RULES,
            "Pay the gamemaster",
            "Add Letters: the gamemaster gets the racers' average for the round.",
            is_fixed_in_play=True,
        ),
    ] = False
    buzzers_open: Annotated[
        str,
        Choice(
            RULES,
            "Quiz buzzers open",
            "If they open as the question appears, players may interrupt the reading.",
            {"host": "When the host says", "question": "With the question"},
        ),
    ] = "host"

    word_list: Annotated[
        str, Choice(WORDS, "Word list", "The list that settles every dispute.", {})
    ] = "full"
    family_filter: Annotated[
        bool, Choice(WORDS, "Family filter", "When it is on, slurs never count.")
    ] = True


CHOICES: dict[str, Choice] = {
    field: hint.__metadata__[0]
    for field, hint in get_type_hints(Preferences, include_extras=True).items()
    if field != "game"
}
