"""How long files of questions take to load, and how long the loop waits meanwhile."""

import gc
import json
import sys
import time
from itertools import pairwise

from appliance.background import in_background
from appliance.buzzers.reader import SWITCH_INTERVAL_SECONDS
from appliance.questions.reading import read_questions
from tests.questions.files import as_csv, as_workbook


def files(count):
    rows = [
        [f"Which of the many things on list number {n} is the oldest?", f"Thing {n}", "History"]
        for n in range(count)
    ]
    table = [["Question", "Answer", "Category"], *rows]
    yield "CSV", as_csv(table)
    yield "XLSX", as_workbook(table)
    yield "text", "".join(f"Q: {text}\nA: {answer}\n\n" for text, answer, _ in rows).encode()
    fields = ("question", "correct_answer", "category")
    yield "JSON", json.dumps([dict(zip(fields, row, strict=True)) for row in rows]).encode()


def main():
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    for count in (10_000, 100_000):
        for name, data in files(count):
            gc.freeze()
            job = in_background(lambda data=data, name=name: read_questions(data, name))
            turns = [time.perf_counter(), *(time.perf_counter() for _ in job)]
            longest = max(after - before for before, after in pairwise(turns))
            print(
                f"{count:>7,} as {name:4}  {turns[-1] - turns[0]:5.2f} s,"
                f" longest wait between turns {longest * 1000:3.0f} ms"
            )


if __name__ == "__main__":
    main()
