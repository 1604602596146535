import copy
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import oxo

RACK = Path(__file__).parents[3] / "docs" / "images" / "see-rack.jpg"


def frame(board):
    """A plain 3x3 board as an RGB array."""
    y, x = np.mgrid[-50:50, -50:50]
    marks = {
        ".": x > 50,
        "x": (abs(abs(x) - abs(y)) < 5) & (abs(x) < 30),
        "o": abs(np.hypot(x, y) - 28) < 4,
    }
    ink = np.block([[marks[mark] for mark in row] for row in board.split("/")])
    for line in 100, 200:
        ink[line - 2 : line + 2] = ink[:, line - 2 : line + 2] = True
    return np.where(np.pad(ink, 60)[..., None], (20, 30, 120), 245).astype(np.uint8)


def test_reports_each_move_and_keeps_the_game():
    follower = oxo.Follower("tictactoe")
    blank = np.zeros((240, 320, 3), np.uint8)
    assert follower.see(blank).position is None
    first = follower.see(frame(".../.x./..."))
    assert first.begins_game
    hidden = follower.see(blank)
    assert (hidden.found, hidden.moves, hidden.position) == (False, [], first.position)
    seen = follower.see(frame("o../.x./..x"))
    assert (seen.found, seen.moves, seen.position.turn) == (True, ["a3", "c1"], "o")


def test_arrays_are_read_in_any_layout():
    pixels = frame("xo./.x./...")
    opaque = np.dstack([pixels, np.full(pixels.shape[:2], 255, np.uint8)])
    for array in pixels, pixels[..., ::-1], pixels[..., 0], np.asfortranarray(pixels), opaque:
        assert oxo.see(array).board == "xo./.x./..."


def test_takes_a_file_and_a_colour_to_move():
    assert not oxo.Follower("connect4").see(RACK).turn_known
    colour = oxo.see(RACK).colours["o"]
    seen = oxo.Follower("connect4", turn=colour).see(RACK.read_bytes())
    assert seen.turn_known
    assert seen.colours[seen.position.turn] == colour


@pytest.mark.parametrize("bad", [np.zeros((9, 9, 3)), np.zeros((3, 9, 9), np.uint8), b"text", 7])
def test_a_bad_frame_is_refused_and_loses_nothing(bad):
    follower = oxo.Follower()
    follower.see(frame(".../.x./..."))
    with pytest.raises(oxo.Error):
        follower.see(bad)
    assert follower.see(frame("o../.x./...")).moves == ["a3"]


def test_refuses_a_bad_game_and_a_copy():
    with pytest.raises(oxo.Error, match="chess"):
        oxo.Follower("chess")
    with pytest.raises(TypeError):
        copy.copy(oxo.Follower())


def test_the_webcam_example_advises_each_move(monkeypatch, capsys):
    frames = iter([frame("x../.o./..."), frame("xx./.o./..."), None])
    camera = SimpleNamespace(read=lambda: (True, next(frames)))
    monkeypatch.setitem(sys.modules, "cv2", SimpleNamespace(VideoCapture=lambda _: camera))
    runpy.run_path(str(Path(__file__).parents[1] / "examples" / "webcam.py"))
    assert capsys.readouterr().out.endswith("b3 xx./.o./...\nBest: c3\n")
