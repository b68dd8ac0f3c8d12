"""Rules about the code's shape that import-linter cannot hold."""

import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from appliance.games.registry import GAMES
from appliance.system import speech

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "appliance"
WORD_GAME_COMMANDS = ("commands/solve.py", "commands/judge.py", "commands/deal.py")
MAY_NAME_A_GAME = (
    "games/",
    "screen/layout.py",
    "demo/",
    "table/preferences.py",
    *WORD_GAME_COMMANDS,
)
NEED_THE_SPEECH_EXTRA = ("hearing.py", "spoken_match.py", "spoken_words.py")


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py"))
    classes = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    uses = Counter(node.name for node in classes)
    assert [name for name, count in uses.items() if count > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_shared_file_names_a_game(game):
    naming = re.compile(game.replace("-", "[-_ ]?"), re.IGNORECASE)
    allowed = (*MAY_NAME_A_GAME, f"screen/scenes/{game.replace('-', '_')}/")
    sources = (
        path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".css", ".html")
    )
    assert [
        path
        for path in sources
        if not path.relative_to(PACKAGE).as_posix().startswith(allowed)
        and naming.search(path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize("folder", ["bench", "virtual_pi"])
def test_the_benchmarks_and_trials_still_import(folder, monkeypatch, tmp_path):
    """Nothing else that runs often reads them."""
    monkeypatch.setenv("OUT", str(tmp_path))  # as the virtual Pi does
    paths = sorted((ROOT / "tests" / folder).rglob("*.py"))
    assert paths
    for path in paths:
        if path.name in NEED_THE_SPEECH_EXTRA and not speech.has_extra():
            continue
        try:
            import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        except ModuleNotFoundError as error:
            assert error.name == "matplotlib"  # only in the bench extra
