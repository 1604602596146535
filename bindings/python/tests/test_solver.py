import json
import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import oxo


def command(*arguments):
    return json.loads(subprocess.check_output(["oxo", *arguments, "--json"]))


@pytest.mark.parametrize(("game", "text"), [("tictactoe", "b2 b3"), ("connect4", "44444533352")])
def test_agrees_with_the_command(game, text):
    solver, position = oxo.Solver(), oxo.Position(game, text)
    analysis = solver.analyze(position, seconds=None)
    printed = command("analyze", "--game", game, "--time", "1000", text)
    assert str(position) == printed["position"]
    assert solver.solve(position) == analysis[:2] == (printed["value"], printed["plies"])
    assert analysis.moves == [
        (m["move"], m["value"], m["plies"], None, None) for m in printed["moves"]
    ]
    assert solver.solve(position, weak=True) == (printed["value"], None)
    chosen = command("move", "--game", game, "--level", "hard", "--seed", "7", text)
    assert solver.move(position, level="hard", seed=7)._asdict() == chosen


def test_a_limit_gives_unknown():
    solver, position = oxo.Solver(), oxo.Position("gomoku")
    assert solver.solve(position, seconds=0) == solver.solve(position, nodes=0) == ("unknown", None)
    assert not solver.move(position, nodes=100).proved


def test_the_best_unproved_moves_have_estimates():
    moves = oxo.Solver().analyze(oxo.Position("gomoku", "h8 i10"), nodes=20_000).moves
    assert all(0 < m.estimate < 1 and m.line[0] == m.move for m in moves[:5])
    assert moves[5][1:] == ("unknown", None, None, None)


@pytest.mark.parametrize(
    "call",
    [
        lambda: oxo.Solver(threads=-1),
        lambda: oxo.Solver(memory_mib=2**32 + 1),
        lambda: oxo.Solver().solve("b2"),
        lambda: oxo.Solver().solve(oxo.Position(), seconds=float("nan")),
        lambda: oxo.Solver().move(oxo.Position(), seed=-1),
        lambda: oxo.Solver().move(oxo.Position(), level="expert"),
        lambda: oxo.Solver().move(oxo.Position("tictactoe", "14253")),
    ],
)
def test_refuses_bad_arguments(call):
    with pytest.raises(oxo.Error):
        call()


def test_solvers_and_answers_pickle():
    solver = pickle.loads(pickle.dumps(oxo.Solver(book=False)))
    assert solver.solve(oxo.Position("connect4"), nodes=1000).value == "unknown"
    analysis = solver.analyze(oxo.Position())
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_another_thread_runs_during_a_search_and_can_cancel_it():
    solver, answers = oxo.Solver(), []
    search = threading.Thread(target=lambda: answers.append(solver.solve(oxo.Position("gomoku"))))
    search.start()
    while search.is_alive():
        search.join(0.05)
        solver.cancel()
    assert answers == [("unknown", None)]


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize("search", ["solver.solve(board)", "oxo.label([board.board], 'gomoku')"])
def test_ctrl_c_stops_a_search_and_the_solver_goes_on(search):
    script = f"""
import os, signal, threading, numpy, tqdm, oxo
signal.signal(signal.SIGINT, signal.default_int_handler)
solver, board = oxo.Solver(), oxo.Position("gomoku")
try:
    threading.Timer(0.3, os.kill, (os.getpid(), {int(signal.SIGINT)})).start()
    {search}
except KeyboardInterrupt:
    print(solver.solve(oxo.Position()).value)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (ran.stdout, "Exception" in ran.stderr) == ("draw\n", False)
