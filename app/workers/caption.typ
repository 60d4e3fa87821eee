// The band under a video. All that users wrote comes in as JSON strings, so none of it is read as markup.
#let given = json(bytes(sys.inputs.caption))
#let line = given.line * 1pt
#set page(width: given.width * 1pt, height: auto, margin: (x: 14pt, y: 7pt), fill: rgb("#1b1f2a"))
#set text(
  font: "Noto Sans",
  size: 0.46 * line,
  fill: white,
  top-edge: 0.66 * line,
  bottom-edge: -0.34 * line,
  dir: if given.leftwards { rtl } else { ltr },
)
#set par(leading: 0pt, linebreaks: "simple")
#for part in given.parts {
  if type(part) == str {
    part
  } else {
    let chip = image(bytes(given.chips.at(part)), height: line - 4pt)
    box(chip, fill: rgb("#dfe3eb"), radius: line / 7, clip: true, baseline: 0.34 * line - 2pt)
  }
}
