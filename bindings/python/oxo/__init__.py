"""Perfect play for tic-tac-toe, m,n,k games and Connect Four.

>>> import oxo
>>> position = oxo.Position("connect4", "4455")
>>> oxo.Solver().solve(position)
Evaluation(value='win', plies=3)
"""

from oxo import opponents
from oxo._answers import (
    Analysis,
    Choice,
    Evaluation,
    Explanation,
    Mistake,
    MoveEvaluation,
    Puzzle,
    Reason,
    Review,
)
from oxo._boards import ILLEGAL, UNKNOWN, Labels, label, moves
from oxo._following import Follower, Seen
from oxo._grading import Grade, Stage, grade, sample
from oxo._library import Error
from oxo._library import version as _version
from oxo._matches import MatchResult, elo, match
from oxo._position import Position
from oxo._seeing import Reading, see
from oxo._solver import Solver
from oxo._tree import tree_svg

__version__: str = _version()

__all__ = [
    "ILLEGAL",
    "UNKNOWN",
    "Analysis",
    "Choice",
    "Error",
    "Evaluation",
    "Explanation",
    "Follower",
    "Grade",
    "Labels",
    "MatchResult",
    "Mistake",
    "MoveEvaluation",
    "Position",
    "Puzzle",
    "Reading",
    "Reason",
    "Review",
    "Seen",
    "Solver",
    "Stage",
    "elo",
    "grade",
    "label",
    "match",
    "moves",
    "opponents",
    "sample",
    "see",
    "tree_svg",
]

# Pickles and tracebacks then name the package, and not the private module that a class is in.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
