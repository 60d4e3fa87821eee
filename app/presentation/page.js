// Shows one slide at a time. The buttons and the arrow keys turn them.

const slides = [...document.querySelectorAll("section")];
const [back, next] = document.querySelectorAll("nav button");
let shown = 0;

function show(index) {
  shown = Math.min(Math.max(index, 0), slides.length - 1);
  slides.forEach((slide, own) => {
    slide.hidden = own !== shown;
    const video = slide.querySelector("video");
    if (slide.hidden) video?.pause();
    else video?.play().catch(() => {});
  });
  [back.disabled, next.disabled] = [shown === 0, shown === slides.length - 1];
  document.querySelector("output").value = `${shown + 1} / ${slides.length}`;
}

back.onclick = () => show(shown - 1);
next.onclick = () => show(shown + 1);
document.onkeydown = ({ key }) => {
  const turn = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (turn) show(shown + turn);
};
show(0);
