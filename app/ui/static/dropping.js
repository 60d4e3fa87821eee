// Files that are pasted or dropped anywhere in the Studio tab.

import { editor } from "./editor.js";
import { openFiles } from "./examples.js";
import { openPicture } from "./own.js";
import { stage } from "./things.js";
import { uploadFrame } from "./tray.js";

function take(event) {
  const { files: [...files], types } = event.clipboardData ?? event.dataTransfer;
  const isText = event.type === "paste" && types.includes("text/html") && types.includes("text/plain"); // as office programs copy it
  if (!files.length || isText || types.includes("text/x-chip") || !editor.checkVisibility()) return;
  event.preventDefault();
  event.stopPropagation();
  if (files.some(({ name }) => /\.(ya?ml|json)$/i.test(name))) openFiles(files);
  else if (stage.get()?.rehearsal) uploadFrame(files);
  else openPicture(files[0]);
}

export function acceptFiles() {
  for (const type of ["paste", "drop"]) document.addEventListener(type, take, true);
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
