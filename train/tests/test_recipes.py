"""Runs each recipe at toy size, through the command."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
import torch

from train import gomoku, policy, vision, weights_file
from train.loop import fit
from train.samples import Samples

ROOT = Path(__file__).parents[2]
GENERATORS = ROOT / "build/release/bench"
TOY_SIZES = {
    "connect4": ["--scale=0.004", "--rounds=2"],
    "defence": ["--scale=0.01", "--rounds=2"],
    "gomoku": ["--scale=0.01", "--rounds=2"],
    "vision": ["--scale=0.0004"],
}
# The first network that each recipe trains, and the samples that C++ then makes with it.
FIRST_NETWORKS = {
    "connect4": (partial(policy.PolicyNetwork, sharpness=5), "01", "02.samples"),
    "defence": (partial(policy.PolicyNetwork, sharpness=3), "01", "02.samples"),
    "gomoku": (gomoku.GomokuNetwork, "01", "02.samples"),
    "vision": (
        partial(vision.ConvolutionalNetwork, design=vision.DESIGNS["scanner"]),
        "scanner",
        "second.samples/scanner",
    ),
}


def run(*words):
    return subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)


def train(recipe, folder, *more):
    return run(sys.executable, "-m", "train", recipe, f"--out={folder}", *TOY_SIZES[recipe], *more)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    for recipe in TOY_SIZES:
        result = train(recipe, folder / recipe)
        assert result.returncode == 0, result.stderr
    return folder


def all_of(samples):
    priorities = samples.priorities()
    return samples.batch(torch.arange(len(priorities)), priorities)


@pytest.mark.parametrize("recipe", TOY_SIZES)
def test_cpp_computes_what_pytorch_does_from_the_written_weights(runs, recipe):
    make, stage, shard = FIRST_NETWORKS[recipe]
    samples = Samples([runs / recipe / shard])
    network, batch = make(samples).eval(), all_of(samples)
    network.load_state_dict(torch.load(runs / recipe / f"{stage}.pt"))
    if recipe == "vision":
        outputs = network(batch["patch"])[:, 0, 0, 0]
    elif recipe == "gomoku":
        outputs = network(batch)[0]
    else:
        outputs = network(batch) * (batch["nodes"] > 0)
    expected = batch["engine_output"]
    assert (outputs - expected).std() < 0.1 * expected.std()
    assert (outputs - expected).abs().max() < 0.1


@pytest.mark.parametrize("recipe", TOY_SIZES)
def test_fitting_lowers_the_loss(runs, recipe):
    make, _, shard = FIRST_NETWORKS[recipe]
    samples = Samples([runs / recipe / shard])
    torch.set_num_threads(1)
    torch.manual_seed(0)
    network = make(samples)
    network.batch_size = 32
    before = network.loss(all_of(samples))
    fit(recipe, network, samples, steps=100)
    assert network.loss(all_of(samples)) < 0.9 * before


def test_vision_writes_networks_of_the_shipped_sizes(runs):
    for name in vision.DESIGNS:
        shipped = ROOT / f"vision/network/{name}.weights"
        assert (runs / f"vision/{name}.weights").stat().st_size == shipped.stat().st_size


def test_a_resumed_run_ends_with_the_same_weights(runs, tmp_path):
    folder = shutil.copytree(runs / "gomoku", tmp_path / "run")
    (folder / "02.weights").unlink()
    (folder / "02.samples").rename(folder / "02.part")
    output = train("gomoku", folder).stdout
    assert "01:" not in output
    assert (folder / "02.weights").read_bytes() == (runs / "gomoku/02.weights").read_bytes()


def test_a_folder_of_another_run_is_refused(runs):
    result = train("gomoku", runs / "gomoku", "--seed=2")
    assert result.returncode == 1
    assert "pass another --out" in result.stderr


@pytest.mark.parametrize(("recipe", "part"), [("connect4", "gravity"), ("defence", "prover")])
def test_comparing_tells_a_network_from_the_shipped_one(recipe, part):
    shipped = ROOT / f"engine/{part}/{recipe}.weights"
    table = run(GENERATORS / f"train_{recipe}", "--compare", f"--weights={shipped}", "--count=2")
    built_in, given, zeros = (line.split()[-3] for line in table.stdout.splitlines()[1:])
    assert built_in == given != zeros


def test_weights_of_another_network_are_refused(runs):
    other = runs / "defence/01.weights"
    result = run(GENERATORS / "train_connect4", "--compare", f"--weights={other}")
    assert result.returncode == 1
    assert "another network" in result.stderr


@pytest.mark.parametrize("number", [128.0, float("nan")])
def test_a_weight_that_does_not_fit_is_not_written(number):
    with pytest.raises(ValueError, match="does not fit"):
        weights_file.encode({"rows": weights_file.StoredTensor(torch.tensor([number]), 256)})
