"""How well `oxo move` and its estimates do on racks that it has no time to solve.

`label` prints random positions with every move's proved value, a JSON object a line. `keep` and
`calibrate` read such lines. `match` plays one build of the command against another.
"""

import argparse
import json
import math
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

OXO = str(Path(__file__).parents[2] / "build/release/oxo")
POINTS = {"loss": 0.0, "draw": 0.5, "win": 1.0}


@cache
def batch(*words: str) -> "subprocess.Popen[str]":
    pipe = subprocess.PIPE
    return subprocess.Popen([*words, "--batch", "--json"], stdin=pipe, stdout=pipe, text=True)


def ask(command: str, question: str, game: str, moves: list[str]) -> Any:
    process = batch(command, *question.split(), "--game", game)
    assert process.stdin
    assert process.stdout
    print(*moves, file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def result_of(game: str, moves: list[str]) -> Any:
    """None while the game goes on."""
    return ask(OXO, "solve --weak --time 0.0001 --memory 1", game, moves)["result"]


def random_positions(game: str, least: int, most: int, seed: int) -> Iterator[list[str]]:
    columns, rows = map(int, game.split(",")[:2])
    cells = [(chr(ord("a") + column), row + 1) for column in range(columns) for row in range(rows)]
    chance = random.Random(seed)
    while True:
        moves: list[str] = []
        for _ in range(chance.randint(least, most)):
            free = {column: row for column, row in reversed(cells) if f"{column}{row}" not in moves}
            column = chance.choice(sorted(free))
            moves.append(f"{column}{free[column]}")
            if result_of(game, moves):
                break
        else:
            yield moves


def label(options: argparse.Namespace) -> None:
    game, (least, most), count = options.game, options.discs, 0
    for moves in random_positions(game, least, most, options.seed):
        quick = f"solve --weak --fresh --no-book --time {options.harder_than}"
        if options.harder_than and ask(OXO, quick, game, moves)["value"] != "unknown":
            continue
        answer = ask(OXO, f"analyze --weak --time {options.time}", game, moves)
        values = {move["move"]: move["value"] for move in answer["moves"]}
        if "unknown" not in values.values():
            print(json.dumps({"game": game, "moves": moves, "values": values}), flush=True)
            count += 1
            if count == options.count:
                return


def share(points: list[float]) -> str:
    mean = sum(points) / len(points)
    error = math.sqrt(sum((each - mean) ** 2 for each in points)) / len(points)
    return f"{100 * mean:.1f}% ± {100 * error:.1f} of {len(points)}"


def print_shares(points: dict[str, list[float]]) -> None:
    for name, some in points.items():
        print(f"{name}: {share(some)}")
    print(f"all: {share([each for some in points.values() for each in some])}")


def keep(options: argparse.Namespace) -> None:
    kept = defaultdict(list)
    question = f"move --fresh --no-book --time {options.time}"
    for case in map(json.loads, sys.stdin):
        points = {move: POINTS[value] for move, value in case["values"].items()}
        if len(set(points.values())) > 1:
            move = ask(options.command, question, case["game"], case["moves"])["move"]
            kept[case["game"]].append(float(points[move] == max(points.values())))
    print_shares(kept)


def calibrate(options: argparse.Namespace) -> None:
    bands = defaultdict(list)
    question = f"analyze --weak --fresh --no-book --time {options.time}"
    for case in map(json.loads, sys.stdin):
        for move in ask(options.command, question, case["game"], case["moves"])["moves"]:
            if "estimate" in move:
                truth = POINTS[case["values"][move["move"]]]
                bands[round(10 * move["estimate"])].append((move["estimate"], truth))
    for _, pairs in sorted(bands.items()):
        called = sum(estimate for estimate, _ in pairs) / len(pairs)
        print(f"called {100 * called:.0f}%: {share([truth for _, truth in pairs])}")


def match(options: argparse.Namespace) -> None:
    """Each opening is played from both sides, and the two games count as one result."""
    points = defaultdict(list)
    question = f"move --no-book --time {options.time}"
    for game in options.games:
        openings = random_positions(game, 2, 4, options.seed)
        for _ in range(options.openings):
            opening, pair = next(openings), 0.0
            for ours in "xo":
                moves = list(opening)
                while not (result := result_of(game, moves)):
                    command = options.command if "xo"[len(moves) % 2] == ours else options.rival
                    moves.append(ask(command, question, game, moves)["move"])
                pair += {ours: 1, "draw": 0.5}.get(result, 0) / 2
            points[game].append(pair)
    print_shares(points)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    parsers = {}
    for run, seconds in (label, 3), (keep, 0.02), (calibrate, 0.02), (match, 0.1):
        parsers[run] = commands.add_parser(run.__name__)
        parsers[run].set_defaults(run=run)
        parsers[run].add_argument("--time", type=float, default=seconds, help="for each search")
    for run in keep, calibrate, match:
        parsers[run].add_argument("--command", default=OXO, help="the build that is measured")
    for run in label, match:
        parsers[run].add_argument("--seed", type=int, default=1)
    parsers[label].add_argument("game")
    parsers[label].add_argument("--discs", type=int, nargs=2, default=(7, 19))
    parsers[label].add_argument("--count", type=int, default=100)
    parsers[label].add_argument("--harder-than", type=float, default=0, metavar="SECONDS")
    parsers[match].add_argument("rival", help="another build of the command")
    parsers[match].add_argument("games", nargs="+")
    parsers[match].add_argument("--openings", type=int, default=67, help="for each game")
    options = parser.parse_args()
    options.run(options)


main()
