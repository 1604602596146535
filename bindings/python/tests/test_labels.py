import numpy as np
import pytest

import oxo

VALUES = {"win": 1, "draw": 0, "loss": -1}


@pytest.mark.parametrize("game", ["tictactoe", "4,3,3", "5,4,4,gravity"])
def test_labels_are_the_analyses(game):
    positions = oxo.sample(game, 60, seed=3)
    boards = np.array([position.board for position in positions])
    labels = oxo.label(boards, game, threads=2)
    solver = oxo.Solver()
    for position, values, plies in zip(positions, *labels):
        expected = [(oxo.ILLEGAL, 0)] * len(values)
        for move, value, distance, *_ in solver.analyze(position, seconds=None).moves:
            expected[position.actions[move]] = (VALUES[value], distance or 0)
        assert list(zip(values, plies)) == expected

    weak = oxo.label(np.asfortranarray(np.where(boards == 2, -1.0, boards)), game, weak=True)
    assert weak.plies is None
    assert (weak.values == labels.values).all()


def test_an_unsolved_move_is_no_value():
    labels = oxo.label(np.zeros((1, 15, 15), int), "gomoku", nodes=10)
    assert (labels.values == oxo.UNKNOWN).all()
    assert not labels.plies.any()


def test_no_boards_and_finished_boards():
    assert oxo.label([], "connect4").values.shape == (0, 7)
    assert (oxo.label([oxo.Position("tictactoe", "14253").board]).values == oxo.ILLEGAL).all()


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ([1, 1, 0], "board 2: X has 2 stones"),
        ([2, 0, 0], "board 2: X cannot have begun"),
        ([257, 0, 0], "board 2: the cell a3"),
        ([0, 1.5, 0], "board 2: the cell b3"),
        ([0, 0, np.nan], "board 2: the cell c3"),
    ],
)
def test_a_bad_board_is_named(row, words):
    boards = np.zeros((4, 3, 3))
    boards[2, 0] = row
    with pytest.raises(oxo.Error, match=words):
        oxo.label(boards)


@pytest.mark.parametrize("boards", [np.zeros((6, 7)), np.zeros((1, 7, 6)), [[[0]], [[0, 0]]], 3])
def test_a_wrong_shape_is_refused(boards):
    with pytest.raises(oxo.Error, match="shape"):
        oxo.label(boards, "connect4")


def test_long_work_shows_progress(capsys):
    oxo.label(np.zeros((1, 15, 15)), "gomoku", seconds=0.011, threads=1)
    assert "1/1" in capsys.readouterr().err
    oxo.label(np.zeros((1, 3, 3)))
    assert capsys.readouterr().err == ""


def test_moves_keep_the_value_and_repeat_with_their_seed():
    positions = oxo.sample("tictactoe", 200)
    values = oxo.label(positions).values
    assert (values[np.arange(200), oxo.moves(positions)] == values.max(axis=1)).all()

    boards = np.zeros((40, 6, 7))
    first = oxo.moves(boards, "connect4", level=1, seed=1).tolist()
    assert first == oxo.moves(boards, "connect4", level=1, seed=1, threads=1).tolist()
    assert first != oxo.moves(boards, "connect4", level=1, seed=2).tolist()
    assert len(set(first)) > 1
