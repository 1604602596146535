from pathlib import Path

import pytest

import oxo

IMAGES = Path(__file__).parents[3] / "docs" / "images"
PAPER = IMAGES / "see-board.png"
RACK = IMAGES / "see-rack.jpg"


def test_reads_a_path_or_bytes():
    reading = oxo.see(PAPER)
    assert (reading.game, reading.board, reading.colours) == ("3,3,3", "x.o/..x/oox", {})
    assert oxo.see(str(PAPER)) == oxo.see(PAPER.read_bytes()) == reading
    assert reading.position == oxo.Position("tictactoe", "x.o/..x/oox")
    assert oxo.see(PAPER, turn="o").position.turn == "o"


def test_takes_corners_in_any_order():
    found = oxo.see(RACK)
    given = oxo.see(RACK, "connect4", corners=found.corners[::-1])
    assert (given.board, given.colours) == (found.board, found.colours)


def test_asks_whose_turn_it_is_and_takes_a_colour():
    reading = oxo.see(RACK)
    with pytest.raises(oxo.Error, match="say who moves"):
        _ = reading.position
    assert len(reading.colours) == 2
    for colour in reading.colours.values():
        for told in oxo.see(RACK, turn=colour), oxo.see(RACK, began=colour):
            assert (told.position.turn, told.colours["x"]) == ("x", colour)
            labels = oxo.label([told.position], weak=True).values
            assert (oxo.label([told.position.board], "connect4", weak=True).values == labels).all()


@pytest.mark.parametrize(
    ("picture", "options", "code"),
    [
        (b"", {}, "bad_image"),
        (PAPER.read_bytes()[:900], {}, "bad_image"),
        ([1, 2], {}, "invalid_argument"),
        (IMAGES.parents[1] / "vision/fuzz/images/plain.gif", {}, "no_board"),
        (PAPER, {"game": "connect4"}, "wrong_size"),
        (PAPER, {"corners": [1, 2, 3, 4]}, "invalid_argument"),
        (PAPER, {"corners": [(0, 0)] * 4}, "invalid_argument"),
        (PAPER, {"turn": "red"}, "bad_notation"),
    ],
    ids=range(8),
)
def test_names_what_is_wrong(picture, options, code):
    with pytest.raises(oxo.Error) as refusal:
        oxo.see(picture, **options)
    assert refusal.value.code == code
