import pickle
from xml.etree import ElementTree

import pytest

import oxo


def test_a_review_names_the_mistakes_of_both_sides():
    review = oxo.Solver().review("tictactoe", ["a3", "a2", "b3", "b2", "a1", "c2"])
    assert [(m.ply, m.side, m.move, m.before, m.after) for m in review.mistakes] == [
        (2, "o", "a2", "draw", "loss"),
        (5, "x", "a1", "win", "loss"),
    ]
    assert review.mistakes[0].better == ["b2"]
    assert pickle.loads(pickle.dumps(review)) == review


def test_a_reason_names_its_cells():
    found = oxo.Solver().explain(oxo.Position("connect4", "4455"), "3")
    assert (found.move, found.value, found.plies) == ("c1", "win", 3)
    assert (found.reason.kind, sorted(found.reason.cells)) == ("fork", ["b1", "f1"])


def test_a_puzzle_has_one_solution_and_repeats():
    solver = oxo.Solver()
    puzzle = solver.puzzle("connect4", 3, seed=7)
    moves = solver.analyze(puzzle.position, seconds=None).moves
    assert [move[:3] for move in moves if move.value == "win"] == [(puzzle.solution, "win", 5)]
    assert solver.puzzle("connect4", 3, seed=7) == puzzle


def test_a_blank_tree_is_a_picture_without_the_values():
    def words(**options):
        svg = oxo.tree_svg(oxo.Position("tictactoe", "ox./o.x/x.o"), **options)
        return list(ElementTree.fromstring(svg).itertext())

    assert "+10" in words()
    assert "+10" not in words(blank=True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: oxo.Solver().review("tictactoe", "xo./.../..."), "list of moves"),
        (lambda: oxo.Solver().explain(oxo.Position("tictactoe", "b2"), "b2"), "b2"),
        (lambda: oxo.Solver().puzzle("2,2,3"), "no win in 2"),
        (lambda: oxo.Solver().puzzle("connect4", 9, seconds=0), "time ended"),
        (lambda: oxo.Solver().move(oxo.Position(), level=9), "1 to 8"),
        (lambda: oxo.tree_svg(oxo.Position("tictactoe", "ox./o.x/x.o"), step=999), "steps 1 to"),
    ],
)
def test_refusals_name_their_cause(call, cause):
    with pytest.raises(oxo.Error, match=cause):
        call()


def test_a_strategy_has_its_pairs_and_a_review_its_lessons():
    solver = oxo.Solver()
    reason = solver.explain(oxo.Position("4,4,4")).reason
    assert (reason.kind, reason.owner) == ("pairing", "x")
    assert {len(pair) for pair in reason.pairs} == {2}
    review = solver.review("connect4", "4443355323643231")
    assert (review.lessons, review.accuracy) == ([15, 11], {"x": 0.8, "o": 1})
    lost = oxo.Position("connect4", "44444")
    assert solver.move(lost, testing=True) == solver.move(lost, level="testing")
