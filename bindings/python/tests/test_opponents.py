"""Whole games in the real libraries, which oxo must win from the side that wins."""

import pickle
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from kaggle_environments import make
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from pettingzoo.classic import connect_four_v3, tictactoe_v3

import oxo


def pettingzoo_rewards(module, policies):
    env = module.env()
    env.reset(seed=0)
    by_agent, rewards = dict(zip(env.agents, policies)), {}
    for agent in env.agent_iter():
        observation, rewards[agent], over, cut_short, _ = env.last()
        env.step(None if over or cut_short else by_agent[agent](observation))
    return [rewards[agent] for agent in by_agent]


def first_legal(observation):
    return int(np.argmax(observation["action_mask"]))


@pytest.mark.parametrize("module", [connect_four_v3, tictactoe_v3])
def test_pettingzoo(module):
    policy = oxo.opponents.pettingzoo(seed=1, seconds=0.2)
    assert pettingzoo_rewards(module, [policy, first_legal]) == [1, -1]
    assert pettingzoo_rewards(module, [first_legal, policy]) == [-1, 1]


@pytest.mark.parametrize("name", ["connect_four", "mnk(m=5,n=3,k=3)", "mnk(m=3,n=4,k=3)"])
def test_open_spiel(name):
    bots = [oxo.opponents.open_spiel(seed=1, seconds=0.2), pyspiel.make_uniform_random_bot(1, 7)]
    state = pyspiel.load_game(name).new_initial_state()
    assert list(evaluate_bots(state, bots, np.random)) == [1, -1]


def test_open_spiel_draws_with_itself_and_names_another_game():
    bots = [oxo.opponents.open_spiel(), oxo.opponents.open_spiel()]
    state = pyspiel.load_game("tic_tac_toe").new_initial_state()
    assert list(pyspiel.evaluate_bots(state, bots, 0)) == [0, 0]
    with pytest.raises(oxo.Error, match="not hex"):
        bots[0].step(pyspiel.load_game("hex").new_initial_state())


@pytest.mark.parametrize("size", [{}, {"columns": 8, "rows": 5, "inarow": 3}])
def test_connectx(size):
    def leftmost(observation):
        return observation["board"].index(0)

    agent = oxo.opponents.connectx(seed=1, seconds=0.2)
    for agents, rewards in [([agent, leftmost], [1, -1]), ([leftmost, agent], [-1, 1])]:
        last = make("connectx", size, debug=True).run(agents)[-1]
        assert [player.reward for player in last] == rewards


def test_kaggle_loads_the_example_from_its_file():
    main = str(Path(__file__).parents[1] / "examples" / "kaggle_main.py")
    last = make("connectx", debug=True).run([main, "random"])[-1]
    assert [player.reward for player in last] == [1, -1]


def test_open_spiel_needs_only_the_board():
    game = pyspiel.load_game("connect_four")
    state = game.new_initial_state()
    for action in (0, 6, 0, 6, 0):
        state.apply_action(action)
    assert oxo.opponents.open_spiel().step(game.new_initial_state(state.to_json())) == 0

    state = pyspiel.load_game("gomoku(size=9)").new_initial_state()
    for action in (9, 80, 10, 78, 11, 60, 12):
        state.apply_action(action)
    assert oxo.opponents.open_spiel(3).step(state) == 13


def test_a_pickled_opponent_plays_on_as_the_original():
    state = pyspiel.load_game("connect_four").new_initial_state()
    empty = {"observation": np.zeros((6, 7, 2), dtype=np.int8)}
    kaggle = {"board": [0] * 42, "mark": 1}, {"columns": 7, "rows": 6, "inarow": 4}
    for opponent, act in [
        (oxo.opponents.open_spiel(1, seed=3), lambda bot: bot.step(state)),
        (oxo.opponents.pettingzoo(1, seed=3), lambda policy: policy(empty)),
        (oxo.opponents.connectx(1, seed=3), lambda agent: agent(*kaggle)),
    ]:
        act(opponent)
        copy = pickle.loads(pickle.dumps(opponent))
        moves = [act(opponent) for _ in range(12)]
        assert moves == [act(copy) for _ in range(12)]
        assert len(set(moves)) > 1
