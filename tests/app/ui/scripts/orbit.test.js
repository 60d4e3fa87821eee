// orbit/: the camera's sums.

import { test } from "node:test";
import { assert, script } from "./support.js";

const { groundAt, lensOf, matrixOf, projected, turned, zoomed } = await script("orbit/camera");
const { catalogue } = await script("api/catalogue");

const near = (got, wanted, within) =>
  assert.ok(Math.hypot(...got.map((value, axis) => value - wanted[axis])) < within, `${got} is not ${wanted}`);

test("any moves keep the camera within its limits, and the floor under every pixel", () => {
  let [seed, camera] = [1, "top"];
  const random = (most) => {
    seed = (seed * 16807) % 2147483647;
    return (most * seed) / 2147483647;
  };
  for (let move = 0; move < 500; move++) {
    const pixel = [random(640), random(360)];
    camera =
      move % 2
        ? turned(camera, [random(800) - 400, random(400) - 200])
        : zoomed(camera, Math.exp(random(2) - 1), pixel, [random(640), random(360)]);
    for (const [index, value] of camera.split(",").entries()) {
      const [least, most] = catalogue.orbit.limits[index];
      assert.ok(least <= +value && +value <= most, camera);
    }
    const lens = lensOf(camera);
    near(projected(matrixOf(lens), [...groundAt(lens, pixel), 0]), pixel, 1e-6);
  }
});

test("zooming holds the spot under the pointer", () => {
  near(groundAt(lensOf(zoomed("front", 2, [400, 250])), [400, 250]), groundAt(lensOf("front"), [400, 250]), 0.002);
});
