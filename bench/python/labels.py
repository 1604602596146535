"""Labelling Connect Four with the book: beside BitBully and its book, in bulk, and at its slowest.

Usage: python labels.py exact|values|slowest. The first needs `pip install bitbully`.
The positions are all the unfinished ones of seeded games of random moves, in order.
"""

import random
import sys
import time
from collections.abc import Iterator
from itertools import islice

import oxo


def random_games(seed: int) -> Iterator[tuple[oxo.Position, list[int]]]:
    chance = random.Random(seed)
    while True:
        position, columns = oxo.Position("connect4"), list[int]()
        while position.moves:
            yield position, columns
            move = chance.choice(position.moves)
            position, columns = position.play(move), [*columns, ord(move[0]) - ord("a")]


def exact(count: int = 3000) -> None:
    import bitbully

    sample = list(islice(random_games(1), count))
    theirs = bitbully.BitBully(opening_book="12-ply-dist")
    start = time.process_time()
    values, plies = oxo.label([p.board for p, _ in sample], "connect4", threads=1, progress=False)
    middle = time.process_time()
    scores = [theirs.score_all_moves(bitbully.Board(columns)) for _, columns in sample]
    end = time.process_time()

    assert plies is not None
    for index, (_, columns) in enumerate(sample):
        for column, score in scores[index].items():
            size = (44 - len(columns) - int(plies[index, column])) // 2
            if score != size * int(values[index, column]):
                sys.exit(f"{columns}: the two disagree about column {column}")
    print(f"A second: oxo {count / (middle - start):.0f}, BitBully {count / (end - middle):.0f}")


def values(count: int = 100_000) -> None:
    boards = [position.board for position, _ in islice(random_games(2), count)]
    start = time.process_time()
    oxo.label(boards, "connect4", weak=True, threads=1, progress=False)
    print(f"The values of all moves of {count} positions: {time.process_time() - start:.0f} s")


def slowest(count: int = 10_000) -> None:
    solver, times = oxo.Solver(), []
    for position, columns in islice(random_games(3), count):
        solver.clear()
        start = time.process_time()
        solver.analyze(position, seconds=None)
        times.append((time.process_time() - start, columns))
    over = sum(seconds > 1 for seconds, _ in times)
    print(f"Analyses: mean {sum(t for t, _ in times) / count:.3f} s, {over} over 1 s; {max(times)}")


if __name__ == "__main__":
    {"exact": exact, "values": values, "slowest": slowest}[sys.argv[1]]()
