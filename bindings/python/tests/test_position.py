import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import oxo


@pytest.mark.parametrize(
    "given",
    [
        "a3 b2",
        b"x../.o./...",
        [1, 5],
        [[1, 0, 0], [0, 2, 0], [0, 0, 0]],
        np.array([[1.0, 0, 0], [0, -1, 0], [0, 0, 0]]),
        [np.int64(1), np.int64(5)],
        [["X", None, None], [None, "O", None], [None, None, None]],
    ],
)
def test_reads_any_form(given):
    assert str(oxo.Position("tictactoe", given)) == "x../.o./..."


def test_is_a_value():
    start = oxo.Position("connect4", turn="o")
    after = start.step(3).play("d2")
    assert start == oxo.Position("7,6,4,gravity", "o:start") != oxo.Position("connect4")
    assert (after.turn, after.game, after.is_over, after.winner) == ("o", start.game, False, None)
    assert after.actions == {"a1": 0, "b1": 1, "c1": 2, "d3": 3, "e1": 4, "f1": 5, "g1": 6}
    assert after.board[-2:, 3].tolist() == [1, 2]
    assert len({after, copy.copy(after), pickle.loads(pickle.dumps(after)), eval(repr(after))}) == 1
    assert oxo.Position("tictactoe", "14253").winner == "x"


def test_a_saved_game_brings_its_size():
    assert oxo.Position(position=b"(;SZ[19]PB[Andr\xe9];B[aa])").game == "19,19,5"


@pytest.mark.parametrize(
    ("make", "code", "words"),
    [
        (lambda: oxo.Position("chess"), "bad_notation", "not a game"),
        (lambda: oxo.Position(3), "invalid_argument", "must be a string"),
        (lambda: oxo.Position("connect4", "0302"), "needs_columns0", 'notation="columns0"'),
        (lambda: oxo.Position("tictactoe", "b2\0a1"), "bad_notation", "zero byte"),
        (lambda: oxo.Position("tictactoe", "\ud800"), "bad_notation", "unknown character"),
        (lambda: oxo.Position(turn="first"), "invalid_argument", "not a side"),
        (lambda: oxo.Position().play("b2").play("5"), "illegal_move", "already taken"),
    ],
)
def test_bad_input_raises_an_error_that_pickles(make, code, words):
    with pytest.raises(ValueError, match=words) as raised:
        make()
    copied = pickle.loads(pickle.dumps(raised.value))
    assert (type(copied), copied.code, str(copied)) == (oxo.Error, code, str(raised.value))


def test_draws_itself():
    picture = ElementTree.fromstring(oxo.Position("tictactoe", "b2 a1 c3")._repr_svg_())
    tags = [element.tag.split("}")[1] for element in picture.iter()]
    assert [tags.count(tag) for tag in ("rect", "path", "circle", "text")] == [9, 2, 1, 6]


def test_steps_winning_cells_and_canonical_forms():
    position = oxo.Position("connect4", "121212")
    assert position.winning_cells == []
    assert sorted(position.step(0).winning_cells) == ["a1", "a2", "a3", "a4"]
    assert position.canonical() == oxo.Position("connect4", "767676").canonical()
    with pytest.raises(oxo.Error, match="step"):
        position.play(1)
    with pytest.raises(oxo.Error) as refusal:
        oxo.Position("connect4", "111111").step(0)
    assert refusal.value.code == "illegal_move"


def test_renju_keeps_its_rule_through_a_pickle():
    position = pickle.loads(pickle.dumps(oxo.Position("renju", "f8 a1 g8 c1 h9 e1 h10 g1")))
    assert position.game == "15,15,5,renju"
    assert "h8" not in position.moves
    with pytest.raises(oxo.Error, match="two open threes"):
        position.play("h8")
