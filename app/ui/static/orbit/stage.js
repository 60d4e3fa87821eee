// What a free camera sees: the table as it is now, a live run, or a replay. The browser draws it, so a drag never waits.

import { onlyObjects } from "../prompt/document.js";
import { useQuery } from "../state/query.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef, useState } from "../view/hooks.js";
import { Failure } from "../widgets/button.js";
import { HEIGHT, lensOf, WIDTH } from "./camera.js";
import { Renderer, unpacked } from "./renderer.js";

/** @import { Pose } from "../api/types.js" */
/** @import { Prompt } from "../prompt/document.js" */
/** @import { Part } from "./renderer.js" */

const NO_WEBGL = "This browser gives the page no WebGL 2, which a free camera needs.";

/** @type {boolean | undefined} */
let accelerated;

/** Without a GPU, smooth edges and a large picture would halve the frame rate. */
function hasGpu() {
  if (accelerated !== undefined) return accelerated;
  const gl = document.createElement("canvas").getContext("webgl2");
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  accelerated = !/swiftshader|llvmpipe|software|basic render/i.test(name);
  return accelerated;
}

/** @param {Prompt} prompt */
function useParts(prompt) {
  const looks = prompt.objects.map((each) => ({ ...each, at: null, yaw: 0 }));
  const meshes = useQuery("/page/meshes", { body: { prompt: onlyObjects(prompt, looks) } });
  const [ready, setReady] = useState(/** @type {{of: unknown, parts: Part[]} | null} */ (null));
  useLayoutEffect(() => {
    let wanted = true;
    if (meshes.data) unpacked(meshes.data).then((parts) => wanted && setReady({ of: meshes.data, parts }));
    return () => {
      wanted = false;
    };
  }, [meshes.data]);
  return { ...meshes, data: ready && ready.of === meshes.data ? ready.parts : undefined };
}

/**
 * It keeps its last picture while the next one's meshes or pose are on their way.
 * @param {{parts?: Part[], pose?: Pose, camera: string, onLost: (error: Error) => void}} props
 */
function Canvas({ parts, pose, camera, onLost }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const renderer = useRef(/** @type {Renderer | null} */ (null));
  const shown = useRef(/** @type {[Part[], Pose] | null} */ (null));
  /** The camera of a drawing that is waited for. Many changes between two paints give one. */
  const due = useRef(/** @type {string | null} */ (null));
  const { tab } = useStore("tab"); // a hidden canvas has no size to draw at
  if (parts && pose) shown.current = [parts, pose];
  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    // A panel's snapshot reads the drawing buffer.
    const gl = element.getContext("webgl2", { alpha: false, antialias: hasGpu(), preserveDrawingBuffer: true });
    if (!gl) return onLost(new Error(NO_WEBGL));
    renderer.current = new Renderer(gl);
    return () => gl.getExtension("WEBGL_lose_context")?.loseContext(); // a page may hold only a few
  }, []);
  const draw = () => {
    const [element, now, from] = [canvas.current, shown.current, due.current];
    due.current = null;
    if (!element?.clientWidth || !now || !from) return;
    const width = Math.min(Math.round(element.clientWidth * devicePixelRatio), hasGpu() ? 2 * WIDTH : WIDTH);
    if (element.width !== width) Object.assign(element, { width, height: Math.round((width * HEIGHT) / WIDTH) });
    renderer.current?.draw(...now, lensOf(from));
    element.toggleAttribute("data-drawn", true);
  };
  useLayoutEffect(() => {
    if (!due.current) requestAnimationFrame(draw);
    due.current = camera;
  }, [parts, pose, camera, tab]);
  return h("canvas", {
    ref: canvas,
    class: "stage",
    role: "img",
    "aria-label": "The robot, from a free camera",
    onWebglContextLost: () => onLost(new Error("The browser has stopped drawing this view.")),
  });
}

/**
 * Without a `run`, it shows the prompt's table. `live` is the pose of the live frame on show.
 * @param {{prompt: Prompt, run: import("../player/run.js").Run | null, frame: number, live?: Pose, camera: string}} props
 */
export function Stage({ prompt, run, frame, live, camera }) {
  const [lost, setLost] = useState(/** @type {Error | null} */ (null));
  const parts = useParts(prompt);
  const still = useQuery(!run && "/page/pose", {
    body: run ? undefined : { prompt: onlyObjects(prompt, prompt.objects) },
  });
  const motion = useQuery(run?.status === "done" && `/page/motion/${encodeURIComponent(run.ref ?? "")}`);
  const failed = lost ? { error: lost, retry: () => setLost(null) } : [parts, still, motion].find(({ error }) => error);
  if (failed) return h("div", { class: "veil" }, h(Failure, failed));
  const pose = run ? (motion.data?.[Math.min(frame, motion.data.length - 1)] ?? live) : still.data;
  return h(Canvas, { parts: parts.data, pose, camera, onLost: setLost });
}
