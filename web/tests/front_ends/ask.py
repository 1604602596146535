"""Usage: ask.py OPERATION GAME POSITION [LEVEL]. Prints what front_ends.spec.ts compares."""

import json
import sys

import oxo


def answer(ask, game, text, level=None):
    solver, position = oxo.Solver(), oxo.Position(game, text)
    if ask == "solve":
        return solver.solve(position)._asdict()
    if ask == "analyze":
        return {"moves": [move._asdict() for move in solver.analyze(position).moves]}
    if ask == "move":
        return solver.move(position, level=level, seed=7)._asdict()
    if ask == "explain":
        return {"reason": str(solver.explain(position).reason)}
    if ask == "review":
        mistakes = solver.review(game, text).mistakes
        return {"mistakes": [{"side": each.side, "move": each.move} for each in mistakes]}
    if ask == "puzzle":
        return {"reason": str(solver.puzzle(game, seed=7).reason)}
    return {"svg": oxo.tree_svg(position)}


try:
    print(json.dumps(answer(*sys.argv[1:])))
except oxo.Error as error:
    print(json.dumps({"code": error.code}))
