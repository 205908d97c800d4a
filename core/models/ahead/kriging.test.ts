import { determinant, inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { createRandom } from "../../math/random.ts";
import { krige, startingSettings } from "./kriging.ts";

test("the gradient is the slope of the log likelihood along every setting", () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 8 }, (_, row) => ({
    depth: 7 * row,
    x: [random.normal(), random.normal()],
    y: random.normal(),
  }));
  function likelihood(settings) {
    const [similar, similarMetres, slopeMetres, rock, rockMetres, noise, a, b, c, d] = settings.map(Math.exp);
    const covariance = (one, other) => {
      const metres = Math.abs(one.depth - other.depth);
      const distance = Math.sqrt(a * (one.x[0] - other.x[0]) ** 2 + b * (one.x[1] - other.x[1]) ** 2);
      const linear = (c * one.x[0] * other.x[0] + d * one.x[1] * other.x[1]) * Math.exp(-metres / slopeMetres);
      return (
        similar * Math.exp(-distance - metres / similarMetres) +
        linear +
        rock * Math.exp(-metres / rockMetres) +
        (one === other) * (noise + 1e-4)
      );
    };
    const matrix = new Matrix(rows.map((one) => rows.map((other) => covariance(one, other))));
    const y = Matrix.columnVector(rows.map((row) => row.y));
    return -(y.transpose().mmul(inverse(matrix)).mmul(y).get(0, 0) + Math.log(determinant(matrix))) / 2 / rows.length;
  }
  const settings = startingSettings(2);
  const points = {
    width: 2,
    inputs: Float64Array.from(rows.flatMap(({ x }) => x)),
    depth: Float64Array.from(rows, ({ depth }) => depth),
  };
  const gradient = krige(
    settings,
    points,
    Float64Array.from(rows, ({ y }) => y),
  ).gradient();
  settings.forEach((value, at) => {
    const slope = (likelihood(settings.with(at, value + 1e-4)) - likelihood(settings.with(at, value - 1e-4))) / 2e-4;
    expect(gradient[at]).toBeCloseTo(slope, 4);
  });
});
