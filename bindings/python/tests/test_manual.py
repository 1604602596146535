import doctest
from pathlib import Path

import oxo


def test_the_examples_are_true():
    manual = Path(__file__).parents[3] / "docs" / "python.md"
    for failed, tried in doctest.testmod(oxo), doctest.testfile(str(manual), module_relative=False):
        assert failed == 0 < tried
