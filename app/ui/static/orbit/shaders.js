// The GLSL of a free camera. It lights the scene as vima_core/world/render/ does; a browser test compares them.

import { catalogue } from "../api/catalogue.js";

/** @param {number[]} values */
const vector = (values) => `vec${values.length}(${values.join(", ")})`;

const [[back, front], [left, right]] = catalogue.table;

const COMMON = `#version 300 es
precision highp float;
const vec2 LEAN = ${vector(catalogue.orbit.lean)};

// Along the light, into a cube of side 1 that holds the table and the arm.
vec3 toShadow(vec3 at) { return vec3((at.xy - LEAN * at.z - vec2(-0.35, -0.65)) / 1.5, 0.95 - 0.8 * at.z); }
`;

const PLACING = `${COMMON}
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec2 coordinate;
uniform mat3x4 pose;
uniform mat4 camera;
`;

const LIT = `${COMMON}
uniform highp sampler2DShadow shadow;
in vec3 at;
out vec4 colour;

float sunAt(vec3 point) { return texture(shadow, toShadow(point + vec3(0, 0, 0.004))); }
`;

export const SHADOW = [
  `${PLACING} void main() { gl_Position = vec4(2.0 * toShadow(vec4(position, 1) * pose) - 1.0, 1); }`,
  `${COMMON} void main() {}`,
];

export const SURFACE = [
  `${PLACING}
  out vec3 at, normal;
  out vec2 uv;
  void main() {
    at = vec4(position, 1) * pose;
    normal = vec4(direction, 0) * pose;
    uv = coordinate;
    gl_Position = vec4(at, 1) * camera;
  }`,
  `${LIT}
  uniform sampler2D skin;
  uniform vec3 eye;
  in vec3 normal;
  in vec2 uv;
  void main() {
    vec3 light = normalize(vec3(LEAN, 1));
    float facing = max(dot(normal, light), 0.0), sun = sunAt(at + normal * vec3(0.005, 0.005, 0.002));
    float contact = 1.0 - (1.0 - normal.z) * max(0.22 - 12.0 * at.z, 0.0);
    float level = (0.56 + 0.08 * normal.z + 0.13 * normal.x) * contact + 0.4 * facing * sun;
    float glint = 0.165 * sun * pow(max(dot(normal, normalize(eye + light)), 0.0), 24.0);
    colour = vec4(texture(skin, uv).rgb * level + glint, 1);
  }`,
];

/** One triangle covers the screen, and each of its pixels finds its spot on the floor. */
export const GROUND = [
  `${COMMON}
  uniform mat4 camera;
  out vec3 at;
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    at = vec3(corner, 1) * inverse(mat3(camera[0].xyw, camera[1].xyw, camera[3].xyw));
    gl_Position = vec4(corner, 0.999, 1);
  }`,
  `${LIT}
  const vec2 MIDDLE = ${vector([(back + front) / 2, (left + right) / 2])};
  const vec2 HALF = ${vector([(front - back) / 2, (right - left) / 2])};
  void main() {
    vec2 spot = at.xy / at.z, pixel = fwidth(spot), beyond = abs(spot - MIDDLE) - HALF + 0.013;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - 0.025;
    float glow = exp(-dot(spot - vec2(0.4, 0), spot - vec2(0.4, 0)) / 1.1);
    vec3 around = (vec3(203, 209, 221) + glow * vec3(42, 37, 28)) * (1.0 - 0.16 * exp(-max(edge, 0.0) / 0.012));
    vec2 lines = max(1.0 - abs(mod(spot + 0.05, 0.1) - 0.05) / pixel, 0.0);
    vec3 table = vec3(40, 44, 54) + 18.0 * glow + 11.0 * max(lines.x, lines.y);
    vec3 bare = mix(around, table, clamp(0.5 - edge / max(pixel.x, pixel.y), 0.0, 1.0));
    colour = vec4(bare * (0.7 + 0.3 * sunAt(vec3(spot, 0))) / 255.0, 1);
  }`,
];
