// The downloads of the run on show, from the camera on show.

import { withQuery } from "../api/client.js";
import { store, useDerived } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { download } from "../widgets/downloads.js";

const FILES = [
  { text: "MP4", kind: "mp4", size: "360p", name: "run.mp4" },
  { text: "720p", kind: "mp4", size: "720p", name: "run-720p.mp4" },
  { text: "GIF", kind: "gif", size: "360p", name: "run.gif" },
];

export function Downloads() {
  const ref = useDerived(({ run }) => run?.status === "done" && run.ref);
  return FILES.map(({ text, kind, size, name }) =>
    h(Button, {
      class: "file",
      text,
      title: `Download as ${kind.toUpperCase()} in ${size}, with the prompt as its caption`,
      disabled: !ref,
      onClick: () =>
        download(withQuery(`/api/runs/${ref}/video.${kind}`, { camera: store.get().playback.camera, size }), name),
    }),
  );
}
