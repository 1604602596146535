import re
import subprocess
import sys
from pathlib import Path

import oxo


def test_a_sample_repeats_and_covers_the_game():
    positions = oxo.sample("connect4", 90, seed=5)
    assert positions == oxo.sample("connect4", 90, seed=5) != oxo.sample("connect4", 90, seed=6)
    assert len(set(positions)) == 90
    stages = [3 * (position.board != 0).sum() // 42 for position in positions]
    assert min(stages.count(stage) for stage in range(3)) >= 15
    assert len(oxo.sample("2,1,2", 100)) == 3


def test_grades_follow_the_levels():
    solver = oxo.Solver()
    easy, perfect = (
        oxo.grade(lambda position, level=level: solver.move(position, level=level).move, count=150)
        for level in ("easy", "perfect")
    )
    assert min(stage.positions for stage in perfect[:3]) > 10
    assert easy.overall.rate < perfect.overall.rate == 1
    assert "overall  100%" in str(perfect)


def test_illegal_moves_and_unsolved_positions_are_counted_apart():
    lost = oxo.grade(lambda _: 99, count=30)
    assert lost.illegal == lost.overall.positions > 0 == lost.overall.kept
    hurried = oxo.grade(lambda position: position.moves[0], "9,9,5", count=5, seconds=0)
    assert (hurried.unsolved, hurried.overall.positions) == (5, 0)


def test_the_example_learns():
    example = Path(__file__).parents[1] / "examples" / "train.py"
    printed = subprocess.check_output([sys.executable, example, "tictactoe", "1000"], text=True)
    first_move, network = map(int, re.findall(r"overall +(\d+)%", printed))
    assert network > first_move + 20
