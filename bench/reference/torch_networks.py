"""The seven networks in PyTorch's own modules, for the reference values and as the peer in timings."""

import torch
from torch import nn
from torch.nn import functional as F


class Causal(nn.Conv1d):
    def forward(self, x):
        return super().forward(F.pad(x, (self.dilation[0] * (self.kernel_size[0] - 1), 0)))


class Block(nn.Module):
    def __init__(self, width, units, kernel, dilation):
        super().__init__()
        self.first = Causal(width, units, kernel, dilation=dilation)
        self.second = Causal(units, units, kernel, dilation=dilation)
        self.skip = nn.Identity() if width == units else nn.Conv1d(width, units, 1)

    def forward(self, x):
        return F.relu(F.relu(self.second(F.relu(self.first(x)))) + self.skip(x))


class AlongSteps(nn.Sequential):
    """Convolutions take the steps last, and everything else takes them first."""

    def forward(self, x):
        return super().forward(x.permute(1, 2, 0)).permute(2, 0, 1)


class Lstm(nn.LSTM):
    def forward(self, x):
        return super().forward(x)[0]


class Last(nn.Module):
    def forward(self, x):
        return x[-1]


class Flatten(nn.Module):
    def forward(self, x):
        return x.transpose(0, 1).flatten(1)


class Attention(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.keys = nn.Linear(width, width, bias=False)
        self.queries = nn.Linear(width, width, bias=False)
        self.scoring = nn.Linear(width, 1, bias=False)

    def forward(self, y):
        scores = self.scoring(torch.tanh(self.keys(y) + self.queries(y[-1])))
        return (scores.softmax(0) * y).sum(0)


def build(name, columns, window, units, layers, convolutions, kernel, dropout=0.0):
    """Maps [steps, batch, columns] to [batch, 1]."""
    parts, width = [], columns

    def stack(count, make):
        nonlocal width
        modules = []
        for position in range(count):
            modules += make(position)
            width = units
        return modules

    drop = nn.Dropout(dropout)
    if name == "mlp":
        parts += [Last(), *stack(layers, lambda _: [nn.Linear(width, units), nn.ReLU(), drop])]
    if name.startswith("cnn"):
        parts.append(AlongSteps(*stack(convolutions, lambda _: [Causal(width, units, kernel), nn.ReLU()])))
    if name.startswith("tcn"):
        parts += [AlongSteps(*stack(convolutions, lambda at: [Block(width, units, kernel, 2**at)])), drop]
    if "bilstm" in name:
        parts += stack(layers, lambda _: [Lstm(width, units, bidirectional=True), nn.Linear(2 * units, units)])
        parts.append(Attention(units) if name.endswith("attention") else Flatten())
        parts += [] if name.startswith("tcn") else [drop]
        width = units if name.endswith("attention") else window * units
    elif "lstm" in name:
        parts += stack(layers, lambda at: [Lstm(width, units), *([Last()] if at == layers - 1 else []), drop])
    return nn.Sequential(*parts, nn.Linear(width, 1))
