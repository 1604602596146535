import re
import subprocess
import sys
from pathlib import Path

import pytest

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
    assert easy.overall.positions == 150
    assert 0.01 < easy.overall.error < 0.05
    assert "overall  100% ± 0" in str(perfect)


def test_a_training_set_is_left_out_with_its_mirror_images():
    training = oxo.sample("tictactoe", 300, seed=1)
    asked = []
    oxo.grade(lambda position: asked.append(position) or 0, count=60, exclude=training)
    assert len(asked) == 60
    assert not {each.canonical() for each in asked} & {each.canonical() for each in training}


def test_a_match_counts_results_and_rates_the_agent():
    solver = oxo.Solver()
    result = oxo.match(lambda position: solver.move(position).move, level=1, games=20)
    assert (result.games, result.losses) == (20, 0)
    assert result.elo > oxo.elo(1, "tictactoe") > 0
    assert oxo.match(lambda _: 0, games=4)[:4] == (0, 0, 4, 4)
    assert oxo.elo("easy") == oxo.elo(2) < oxo.elo("perfect")
    assert oxo.elo(2, "5,5,4") is None


def test_illegal_moves_and_unsolved_positions_are_counted_apart():
    lost = oxo.grade(lambda _: 99, count=30)
    assert lost.illegal == lost.overall.positions > 0 == lost.overall.kept
    hurried = oxo.grade(lambda position: position.moves[0], "9,9,5", count=5, seconds=0)
    assert (hurried.unsolved, hurried.overall.positions) == (5, 0)


@pytest.mark.exhaustive
def test_the_example_learns():
    example = Path(__file__).parents[1] / "examples" / "train.py"
    printed = subprocess.check_output([sys.executable, example, "tictactoe", "1000"], text=True)
    first_move, network = map(int, re.findall(r"overall +(\d+)%", printed))
    assert network > first_move + 20
