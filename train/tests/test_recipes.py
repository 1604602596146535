"""Runs each recipe at toy size, through the command."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
import torch

from train import board, gomoku, policy, rack, vision, weights_file
from train.cell_layer import CellLayer
from train.loop import fit
from train.samples import Samples

ROOT = Path(__file__).parents[2]
GENERATORS = ROOT / "build/release/bench"
TOY_SIZES = {
    "connect4": ["--scale=0.004", "--rounds=2"],
    "connect4-9x5": ["--scale=0.004", "--rounds=2"],
    "defence": ["--scale=0.01", "--rounds=2"],
    "gomoku": ["--scale=0.03", "--rounds=2"],
    "rack": ["--scale=0.01", "--rounds=2"],
    "renju": ["--scale=0.01", "--rounds=2"],
    "vision": ["--scale=0.0003"],
}
GOMOKU = partial(gomoku.GomokuNetwork, GENERATORS)
# Networks, each with its weights and the samples that C++ then makes with them.
NETWORKS = {
    "connect4": (partial(policy.PolicyNetwork, sharpness=5), "connect4/01", "02.samples"),
    "connect4-9x5": (partial(policy.PolicyNetwork, sharpness=5), "connect4-9x5/01", "02.samples"),
    "defence": (partial(policy.PolicyNetwork, sharpness=3), "defence/01", "02.samples"),
    "gomoku": (GOMOKU, "gomoku/01", "03.samples"),
    "rack": (rack.RackNetwork, "rack/01", "03.samples"),
    "renju": (GOMOKU, "renju/01-white", "03.samples/white"),
    "scanner": (
        partial(vision.BlockNetwork, design=vision.DESIGNS["scanner"]),
        "vision/scanner",
        "second.samples/scanner",
    ),
    "board": (board.BoardNetwork, "vision/board", "checked.samples/board"),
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
    # The recipe ends with this network, and so never has C++ run it.
    out = folder / "vision"
    options = f"--weights={out}/board.weights", f"--out={out}/checked.samples", "--count=8"
    assert run(GENERATORS / "train_vision", "--cells", *options).returncode == 0
    return folder


def all_of(samples):
    priorities = samples.priorities()
    return samples.batch(torch.arange(len(priorities)), priorities)


@pytest.mark.parametrize("name", NETWORKS)
def test_cpp_computes_what_pytorch_does_from_the_written_weights(runs, name):
    make, stage, shard = NETWORKS[name]
    samples = Samples([(runs / stage).parent / shard])
    network, batch = make(samples).eval(), all_of(samples)
    network.load_state_dict(torch.load(runs / f"{stage}.pt"))
    if name == "scanner":
        outputs = network.layers(batch["patch"])[:, 0, 0, 0]
    elif name == "board":
        outputs = network(batch["patch"], batch["place"], batch["item_count"].long())[0][:, 1]
    elif name in ("gomoku", "rack", "renju"):
        outputs = network(batch)[0]
    else:
        outputs = network(batch) * (batch["nodes"] > 0)
    expected = batch["engine_output"]
    assert (outputs - expected).std() < 0.1 * expected.std()
    assert (outputs - expected).abs().max() < 0.1


@pytest.mark.parametrize("name", NETWORKS)
def test_fitting_lowers_the_loss(runs, name):
    make, stage, shard = NETWORKS[name]
    samples = Samples([(runs / stage).parent / shard])
    torch.set_num_threads(1)
    torch.manual_seed(0)
    network = make(samples)
    network.batch_size = 32
    before = network.loss(all_of(samples))
    fit(name, network, samples, steps=100)
    assert network.loss(all_of(samples)) < 0.9 * before


def test_the_cell_layer_has_the_values_and_gradients_of_its_formulas(runs):
    samples = Samples([runs / "gomoku/03.samples"])
    batch = samples.batch(torch.arange(20), samples.priorities())
    network = GOMOKU(samples)
    torch.manual_seed(0)
    table = (torch.randn_like(network.table()) * 1.2).requires_grad_()
    wanted = torch.randn(20, 64, requires_grad=True)
    inputs = table, network.mixing, wanted

    owners = torch.repeat_interleave(batch["item_count"].long())
    apart = (batch["place"][:, None] - batch["place"]).abs()
    touch = (owners[:, None] == owners) & ((apart == 1) | ((apart - 21).abs() <= 1))
    own, mixed = table[batch["rows"].long()].sum(1).chunk(2, 1)
    own = own.clamp(0, 4095 / 512)
    mixed = (mixed + network.mixing * (touch.float() @ own)).clamp(0, 4095 / 512)
    features = torch.cat([own, mixed], 1)
    pooled = torch.zeros(20, 64).index_add(0, owners, features)
    plain = pooled, (features * (wanted + pooled / 100)[owners]).sum(1)

    cells = CellLayer(network.kernels, batch, 64)
    pooled = cells.pool(table, network.mixing)
    quick = pooled, cells.score(wanted + pooled / 100)

    slopes = [torch.randn_like(output) for output in plain]
    found, expected = (
        (*each, *torch.autograd.grad(each, inputs, slopes)) for each in (quick, plain)
    )
    for one, other in zip(found, expected, strict=True):
        assert (one - other).abs().max() < 1e-4 * other.abs().max()


def test_gomoku_is_restored_from_its_stored_weights(runs):
    samples = Samples([runs / "gomoku/03.samples"])
    network, batch = GOMOKU(samples).eval(), all_of(samples)
    network.restore(weights_file.decode((runs / "gomoku/01.weights").read_bytes()), batch)
    assert (network(batch)[0] - batch["engine_output"]).abs().max() < 0.1


def test_vision_writes_networks_of_the_shipped_sizes(runs):
    for name in "scanner", "verifier", "board":
        shipped = ROOT / f"vision/network/{name}.weights"
        assert (runs / f"vision/{name}.weights").stat().st_size == shipped.stat().st_size


def test_a_resumed_run_ends_with_the_same_weights(runs, tmp_path):
    folder = shutil.copytree(runs / "gomoku", tmp_path / "run")
    redone = "02.weights", "02-last.weights"
    for name in redone:
        (folder / name).unlink()
    (folder / "03.samples").rename(folder / "03.part")
    output = train("gomoku", folder).stdout
    assert "01:" not in output
    for name in redone:
        assert (folder / name).read_bytes() == (runs / "gomoku" / name).read_bytes()


@pytest.mark.parametrize(
    ("recipe", "owner", "seed"),
    [("gomoku", "gomoku", 2), ("connect4-9x5", "connect4", 1)],
)
def test_a_folder_of_another_run_is_refused(runs, recipe, owner, seed):
    result = train(recipe, runs / owner, f"--seed={seed}")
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


def test_weights_are_read_back_as_they_were_written():
    for name in "engine/heuristic/gomoku", "vision/network/board":
        data = (ROOT / f"{name}.weights").read_bytes()
        assert weights_file.encode(weights_file.decode(data)) == data


@pytest.mark.parametrize("number", [128.0, float("nan")])
def test_a_weight_that_does_not_fit_is_not_written(number):
    with pytest.raises(ValueError, match="does not fit"):
        weights_file.encode({"rows": weights_file.StoredTensor(torch.tensor([number]), 256)})
