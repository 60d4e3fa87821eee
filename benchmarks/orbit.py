"""Counts the frames that the page draws while its camera orbits: at a still table, live, and in a replay."""

import tempfile
from pathlib import Path

import psutil
from serving import browser_at, server

_ORBIT = """async ([press, seconds]) => {
  const [screen, prototype] = [document.querySelector('.player .screen'), WebGL2RenderingContext.prototype];
  const {drawArrays} = prototype;
  let drawn = 0;
  prototype.drawArrays = function (mode, first, count) {
    drawArrays.call(this, mode, first, count);
    if (count !== 3) return;  // the floor comes last; reading a pixel waits until the frame is whole
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    drawn++;
  };
  if (press) document.querySelector(press).click();
  const start = performance.now();
  while (performance.now() - start < 1000 * seconds) {
    screen.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}));
    // Between two frames, as real input comes. From within a frame, only every second one would be drawn.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  prototype.drawArrays = drawArrays;
  return drawn;
}"""
_RENDERER = """() => {
  const gl = document.querySelector('.stage').getContext('webgl2');
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  return `${name}, antialiased: ${gl.getContextAttributes().antialias}`;
}"""
_SECONDS = 4


def _browser_seconds(served: psutil.Process) -> float:
    processes = {*psutil.Process().children(recursive=True)} - {served, *served.children(recursive=True)}
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        server(Path(home), "--workers", "1", "--no-previews") as served,
        browser_at(served.link) as page,
    ):
        page.get_by_label("Wording example").select_option("07-sets")
        page.get_by_role("button", name="Overlay").click()
        page.evaluate(_ORBIT, [None, _SECONDS])
        print(page.evaluate(_RENDERER))
        for name, press in (("Still", None), ("Live", ".button.run"), ("Replay", "[aria-label=Play]")):
            before, frames = _browser_seconds(served.process), page.evaluate(_ORBIT, [press, _SECONDS])
            cost = 1000 * (_browser_seconds(served.process) - before) / frames
            print(f"{name}: {frames / _SECONDS:.0f} frames a second, each {cost:.0f} ms of processor time")
            page.wait_for_selector(".player .badge.live", state="detached")


if __name__ == "__main__":
    main()
