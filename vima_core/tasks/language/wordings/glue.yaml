# Model-written patterns that tie the other files together; the syntax is in patterns.py.
single: (the|the|the|the|the|the|the|that|) {thing}
any single: (a|a|a|an|any) {thing}
several: (all the {things}|all the {things}|the {things}|the {things}|all {things}|all of the {things})
several objects: (all the {things}|the {things}|all {things}|all the objects|the objects|the things|the ones)
which holding: with {c}
which on: |
  (whatever|what|the thing that) {is} (on|on top of) {c}
which area: the {place} {thing}
pronoun it: (it|it|it|it|it|it|that|that one|this|this one|the same one)
pronoun them: (them|them|them|them|them|these|those|them all|'em|all of them|all of these)
pronoun there: (there|there|in there|in there|in it|in the same place)
do same place: <put> {a} {b}(|| too| as well)
colour alone: (||the ){colour}
list 4: "{a}, {b}, {c}(,|| and|, and|, then) {d}"
list 5: "{a}, {b}, {c}, {d}(,| and|, and) {e}"
list 3: "{a}, (|then ){b}, (|then ){c}"
place middle: (middle|middle|centre|center)
place corner: corner
place edge: (side|side|side|side|edge|edge|end|border|half)
directed horizontal: (horizontally|horizontally|horizontally|from left to right|left to right|side to side|across the table|east to west|sideways)
directed vertical: (vertically|vertically|vertically|from top to bottom|front to back|from back to front|north to south|up and down)
directed diagonal: (diagonally|diagonally|diagonally|on a diagonal|along the diagonal|at 45 degrees|on a slant|corner to corner)
centimetres: "{n}( cm| cm| cm| cm|cm|cm| centimetres| centimeters| centimeters| cms)"
lying in: (in|inside) {c}
lying on: (on|on top of) {c}
lying next_to: (next to|beside|near) {c}
lying beside: "{beside} {c}"
lying area: (in|at) the {place}
holds somewhere: (there is|there's|you see|you can find) {one} {after}
fails somewhere: (there is no|there's no|there isn't a|you don't see a|you see no) {thing} {after}
word strange noun: <strange noun>
word strange place: <strange place>
word strange colour: <strange colour>
closing: |
  8* <reason>
do line: |
  3* line {a} up
do turn: |
  (rotate|turn|spin) {a} {way}(,|) (by|through) {angle}
to edge: |
  (to|at|on) the (far|very) {edge}(| of the <table>)
  (to|at|on) the {edge} of the <table>
step link: (, |, |, then |, then |; |. |. Then |. Next, |. After that, |, and then | then | and )
anything: (something|something|anything|any object|one thing|one of them|whatever you like|any one of the objects|an object|one object|a random object)
which nearest itself: |
  3* the (nearest|closest|nearer|closer) {thing}
  3* the {thing} (nearest|closest|nearest|closest|that is closest|that's nearest) to it
  whichever {thing} is (nearest|closest|closer|nearer)(| to it)
  its (nearest|closest) (neighbouring |){thing}
which farthest itself: |
  3* the {thing} (farthest|furthest|that is farthest|that's furthest)( away|) from it
  whichever {thing} is (farthest|furthest|further)( away|) from it
which same colour itself: |
  3* the (matching|same-coloured|same colour|same color|colour-matched|corresponding) {thing}
  4* (the|a) {thing} (of|with|that has|that is) (the same|its own|its|a matching) (colour|color)
  its (matching|own) {thing}
  (the|whichever) {thing} (that |)matches (it|its colour|its color)
which other colour itself: |
  (the|a) {thing} (of|with) (a different|another|the other|the wrong) (colour|color)
  the {thing} that (doesn't|does not) match(| it)
which other itself: the (other|other|other|other|remaining) {thing}
to onto: |
  3* (to|on|onto|at|on to) (the top|top) of {b}
  to {b}
large: (large|big|giant|huge|mummy|daddy|fat|jumbo)
small: (small|little|baby|mini|wee|teeny)
word checkerboard: (black and white|chess|checker|checkerboard)
word tiger: (orange and black|tiger|tiger stripe)
word swirl: (swirl|lollipop)
word magma: (magma|volcano|fiery)
word dot: (dotted|spotty|polka dot|speckled)
holds itself: (it is|it's|it is|that is|it happens to be) {colour}
fails itself: (it is not|it isn't|it's not) {colour}
