"""oxo beside BitBully from Python: exact scores, one thread, no books, and one trivial call.

Usage: python compare.py FOLDER, which holds Pascal Pons's test sets. Needs `pip install bitbully`.
The two take turns on each position, each with an empty table, and are timed by the CPU clock.
"""

import sys
import time
import timeit
from pathlib import Path

import bitbully

import oxo


def score_of(evaluation: oxo.Evaluation, stones: int) -> int:
    size = 0 if evaluation.plies is None else (44 - stones - evaluation.plies) // 2
    return -size if evaluation.value == "loss" else size


def compare(file: Path, count: int) -> None:
    ours, theirs = oxo.Solver(memory_mib=64, book=False), bitbully.BitBully(opening_book=None)
    our_seconds = their_seconds = 0.0
    for line in file.read_text().splitlines()[:count]:
        moves, score = line.split()
        position = oxo.Position("connect4", moves)
        board = bitbully.Board([int(column) - 1 for column in moves])
        ours.clear()
        theirs.reset_transposition_table()

        start = time.process_time()
        our_score = score_of(ours.solve(position), len(moves))
        middle = time.process_time()
        their_score = theirs.mtdf(board)
        their_seconds += time.process_time() - middle
        our_seconds += middle - start
        if not our_score == their_score == int(score):
            sys.exit(f"{moves}: oxo says {our_score}, BitBully {their_score}, the set {score}")
    ratio = their_seconds / our_seconds
    print(f"{file.name}, {count}: {our_seconds:.2f} s against {their_seconds:.2f} s, {ratio:.1f}x")


def time_trivial_call(game: str, moves: str) -> None:
    solver, position = oxo.Solver(), oxo.Position(game, moves)
    runs = timeit.repeat(lambda: solver.solve(position), timer=time.process_time, number=20_000)
    print(f"One solve of {game} {moves}: {sorted(runs)[len(runs) // 2] * 50:.1f} microseconds")


if __name__ == "__main__":
    time_trivial_call("connect4", "121212")
    time_trivial_call("tictactoe", "ox./o.x/x.o")
    compare(Path(sys.argv[1]) / "Test_L2_R2", 1000)
    compare(Path(sys.argv[1]) / "Test_L1_R2", 100)
