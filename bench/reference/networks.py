"""Each network's output, gradients and weights after three steps of clipped Adam, from PyTorch in double precision."""

import json
from pathlib import Path

import torch
from torch import nn

from torch_networks import build

NAMES = ["mlp", "lstm", "cnn-lstm", "bilstm", "bilstm-attention", "tcn-bilstm", "tcn-bilstm-attention"]
SIZE = {"window": 5, "units": 3, "layers": 2, "convolutions": 2, "kernel": 3}
COLUMNS, BATCH, RATE = 2, 4, 0.05


def in_our_order(model, part):
    """Ours are a bias, then [inputs, outputs] matrices; a convolution's taps start at the current step."""
    tensors = []
    for module in model.modules():
        if isinstance(module, nn.LSTM):
            for way in ["_l0", "_l0_reverse"][: 1 + module.bidirectional]:
                bias, *matrices = (part(getattr(module, name + way)) for name in ["bias_ih", "weight_ih", "weight_hh"])
                tensors += [bias, *(matrix.T for matrix in matrices)]
        elif isinstance(module, nn.Conv1d):
            tensors += [part(module.bias), part(module.weight).flip(2).permute(2, 1, 0)]
        elif isinstance(module, nn.Linear):
            tensors += ([] if module.bias is None else [part(module.bias)]) + [part(module.weight).T]
    return listed(torch.cat([tensor.flatten() for tensor in tensors]))


def listed(tensor):
    return [float(f"{value:.7g}") for value in tensor.flatten().tolist()]


def reference(name, windows, targets):
    model = build(name, COLUMNS, **SIZE)
    for key, weights in model.named_parameters():
        weights.data = torch.randint_like(weights, -70, 100) / 100
        if "bias_hh" in key:  # PyTorch's second bias adds nothing, and ours has none.
            weights.requires_grad_(False).zero_()
    result = {"weights": in_our_order(model, lambda weights: weights), "output": listed(model(windows))}
    adam = torch.optim.Adam(model.parameters(), RATE)
    for _ in range(3):
        adam.zero_grad()
        (model(windows) - targets).square().sum().backward()
        result.setdefault("gradients", in_our_order(model, lambda weights: weights.grad))
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        adam.step()
    return {**result, "stepped": in_our_order(model, lambda weights: weights)}


torch.set_default_dtype(torch.float64)
torch.manual_seed(1)
windows, targets = torch.randn(SIZE["window"], BATCH, COLUMNS).round(decimals=2), torch.randn(BATCH, 1).round(decimals=2)
values = {"size": SIZE, "columns": COLUMNS, "batch": BATCH, "rate": RATE}
values |= {"windows": listed(windows), "targets": listed(targets)}
values["networks"] = {name: reference(name, windows, targets) for name in NAMES}
path = Path(__file__).parents[2] / "core/models/networks/network.reference.json"
path.write_text(json.dumps(values, separators=(",", ":")) + "\n")
