"""The `buzzword` command: its arguments, and its exit status."""

import argparse
import io
import logging
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from appliance import __version__
from appliance.commands import buzzers, deal, define, hear, history, judge, questions, solve
from appliance.errors import BuzzwordError
from appliance.games.registry import DEFAULT_GAME, GAMES
from appliance.settings import load_settings
from appliance.words.letters import DEALERS

USAGE_ERROR = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BuzzwordError(f"{message}\nTry: {self.prog} --help")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # names have accents, and terminals vary
    logging.basicConfig(format="%(message)s")
    try:
        status = _run(_parse(arguments))
        sys.stdout.flush()
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (BuzzwordError, OSError) as error:
        print(f"buzzword: {error}", file=sys.stderr)
        return USAGE_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """argparse ends a list of arguments at the first option, and leaves the others over."""
    parser = _parser()
    given, left_over = parser.parse_known_args(arguments)
    if hasattr(given, "entries") and not any(each.startswith("-") for each in left_over):
        given.entries += left_over
    elif left_over:
        parser.error(f"unrecognized arguments: {' '.join(left_over)}")
    return given


def _run(given: argparse.Namespace) -> int:
    """The commands that open a display are imported here, to keep pygame out of the others."""
    config = getattr(given, "config", None)
    match given.command:
        case "play" | None:
            from appliance.commands import play

            play.run(config, phones=given.phones, listen=given.listen)
        case "doctor":
            from appliance.speech.hearing.trial import use_one_core

            use_one_core()  # before pygame loads numpy, so that it times a word as the box would
            from appliance.commands import doctor

            return doctor.run(config, loopback=given.loopback, report=given.report)
        case "speech":
            from appliance.commands import speech

            return speech.run(load_settings(config), download=given.download)
        case "demo":
            from appliance.commands import demo

            show = demo.Show(
                given.game, given.seed, given.players, given.headless, given.screenshots
            )
            demo.run(load_settings(config), show, as_json=given.json)
        case "buzzers":
            buzzers.run(load_settings(config), seconds=given.seconds, as_json=given.json)
        case "solve":
            solve.run(load_settings(config), given.game, " ".join(given.entries), given.words)
        case "deal":
            deal.run(load_settings(config), given.game, given.count, given.dealer, given.seed)
        case "judge":
            judge.run(load_settings(config), given.letters, given.entries, as_json=given.json)
        case "define":
            define.run(load_settings(config), given.word)
        case "hear":
            hear.run(load_settings(config), given.letters, given.recording, as_json=given.json)
        case "questions":
            questions.run(given.file, as_json=given.json)
        case "history":
            history.run(load_settings(config), as_json=given.json, as_csv=given.csv)
    return 0


def _parser() -> Parser:
    common = Parser(add_help=False)
    common.add_argument(
        "--config", metavar="FILE", type=Path, default=argparse.SUPPRESS, help="a settings file"
    )
    about = "A party box of buzzer games. With no command, it plays."
    parser = Parser(prog="buzzword", description=about, parents=[common], allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"buzzword {__version__}")
    parser.set_defaults(phones=False, listen=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> Parser:
        return commands.add_parser(
            name, help=summary, description=summary, parents=[common], allow_abbrev=False
        )

    _play(command("play", "play, with buzzers on a Raspberry Pi and number keys elsewhere"))
    _demo(command("demo", "watch bots play a match"))
    _buzzers(command("buzzers", "test the buzzers"))
    _solve(command("solve", "list every word that some letters allow"))
    _deal(command("deal", "print cards or tiles, for play on paper"))
    _judge(command("judge", judge.SUMMARY))
    _define(command("define", "say what a word means, and whether it counts"))
    _hear(command("hear", "say which word was spoken, of those that some cards allow"))
    _questions(command("questions", "show how a file of questions is read"))
    _history(command("history", "show past matches and records"))
    _doctor(command("doctor", "check this box, and say how to fix it"))
    _speech(command("speech", "say whether hearing and speaking are installed"))
    return parser


def _play(command: Parser) -> None:
    command.add_argument("--phones", action="store_true", help="let phones join")
    command.add_argument("--listen", metavar="HOST:PORT", help="where to serve the phones' page")


def _demo(command: Parser) -> None:
    command.add_argument("--game", choices=GAMES, type=str.lower, default=DEFAULT_GAME)
    command.add_argument("--seed", metavar="N", type=int, help="play the same match again")
    command.add_argument("--players", metavar="N", type=int, help="2 to 12; six by default")
    command.add_argument("--headless", action="store_true", help="no window, and no waiting")
    command.add_argument("--screenshots", metavar="DIR", type=Path, help="save every scene here")
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def _buzzers(command: Parser) -> None:
    command.add_argument("--seconds", metavar="N", type=_seconds, help="stop after this long")
    command.add_argument("--json", action="store_true", help="print each event as a line of JSON")


def _solve(command: Parser) -> None:
    command.add_argument("game", metavar="GAME", help=" or ".join(solve.SOLVABLE_GAMES))
    command.add_argument(
        "entries", metavar="LETTERS", nargs="+", help="the cards in dealt order, or tiles"
    )
    command.add_argument("--words", metavar="FILE", type=Path, help="use this word list")


def _deal(command: Parser) -> None:
    command.add_argument("game", choices=solve.SOLVABLE_GAMES, type=str.lower)
    command.add_argument("--count", metavar="N", type=_count, default=1, help="how many deals")
    command.add_argument("--dealer", choices=DEALERS, type=str.lower, help="or else the settings'")
    command.add_argument("--seed", metavar="N", type=int, help="deal the same again")


def _judge(command: Parser) -> None:
    command.add_argument("letters", metavar="LETTERS", help=judge.TILES_HELP)
    command.add_argument("entries", metavar="NAME=WORD,WORD", nargs="+", help="each player's words")
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def _define(command: Parser) -> None:
    command.add_argument("word", metavar="WORD", help="in any case, with or without accents")


def _hear(command: Parser) -> None:
    command.add_argument("letters", metavar="LETTERS", help="the cards in dealt order")
    command.add_argument(
        "recording", metavar="RECORDING.wav", type=Path, nargs="?", help="or else the microphone"
    )
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def _questions(command: Parser) -> None:
    command.add_argument("file", metavar="FILE", type=Path, help="a table, a text or a word list")
    command.add_argument("--json", action="store_true", help="print them as JSON")


def _history(command: Parser) -> None:
    formats = command.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="everything, with each press's time")
    formats.add_argument("--csv", action="store_true", help="a line for each player of each match")


def _doctor(command: Parser) -> None:
    ways = command.add_mutually_exclusive_group()
    ways.add_argument("--loopback", action="store_true", help="measure timing with a jumper")
    ways.add_argument("--report", action="store_true", help="also write a file for a bug report")


def _speech(command: Parser) -> None:
    command.add_argument("--download", action="store_true", help="fetch the models, about 220 MB")


def _count(text: str) -> int:
    try:
        if 1 <= (count := int(text)) <= deal.MOST_DEALS:
            return count
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number, 1 to {deal.MOST_DEALS}, not {text!r}")


def _seconds(text: str) -> float:
    try:
        if 0 <= (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of seconds, 0 or more, not {text!r}")
