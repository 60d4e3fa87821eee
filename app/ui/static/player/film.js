// The video of a finished run, which follows a timeline. It shows nothing until it has the right frame.

import { request, withQuery } from "../api/client.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef, useState } from "../view/hooks.js";
import { Failure } from "../widgets/button.js";
import { frameAt, lastPlaceOf, secondsOf } from "./steps.js";

/** @import { Playback } from "./timeline.js" */
/** @typedef {import("./steps.js").Timed & {ref?: string | null, video?: string | null}} Filmed */

/**
 * @typedef {object} Props
 * @property {Filmed} run
 * @property {Playback} playback
 * @property {(changes: Partial<Playback>) => void} [onPlayback] The video that has this leads the timeline.
 * @property {(src: string) => void} [onReady]
 * @property {boolean} [clear] Whether what lies beneath it may show while it loads.
 */

/** @type {(run: Filmed, camera: string) => string} */
export const videoOf = ({ ref, video }, camera) =>
  camera === "front" && video ? video : withQuery(`/api/runs/${ref}/video.mp4`, { camera, caption: false });

/** @param {Props & {src: string, retry: () => void}} props */
function Video({ src, run, playback, onPlayback, onReady, clear, retry }) {
  const { reconnections } = useStore("reconnections");
  const element = useRef(/** @type {HTMLVideoElement | null} */ (null));
  const [status, setStatus] = useState(/** @type {"loading" | "seeking" | "ready" | Error} */ ("loading"));
  const last = (run.record?.frames ?? 1) - 1;
  const frame = Math.min(playback.frame, last);
  const [loaded, playing] = [
    status === "seeking" || status === "ready",
    playback.playing && (Boolean(onPlayback) || frame < last),
  ];

  useLayoutEffect(() => {
    const video = element.current;
    if (!video || !loaded) return;
    video.currentTime = secondsOf(frame);
    if (!playing) return;
    video.play().catch(() => {}); // a pause can overtake it
    let request = requestAnimationFrame(function follow() {
      if (video.ended) return onPlayback?.({ frame: lastPlaceOf(run), playing: false });
      onPlayback?.({ frame: Math.min(frameAt(video.currentTime), last) });
      request = requestAnimationFrame(follow);
    });
    return () => {
      cancelAnimationFrame(request);
      video.pause();
    };
  }, [loaded, playing, playing || frame]);
  useLayoutEffect(() => {
    if (element.current) element.current.playbackRate = playback.speed;
  }, [loaded, playback.speed]);
  useLayoutEffect(() => {
    if (status instanceof Error) retry();
  }, [reconnections]);

  /** A video element does not tell why it failed, so the server is asked. */
  const onError = () =>
    request(src)
      .then(
        () => new Error("The video could not be played."),
        (error) => error,
      )
      .then(setStatus);
  const onSeeked = () => {
    setStatus("ready");
    onReady?.(src);
  };
  const waiting = clear
    ? null
    : h(
        "div",
        { class: "veil", role: "status" },
        h("span", { class: "waiting" }, src === run.video ? "Loading…" : `Filming from the ${playback.camera} camera…`),
      );
  return [
    h("video", {
      ref: element,
      src,
      muted: true,
      playsinline: true,
      preload: "auto",
      class: status === "ready" ? "" : "unready",
      onLoadedMetadata: () => setStatus("seeking"),
      onSeeked,
      onError,
    }),
    status instanceof Error
      ? h("div", { class: "veil" }, h(Failure, { error: status, retry }))
      : status !== "ready" && waiting,
  ];
}

/** @param {Props} props */
export function Film(props) {
  const [tries, setTries] = useState(0);
  const src = videoOf(props.run, props.playback.camera);
  return [h(Video, { ...props, key: `${src} ${tries}`, src, retry: () => setTries(tries + 1) })];
}
