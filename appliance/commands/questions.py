"""`buzzword questions`: shows how a file of questions is read."""

import json
from pathlib import Path
from string import ascii_uppercase

from appliance.questions.question import Question
from appliance.questions.reading import read_file
from appliance.views.phrases import counted


def run(path: Path, *, as_json: bool) -> None:
    found = read_file(path)
    if as_json:
        skipped = [row._asdict() for row in found.skipped]
        print(json.dumps({"questions": list(map(_exported, found.questions)), "skipped": skipped}))
        return
    for number, question in enumerate(found.questions, start=1):
        points = counted(question.points, "point") if question.points != 1 else ""
        about = ", ".join(filter(None, (question.category, points)))
        print(f"{number}. {_wording(question)}{f' ({about})' if about else ''}")
        for letter, option in zip(ascii_uppercase, question.options, strict=False):
            print(f"   {letter}) {option}")
        print(f"   Answer: {question.answer}")
    print(*found.skipped, f"It has {found.headline}.", sep="\n")


def _exported(question: Question) -> dict[str, object]:
    return {
        "question": _wording(question),
        "answer": question.answer,
        "category": question.category,
        "points": question.points,
        "options": question.options,
    }


def _wording(question: Question) -> str:
    """In play a spelling's letters are jumbled afresh each time."""
    return question.text or f"Unscramble {' '.join(sorted(question.answer.upper()))}"
