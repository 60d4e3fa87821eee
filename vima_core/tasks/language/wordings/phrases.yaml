# Model-written patterns for referring to objects; the syntax is in patterns.py.
# {thing} is a noun with its adjective, {shape} the noun alone, and {after} the adjective as it follows a noun.
the: (the|the|the|the|the|the|the|the|that|this|my|your|our|a||)
picture: |
  9* {picture}
  9* the {picture}
  2* (this|that|this one|this object|the object|this thing|the one|the item|this piece|a) {picture}
  (the|the|whichever) (one|object|thing|item) (like|that looks like|shown in|matching|pictured as|resembling|that matches|in this picture|like this:) {picture}
  3* (the|the|this|that|) ({thing} {picture}|{picture} {shape})
plain picture: (the |){picture}
plain one: the {thing}
one: |
  12* <the> {thing}
  2* <the> {shape} {after}
  the (only|single|lone) {thing}
size: |
  8* the {extreme} {thing}
  the {extreme} (of the|one of the|of those) ({two}|){things}
  (the {thing} (that is|that's|which is)|whichever {thing} is) (the |){extreme}
place: |
  7* the {most} {thing}
  5* the {thing} {where}
  (the {thing} (that is|that's|which is|that lies|sitting)|whichever {thing} is) {where}
  the {most} (of the|one of the|of the) ({two}|){things}
all: |
  9* all (the |the |of the ||those |these ){things}
  4* (every|every|each|every single|each of the|every last) {thing}
  3* (the|the|those|these|) {things}
  (all|all the|any) {shapes} {after}
  (any|whatever|however many) {things} (you see|there are|you can find|are on the table)
all pictured: |
  5* all (the |the |of the |||those ){things}
  3* (every|every|each|every single|each of the) {thing}
  (all|all the|every one of the) (objects|things|pieces) (like|that look like|matching) {things}
every coloured: |
  3* (everything|everything|anything|all that is|whatever is|everything that is|everything that's|anything that is) {colour}
  all the {colour} stuff
all things: |
  9* everything
  6* (all|all the|all of the) (objects|objects|things|items|pieces|shapes|movable objects)
  3* (every|each) (object|item|thing|piece|movable object)
  (all|all of it|the lot|the whole lot|everything on the table|all the stuff|it all|them all|everything you can move)
rest: (everything else|everything else|the rest|the rest|all the rest|all the others|the others|the other objects|all other objects|the remaining objects|whatever is left|the rest of the objects)
both: |
  8* both (||the |of the |those ){things}
  3* (the two|the 2|the pair of|those two|these two|each of the two) {things}
some: |
  10* {n} {things}
  4* {n} of the {things}
  3* (exactly|just|only|any|precisely|a total of|no more and no fewer than) {n} (|of the ){things}
  {n}x {thing}
some 1: (one|one|a|any|a single|just one|only one|exactly one|any one|1|either|some) {thing}
some 1 of: (one|any one|just one|any|either|1) of the {things}
some 2: (a couple of|a pair of) {things}
alike: (everything|everything|anything|whatever is there|all objects|all the objects|every object|all things|all the other objects|the objects|the ones|every other piece|each item|the other things|everything else|the object|the one)
same_colour: |
  6* <alike> (with|with|of|that has|that have|having|that is|in|) the same (colour|color|colour|color|texture|pattern) as {c}
  <alike> (coloured|colored|patterned|painted) (like|the same as) {c}
  <alike> (matching|that matches|that match|sharing|that shares) ({c}'s (colour|color)|the (colour|color|texture) of {c}|{c} in (colour|color))
same_shape: |
  6* <alike> (with|with|of|that has|that have|having|that is|in|) the same (shape|shape|shape|form|outline|profile) as {c}
  <alike> shaped (like|the same as) {c}
  <alike> (matching|that matches|that match|sharing|that shares) ({c}'s shape|the (shape|outline) of {c}|{c} in shape)
contents: |
  (everything|everything that is|whatever is|what's|all the objects|the things|the stuff|anything|all that is) (in|inside|currently in|lying in) {c}
  the contents of {c}
held in: the {thing} (from|from|from|out of|that is in|that's in|which is inside|currently in|sitting in|lying in|in|inside) {c}
held on: the {thing} (from|off|from the top of|that is on|that's on top of|which is on|sitting on|lying on|on top of) {c}
list 2: (||both ){a} (and|and|and|and|&|as well as|along with|together with|plus) {b}
neither: "{a} (or|or|and|nor) {b}"
list 3: "{a}, {b}(,|) and {c}"
after colour: |
  (that is|that's|which is) {colour}
  (in|coloured|painted) {colour}
after pattern: (with|with|that has|covered in|having) {marks}

most left: (leftmost|leftmost|left-most|left most|left|left|left-hand|far left|westernmost|furthest left)
most right: (rightmost|rightmost|right-most|right most|right|right|right-hand|far right|easternmost|furthest right)
most back: (farthest|furthest|rearmost|back|rear|far|topmost|northernmost|backmost|upper|most distant)
most front: (nearest|closest|frontmost|front|near|bottommost|southernmost|lower|foremost)
where left: (on the left|on the left|on the far left|furthest left|farthest to the left|most to the left|furthest to the left|at the left|on the left side|nearest the left edge|furthest west)
where right: (on the right|on the right|on the far right|furthest right|farthest to the right|most to the right|furthest to the right|at the right|on the right side|nearest the right edge|furthest east)
where back: (at the back|furthest back|farthest away|farthest from me|at the top of the picture|furthest north|in the back|at the rear)
where front: (at the front|nearest to me|closest to me|closest to the camera|at the bottom of the picture|furthest south|in the front|nearest the front)
large: (larger|larger|bigger|bigger|largest|biggest|big|large|bulkier|chunkier)
small: (smaller|smaller|smaller|smallest|smallest|small|little|tiny|tinier|littler)
tall: (taller|taller|tallest|tall|higher|highest|thicker|thickest)
short: (shorter|shorter|shortest|short|flatter|flattest|thinner|thinnest|flat)

# Other words for a word. Without an entry, a word stands for itself.
word object: (one|one|one|object|object|object|thing|thing|item|piece|shape)
word block: (block|block|block|block|brick)
word shorter block: (shorter block|short block|flat block|slab|low block)
word small block: (small block|small block|little block|small cube|tiny block|little cube|tiny cube|mini block)
word L-shaped block: (L-shaped block|L-shaped block|L block|L shape|L|letter L|L-shaped piece|L-block)
word round: (round|disc|disk|circle|circle|round piece|cylinder|puck|round one|round block)
word ring: (ring|ring|ring|donut|doughnut|hoop|letter O)
word cross: (cross|cross|cross|plus|plus sign|cross shape)
word diamond: (diamond|diamond|diamond|rhombus|diamond shape)
word flower: (flower|flower|flower|clover|blossom|flower shape)
word heart: (heart|heart|heart|heart|heart shape|heart-shaped piece|love heart|heart block)
word star: (star|star|star|star|star shape|star-shaped piece|star block)
word triangle: (triangle|triangle|triangle|triangular piece|wedge)
word hexagon: (hexagon|hexagon|hexagon|hex|six-sided piece|hexagonal block)
word pentagon: (pentagon|pentagon|pentagon|five-sided piece|pentagonal block)
word bowl: (bowl|bowl|bowl|bowl|bowl|dish|basin)
word pan: (pan|pan|pan|frying pan|skillet|saucepan)
word pallet: (pallet|pallet|pallet|pallet|rack|slatted platform)
word frame: (frame|frame|frame|frame|outline|square frame)
word box: (box|box|box|bin|crate|tray|tub)
word zone: (zone|marked zone|area|marked area|goal|three-sided rectangle|rectangle|bounds|target area|region|enclosure|frame|box)
word line: (line|line|line|bar|boundary|limit)
word cyan: (cyan|cyan|cyan|teal|turquoise|light blue|aqua)
word purple: (purple|purple|purple|purple|violet|mauve)
word olive: (olive|olive|olive green|khaki)
word grey: (grey|gray)
word navy: (navy|navy blue)
word wooden: (wooden|wooden|wood|timber|wood-grain)
word checkerboard: (checkerboard|checkered|chequered|checked|chessboard)
word tiger: (tiger|tiger|tiger-striped|tiger print|tiger-patterned)
word magma: (magma|magma|lava)
word tiles: (tiles|tiled|tile|mosaic)
word granite: (granite|granite|stone|marble)
word rainbow: (rainbow|rainbow|multicoloured|multicolored|rainbow-striped)
word brick: (brick|brick|brick-patterned)
word stripe: (striped|striped|striped|stripe|stripy|stripey)
word dot: (polka dot|polka dot|polka-dot|dotted|dotted|spotted|polka-dotted|spotty|dotty)
word swirl: (swirl|swirl|swirly|swirled|spiral)
word paisley: (paisley|paisley|paisley-patterned)
marks stripe: (stripes|stripes|a striped pattern|bands|lines)
marks dot: (dots|polka dots|spots|a polka dot pattern)
marks swirl: (swirls|a swirl|a swirl pattern|spirals)
marks paisley: (paisley|a paisley pattern|paisley print)
corner back: (back|back|top|top|upper|far|rear)
corner front: (front|front|bottom|bottom|lower|near)
edge left: (left|left|left|west|left-hand)
edge right: (right|right|right|east|right-hand)
edge back: (back|back|top|far|north|rear)
edge front: (front|front|bottom|near|south)
