"""Times reading Hunspell dictionaries, such as those of Debian's hunspell-es and hunspell-en-us.

Run: python -m tests.bench.hunspell /usr/share/hunspell/{en_US,es_ES}.dic [--against CHECKOUT]
"""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

# Run in each checkout. Equal sums show that they took the same words.
READ = """
import sys, time, zlib
from appliance.words.lexicon import open_lexicon

began = time.process_time()
lexicon = open_lexicon(sys.argv[1])
seconds = time.process_time() - began
words = [word for batch in lexicon.containing("") for word in batch]
print(seconds, len(words), zlib.crc32(" ".join(words).encode()))
"""


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("dictionaries", nargs="+", type=Path)
    parser.add_argument("--against", action="append", default=[], type=Path, metavar="CHECKOUT")
    given = parser.parse_args()
    for dictionary in given.dictionaries:
        for checkout in (Path(__file__).parents[2], *given.against):
            command = [sys.executable, "-c", READ, dictionary.resolve()]
            seconds, words, crc = map(float, subprocess.check_output(command, cwd=checkout).split())
            print(
                f"{dictionary.name} in {checkout}: {words:,.0f} words (sum {int(crc):08x}), "
                f"{seconds:.1f} s of CPU, {seconds / words * 1e6:.0f} µs a word"
            )


if __name__ == "__main__":
    main()
