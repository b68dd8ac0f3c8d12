"""Runs a benchmark's measurement in this checkout and in others, taking turns."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parents[2]


def compare(measure, description, runs):
    """For each checkout on the command line and for this one, what `measure` gave in each run.

    Each run is a new process. It takes the benchmark from here, and all else from its checkout.
    """
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("others", nargs="*", type=Path, metavar="CHECKOUT", help="to compare with")
    parser.add_argument("--runs", type=int, default=runs)
    arguments = parser.parse_args()
    script = sys.modules[measure.__module__].__file__
    call = f"runpy.run_path({script!r})[{measure.__name__!r}]()"
    program = f"import json, runpy; print(json.dumps({call}))"
    results = {checkout: [] for checkout in [*arguments.others, HERE]}
    for _ in range(arguments.runs):
        for checkout, found in results.items():
            output = subprocess.check_output([sys.executable, "-c", program], cwd=checkout)
            found.append(json.loads(output.splitlines()[-1]))
    return results
