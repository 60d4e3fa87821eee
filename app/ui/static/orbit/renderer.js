// Draws the arm and the objects with WebGL, from the server's meshes and poses.

import { catalogue } from "../api/catalogue.js";
import { loadImage } from "../widgets/images.js";
import { axesOf, matrixOf } from "./camera.js";
import { GROUND, SHADOW, SURFACE } from "./shaders.js";

/** @import { Lens, Meshes, PackedPart, Pose } from "../api/types.js" */
/** @typedef {{name: string | null, vertices: Float32Array, skin: HTMLImageElement}} Part The arm's have no name. */

const SHADOW_SIDE = 512;
/** The floats of a vertex: position, normal and uv. */
const [SIZES, OFFSETS, STRIDE] = [[3, 3, 2], [0, 3, 6], 8];

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;

/** @type {(meshes: Meshes) => Promise<Part[]>} */
export function unpacked({ objects, arm }) {
  /** @type {(name: string | null, part: PackedPart) => Promise<Part>} */
  const unpack = async (name, { vertices, texture }) => ({
    name,
    vertices: new Float32Array(bytesOf(vertices)),
    skin: await loadImage(texture),
  });
  return Promise.all([...objects.map(([name, part]) => unpack(name, part)), ...arm.map((part) => unpack(null, part))]);
}

/** @type {(gl: WebGL2RenderingContext, sources: string[]) => {program: WebGLProgram, uniforms: Record<string, WebGLUniformLocation | null>}} */
function compiled(gl, sources) {
  const program = gl.createProgram();
  for (const [index, kind] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, sources[index]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program) ?? "");
  const names = ["pose", "camera", "skin", "eye"];
  const uniforms = Object.fromEntries(names.map((name) => [name, gl.getUniformLocation(program, name)]));
  return { program, uniforms };
}

export class Renderer {
  /** @type {{name: string | null, count: number, buffer: WebGLBuffer, array: WebGLVertexArrayObject, texture: WebGLTexture}[]} */
  #held = [];
  /** @type {Part[] | null} */
  #parts = null;
  /** @type {Pose | null} The one that the shadow map shows. */
  #shadowed = null;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.programs = { shadow: compiled(gl, SHADOW), surface: compiled(gl, SURFACE), ground: compiled(gl, GROUND) };
    const depths = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, depths);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT16, SHADOW_SIDE, SHADOW_SIDE);
    for (const [name, value] of [
      [gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE],
      [gl.TEXTURE_MIN_FILTER, gl.LINEAR],
      [gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE],
      [gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE],
    ])
      gl.texParameteri(gl.TEXTURE_2D, name, value);
    this.shadowMap = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowMap);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, depths, 0);
    gl.activeTexture(gl.TEXTURE1); // the shadow map keeps the first unit
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
  }

  /** @param {Part[]} parts */
  #hold(parts) {
    const { gl } = this;
    for (const { buffer, array, texture } of this.#held) {
      gl.deleteVertexArray(array);
      gl.deleteBuffer(buffer);
      gl.deleteTexture(texture);
    }
    [this.#parts, this.#shadowed] = [parts, null];
    this.#held = parts.map(({ name, vertices, skin }) => {
      const [buffer, array, texture] = [gl.createBuffer(), gl.createVertexArray(), gl.createTexture()];
      gl.bindVertexArray(array);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
      for (const [index, size] of SIZES.entries()) {
        gl.enableVertexAttribArray(index);
        gl.vertexAttribPointer(index, size, gl.FLOAT, false, 4 * STRIDE, 4 * OFFSETS[index]);
      }
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, skin);
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
      return { name, count: vertices.length / STRIDE, buffer, array, texture };
    });
  }

  /** @type {(uniform: WebGLUniformLocation | null, pose: Pose) => void} */
  #drawParts(uniform, { names, matrices }) {
    const { gl } = this;
    const numbers = Float32Array.from(new Int16Array(bytesOf(matrices)), (each) => each / catalogue.orbit.pose_scale);
    let rod = names.length;
    for (const { name, count, array, texture } of this.#held) {
      const index = name === null ? rod++ : names.indexOf(name);
      if (index < 0) continue;
      gl.uniformMatrix3x4fv(uniform, false, numbers, 12 * index, 12);
      gl.bindVertexArray(array);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.drawArrays(gl.TRIANGLES, 0, count);
    }
    gl.bindVertexArray(null);
  }

  /** @type {(parts: Part[], pose: Pose, lens: Lens) => void} */
  draw(parts, pose, lens) {
    const { gl } = this;
    const { shadow, surface, ground } = this.programs;
    if (parts !== this.#parts) this.#hold(parts);
    if (pose !== this.#shadowed) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowMap);
      gl.viewport(0, 0, SHADOW_SIDE, SHADOW_SIDE);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      gl.useProgram(shadow.program);
      this.#drawParts(shadow.uniforms.pose, pose);
      this.#shadowed = pose;
    }
    const camera = matrixOf(lens).flat();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.useProgram(surface.program);
    gl.uniformMatrix4fv(surface.uniforms.camera, false, camera);
    gl.uniform3fv(surface.uniforms.eye, axesOf(lens)[2]);
    gl.uniform1i(surface.uniforms.skin, 1);
    this.#drawParts(surface.uniforms.pose, pose);
    gl.useProgram(ground.program);
    gl.uniformMatrix4fv(ground.uniforms.camera, false, camera);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}
