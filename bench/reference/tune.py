"""Writes what SciPy and scikit-learn give for the numerical parts of the optimisers."""

import json
from pathlib import Path

import numpy as np
from scipy import optimize, stats
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel

random = np.random.default_rng(1)


def sobol():
    """The first points and some far ones, in units of 2^-12."""
    points = stats.qmc.Sobol(21, scramble=False).random_base2(12)
    indices = [*range(8), 100, 255, 1000, 2731, 4095]
    return [{"index": index, "point": (points[index] * 4096).astype(int).tolist()} for index in indices]


def rosenbrock(start, box):
    found = optimize.minimize(
        optimize.rosen, start, jac=optimize.rosen_der, bounds=box, method="L-BFGS-B", tol=1e-14
    )
    return {"start": start, "box": box, "x": found.x.tolist(), "value": found.fun, "evaluations": found.nfev}


def process():
    inputs, places = random.random((14, 3)).round(3), random.random((6, 3)).round(3)
    values = (np.sin(5 * inputs[:, 0]) + inputs[:, 1] ** 2 + 0.1 * random.normal(size=14)).round(3)
    lengths, signal, noise = [0.3, 0.8, 2.0], 1.7, 0.02
    smooth = Matern(lengths, nu=2.5) * ConstantKernel(signal)
    fitted = GaussianProcessRegressor(smooth, alpha=noise, optimizer=None).fit(inputs, values)
    means, deviations = fitted.predict(places, return_std=True)
    noisy = GaussianProcessRegressor(smooth + WhiteKernel(noise), alpha=0, optimizer=None).fit(inputs, values)
    likelihood, gradient = noisy.log_marginal_likelihood(noisy.kernel_.theta, eval_gradient=True)
    arrays = dict(inputs=inputs, values=values, places=places, means=means, deviations=deviations, gradient=gradient)
    kernel = {"lengths": lengths, "signal": signal, "noise": noise}
    return {"kernel": kernel, "likelihood": likelihood, **{name: array.tolist() for name, array in arrays.items()}}


def improvement(z):
    return {"z": z, "log": float(np.log(stats.norm.pdf(z) + z * stats.norm.cdf(z)))}


reference = {
    "sobol": sobol(),
    "rosenbrock": [
        rosenbrock([-1.2, 1], [[-2, 2]] * 2),
        rosenbrock([-1.2, 1], [[-2, 0.5], [-2, 2]]),
        rosenbrock([3] * 5, [[1.1, 4]] * 5),
        rosenbrock([0] * 8, [[-1, 0.6], [-1, 2]] * 4),
    ],
    "process": process(),
    "improvement": [improvement(z) for z in [-30, -8, -3.01, -2.99, -1, 0, 0.5, 2.99, 3.01, 12]],
}
(Path(__file__).parents[2] / "core/tune/numerics/numerics.reference.json").write_text(json.dumps(reference) + "\n")
