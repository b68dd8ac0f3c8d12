"""A Hunspell dictionary: roots in a .dic file, and the rules for their forms in an .aff file."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from appliance.errors import BuzzwordError
from appliance.textfile import read_text
from appliance.words.reader.clues import most, share
from appliance.words.reader.report import NAME, Tally
from appliance.words.reader.survey import Survey
from appliance.words.spelling import fold

_LIMIT_BYTES = 5_000_000
_ROOT = re.compile(r"(?P<root>[^/\t]+?)(?:/(?P<flags>\S*))?(?:\t.*|\s+\w\w:.*|(?<=\S)\s*)")
_FLAGGED = re.compile(r"\w+/\w")
_SPECIAL = re.compile(r"[][^.]")
_VOWEL = re.compile("[aeiouy]")
_CAPITALS_OF_NOUNS = 0.25  # With more of its roots capitalised, they may be nouns, as in German.
_NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT")
_NEVER = ("ONLYINCOMPOUND", "FORBIDDENWORD")


class Affix(NamedTuple):
    is_prefix: bool
    combines: bool  # With an affix at the other end.
    removed: str
    added: str
    flags: str  # For the affixes that may follow it.
    condition: re.Pattern[str]
    edge: str  # Letters that a word must have at that end, if it is to fit.

    def on(self, word: str) -> str:
        if self.is_prefix:
            return self.added + word.removeprefix(self.removed)
        return word.removesuffix(self.removed) + self.added


class Affixes:
    """The prefixes or the suffixes, filed so that a word is tried against few that cannot fit.

    Spanish has a thousand suffixes to a flag.
    """

    def __init__(self, *, are_prefixes: bool) -> None:
        self._are_prefixes = are_prefixes
        self._by_flag_and_edge: dict[str, dict[str, list[Affix]]] = {}
        self._longest_edge = 0

    def __bool__(self) -> bool:
        return bool(self._by_flag_and_edge)

    def add(self, flag: str, affix: Affix) -> None:
        self._by_flag_and_edge.setdefault(flag, {}).setdefault(affix.edge, []).append(affix)
        self._longest_edge = max(self._longest_edge, len(affix.edge))

    def fitting(self, word: str, flags: list[str]) -> Iterator[Affix]:
        for by_edge in filter(None, map(self._by_flag_and_edge.get, flags)):
            for size in range(min(self._longest_edge, len(word)) + 1):
                edge = word[:size] if self._are_prefixes else word[len(word) - size :]
                for affix in by_edge.get(edge, ()):
                    if affix.condition.search(word):
                        yield affix


class AffixRules:
    def __init__(self, text: str = "") -> None:
        self._prefixes = Affixes(are_prefixes=True)
        self._suffixes = Affixes(are_prefixes=False)
        self._combines: dict[tuple[str, str], bool] = {}
        self._aliases: list[str] = []  # The first is their count, so that they number from 1.
        self._options: dict[str, str] = {}
        for line in text.splitlines():
            self._read(line.split())
        self._not_alone = {self._options.get(name) for name in _NOT_ALONE}
        self._never = {self._options.get(name) for name in _NEVER}

    def __bool__(self) -> bool:
        return bool(self._prefixes or self._suffixes)

    def _read(self, fields: list[str]) -> None:
        match fields:
            case ["PFX" | "SFX" as kind, flag, mark, _, *_] if (kind, flag) not in self._combines:
                self._combines[kind, flag] = mark == "Y"
            case ["PFX" | "SFX" as kind, flag, removed, added, *rest]:
                added, _, flags = added.partition("/")
                removed, added = ("" if part == "0" else part for part in (removed, added))
                is_prefix, written = kind == "PFX", rest[0] if rest else "."
                condition = _condition(written, removed, is_prefix)
                edge = max(removed, _SPECIAL.split(written)[0 if is_prefix else -1], key=len)
                combines = self._combines[kind, flag]
                affix = Affix(is_prefix, combines, removed, added, flags, condition, edge)
                (self._prefixes if is_prefix else self._suffixes).add(flag, affix)
            case ["AF", flags, *_]:
                self._aliases.append(flags)
            case [name, value, *_]:
                self._options[name] = value

    def forms(self, root: str, written_flags: str) -> Iterator[str]:
        flags = self._flags(written_flags)
        if not self._never.isdisjoint(flags):
            return
        if self._not_alone.isdisjoint(flags):
            yield root
        for affix in self._fitting(root, flags):
            form, further = affix.on(root), self._flags(affix.flags)
            if self._not_alone.isdisjoint(further) and self._never.isdisjoint(further):
                yield form
            yield from (second.on(form) for second in self._fitting(form, further))
            if affix.combines and not affix.is_prefix:
                prefixes = self._prefixes.fitting(form, flags)
                yield from (prefix.on(form) for prefix in prefixes if prefix.combines)

    def _fitting(self, word: str, flags: list[str]) -> list[Affix]:
        if not flags:
            return []
        return [*self._prefixes.fitting(word, flags), *self._suffixes.fitting(word, flags)]

    def _flags(self, written: str) -> list[str]:
        if written.isdecimal() and len(written) < 9 and int(written) < len(self._aliases):
            written = self._aliases[int(written)]
        match self._options.get("FLAG"):
            case "long":
                return re.findall("..", written)
            case "num":
                return written.split(",")
        return list(written)


def _condition(written: str, removed: str, is_prefix: bool) -> re.Pattern[str]:
    """Only brackets and the dot are special. The word must also have the letters to remove."""
    pattern = "".join(mark if mark in "[^]." else re.escape(mark) for mark in written)
    if is_prefix:
        return re.compile(f"^(?={re.escape(removed)}){pattern}")
    return re.compile(f"{pattern}$(?<={re.escape(removed)})")


def affix_file(path: Path) -> Path | None:
    with suppress(OSError, ValueError):
        beside = (path.with_suffix(suffix) for suffix in (".aff", ".AFF"))
        return next(filter(Path.is_file, beside), None)
    return None


def is_hunspell(path: Path, survey: Survey) -> bool:
    """It starts with a count of its roots."""
    if not next(filter(None, map(str.strip, survey.head)), "").isdecimal():
        return False
    return bool(affix_file(path)) or any(map(_FLAGGED.match, survey.sample))


def hunspell_entries(
    path: Path, lines: Iterable[str], survey: Survey, tally: Tally
) -> Iterator[str]:
    rules = _rules(path, tally)
    is_all_capitals = most(map(str.isupper, survey.sample)) and all(
        line == line.upper() for line in survey.head
    )
    may_be_nouns = share(line[0].isupper() for line in survey.sample) > _CAPITALS_OF_NOUNS
    entries = filter(None, map(_ROOT.fullmatch, lines))
    next(entries, None)  # The count.
    for entry in entries:
        root = entry["root"].lower() if is_all_capitals else entry["root"]
        if root != root.lower() and not (may_be_nouns and root.istitle()):
            tally.skip(root, NAME)
            continue
        for form in dict.fromkeys(rules.forms(root, entry["flags"] or "")):
            # Each form is tested, since the root of HER may be H.
            if form.isalpha() and not _VOWEL.search(fold(form)):
                tally.skip(form, NAME)
            else:
                yield form


def _rules(path: Path, tally: Tally) -> AffixRules:
    found = affix_file(path)
    try:
        text = read_text(found, what="affix file", limit_bytes=_LIMIT_BYTES) if found else ""
        rules = AffixRules(text)
    except re.error as error:
        raise BuzzwordError(f"The affix file {found} has a damaged rule: {error}.") from None
    if found and rules:
        tally.layout = f"a Hunspell dictionary, with the forms that {found.name} gives"
    else:
        tally.layout = "a Hunspell dictionary, with only its roots"
        lack = f"{found.name} has no rules" if found else f"put {path.stem}.aff beside it"
        tally.advice.append(f"Its plurals and other forms are missing: {lack}.")
    return rules
