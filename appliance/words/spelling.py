"""One spelling for each word, however it was typed."""

import unicodedata

SHORTEST_WORD = 3
LONGEST_WORD = 45

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {
        "æ": "ae",
        "œ": "oe",
        "ø": "o",
        "đ": "d",
        "ð": "d",
        "þ": "th",
        "ł": "l",
        "ħ": "h",
        "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    }
)
_ACCENTS_AND_INVISIBLES = ("Mn", "Cf")


def fold(text: str) -> str:
    """Lower case, without accents, ligatures or outer space. Anything else is left as it is."""
    if text.isascii():
        return text.strip().lower()
    parts = unicodedata.normalize("NFKD", text).casefold()
    kept = (part for part in parts if unicodedata.category(part) not in _ACCENTS_AND_INVISIBLES)
    return "".join(kept).translate(_PLAIN_LETTERS).strip()


def is_phrase(entry: str) -> bool:
    return " " in entry and entry[0].isalpha()


def flaw(word: str) -> str | None:
    """Why this folded word can never be played."""
    if not (word.isascii() and word.isalpha()):
        return "not letters"
    if len(word) < SHORTEST_WORD:
        return f"under {SHORTEST_WORD} letters"
    if len(word) > LONGEST_WORD:
        return f"over {LONGEST_WORD} letters"
    return None
