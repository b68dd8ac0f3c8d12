"""Questions whose answer is one word: a clue to it, or its letters jumbled."""

from collections.abc import Iterable
from random import Random
from string import digits

from appliance.games.quiz.clue_words import EASY, HARDER
from appliance.games.quiz.moves import JUMBLE
from appliance.games.quiz.rules import QuizQuestion
from appliance.words.meaning import Meaning, shortened, words_in
from appliance.words.wordlist import WordList

_SHARED_START = 4  # as in MUSICIAN and "musical"
_ENDINGS = ("ing", "ies", "ed", "er", "es", "ly", "e", "s", "y")
_SHUFFLES = 30


def is_right(word: str, question: QuizQuestion, words: WordList) -> bool:
    """Any word that fits all that the players were shown."""
    asked = question.asked
    if word in (asked.answer, *asked.also_right):
        return True
    if word not in words or len(word) != len(asked.answer):
        return False
    if asked.style == JUMBLE:
        return sorted(word) == sorted(asked.answer)
    clues = (as_a_clue(meaning) for meaning in words.meanings(word) if not meaning.root)
    return word.startswith(question.beginning) and asked.question in clues


def other_words(word: str, spellings: Iterable[str], words: WordList) -> tuple[str, ...]:
    """Those with the same letters, in a file of spellings or fit to show from the word list."""
    letters = sorted(word)
    listed = (other for other in spellings if len(other) == len(word) and sorted(other) == letters)
    found = {*listed, *filter(words.is_harmless, words.anagrams(word))}
    return tuple(sorted(found - {word}))


def jumbled(word: str, also_right: tuple[str, ...], words: WordList, rng: Random) -> str:
    """If it can be helped, it is no word, is not rude, and has few letters in their places."""

    def faults(letters: str) -> tuple[bool, bool, int]:
        is_word = letters in (word, *also_right) or letters in words
        return words.spells_offence(letters), is_word, sum(map(str.__eq__, letters, word))

    return min(("".join(rng.sample(word, k=len(word))) for _ in range(_SHUFFLES)), key=faults)


def next_clue(
    words: WordList, recent: list[str], rng: Random, *, is_easy: bool
) -> tuple[str, str] | None:
    """A word that has not been asked lately, and its clue. None if the list has no meanings."""
    entries = list(EASY if is_easy else HARDER)
    rng.shuffle(entries)
    last_asked = {word: place for place, word in enumerate(recent)}
    for entry in sorted(entries, key=lambda entry: last_asked.get(entry.rstrip(digits), -1)):
        if found := clue_for(entry, words):
            return found
    return None


def clue_for(entry: str, words: WordList) -> tuple[str, str] | None:
    """An entry is a word, with the number of its meaning unless that is the first."""
    word = entry.rstrip(digits)
    number = int(entry[len(word) :] or 1)
    for meaning in words.meanings(word)[number - 1 : number]:
        if word in words and not gives_away(word, meaning):
            return word, as_a_clue(meaning)
    return None


def hint_for(word: str, words: WordList) -> str:
    """Its commonest meaning that does not give it away, if it has one."""
    fair = (meaning for meaning in words.meanings(word) if not gives_away(word, meaning))
    return next((shortened(as_a_clue(meaning)) for meaning in fair), "")


def as_a_clue(meaning: Meaning) -> str:
    text = f"to {meaning.definition}" if meaning.part == "verb" else meaning.definition
    text = text.replace("to to ", "to ", 1)
    return text[0].upper() + text[1:]


def gives_away(word: str, meaning: Meaning) -> bool:
    """Whether the definition has the word, a form of it, or a part of it."""
    own = [_stem(word), *([_stem(meaning.root)] if meaning.root else [])]
    return any(
        stem in other
        or other[:_SHARED_START] == word[:_SHARED_START]
        or (len(other) > 2 and word.startswith(_stem(other)))
        or (len(other) > 3 and _stem(other) in word)
        for other in words_in(meaning.definition)
        for stem in own
    )


def _stem(word: str) -> str:
    stems = (word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending))
    return next((stem for stem in stems if len(stem) > 2), word)
