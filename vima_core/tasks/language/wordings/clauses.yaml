# Model-written patterns for one clause; the syntax is in patterns.py.
# `do` patterns begin with a verb, and each "and" in them is followed by one, so that they can be inflected.
put: |
  14* put
  7* place
  7* move
  2* set
  2* drop
  (take|bring|carry|transfer|shift|relocate|get|position|lay|stick|pop)
  (deposit|leave|park|send|deliver|plop|plonk|chuck|toss|throw|bung|dump|situate|reposition|transport|haul|lift|rest|slide|scoot|shove|slip|plant|locate|arrange|pass|ferry|drag|push|nudge)
  {odd}
grab: (pick up|pick up|take|take|grab|grab|get|lift|fetch|find|grasp|pick|select|locate|choose|collect|lift up|get hold of|go for|scoop up|look for)
should: (should|should|must|needs to|has to|is to|ought to|can|shall|will|is supposed to|is meant to|need to|gotta)
want: (I want|I need|I'd like|I would like|we need|we want|let's have|can I have|could I get|may I have|I'd love|I'd like to see|I want to see|let's get|want|need|I'd prefer)
ensure: (make sure|make sure that|ensure|ensure that|see that|see to it that|make it so|make it so that|arrange things so that|fix it so|arrange it so|I want it so that|the goal is that|by the end|in the end,|when you finish,|it would be great if|I'd be happy if)
just: (|||||||||right |directly |somewhere |immediately |neatly )
table: (table|table|table|workspace|board|tabletop|desk|work area|surface|scene|mat|bench)

do place: |
  22* <put> {a} {to}
  5* <grab> {a} and <put> {it} {to}
  <grab> {a}(,| and) <put> {it} {to}
  (pick|lift) {a} up and <put> {it} {to}
  (put|set|lay|place|drop) {a} down {at}
  (move|bring|take|carry|shift|get) {a} (over|across) {to}
  (move|place|position|put|arrange|shift) {a} so (that |){it} {is} {at}
  (move|slide|shift) {a} (until|till|such that) {it} {is} {at}
  (make|have|let) {a} (end up|sit|lie|rest|stand|go|be) {at}
  (pick and place|pick-and-place) {a} {to}
say place: |
  3* {a} (goes|goes|go|belongs|moves|comes|lands|gets put|is going) {to}
  3* {a} <should> (go|be|be placed|be moved|be put|end up|sit|move|get moved|be positioned|finish|land|rest|lie) {at}
  4* {a} {to}
  {a}(:|,| -| ->) {to}
  3* <want> {a} (|||placed |moved |put |to be |to go |to end up |sitting ){at}
  2* <ensure> {a} ({is}|ends up|sits|goes|gets|lands) {at}
  2* {to}(,|,|:|) (<put>|<put>|please <put>|you should <put>|<want>) {a}
  {at} (is where|that's where|is the place where) ({a} goes|{a} belongs|<want> {a}|you should <put> {a}|{a} <should> be)
  {to} (goes|go|belongs|comes|should go|with) {a}
  {at} is the (right |proper |new |)(place|spot|home|destination) for {a}
  (the|a good|the right|the new|the final) (place|spot|position|location|home) (for|of) {a} is {at}
  {a}(?|,|.|:| -) (<put> {it}|that goes|that one goes|{it} <should> go|<want> {it}) {to}
  (see|you see|do you see|notice|look at|spot|there's|here's|about|as for|regarding|you know) {a}(?|,|.|;) (<put> {it}|<want> {it}|{it} <should> be|that belongs) {at}
  (what|the thing|the object|the item) (I want|that goes|to put|that belongs|you should place) {at} is {a}
  it's {a} (that goes|I want|that should be|you need to put) {at}
  <put>(,|) {to}(,|:|) {a}
  (object|item|pick|source|move|what|from)(:| =|) {a}(,|;|.| /|) (destination|target|place|where|goal|position|drop)(:| =|) {at}
  (destination|target|place|where|goal|position)(:| =) {at}(,|;|.) (object|item|pick|what)(:| =) {a}
  {a} would (look better|be better|be nicer|be safer|do well) {at}
  {a} {is} (in the wrong place|misplaced|not where I want it)(,|;|.) (<put> {it}|{it} <should> be) {at}
state place: |
  3* {a} {is} (||safely |finally ){at}
  {a} (has been|gets|{is}) (put|placed|moved) {at}
  {a} (has gone|goes|lands|sits|ends up) {at}

to into: |
  9* into {b}
  9* in {b}
  3* inside {b}
  2* to {b}
  (inside of|in to|within|right into|down into|over to|straight into|in the middle of|to the inside of|onto|on|at) {b}
at into: (in|in|in|inside|inside|within|inside of|into) {b}
do into: |
  (insert|load|store|stow|pack|tuck|lower|file|stash|house|contain|dunk|tidy|add|throw|toss) {a} (in|into|inside) {b}
  (fill|load|stock) {b} (up |)with {a}
  (give|feed|hand) {b} {a}
  (add|give|feed|assign|send) {a} to {b}
  (put|pack|tidy|tuck) {a} away in {b}
  (use|take) {b} (to hold|to store|as the container for|for|as a home for) {a}
  (find|locate|go to|look for) {b} and <put> {a} (in|in it|inside|inside it|there|in there)
  (make|let|have) {b} (hold|contain|receive) {a}
  (take|carry|bring) {a} (over |)to {b} and (drop|put|release|leave) {it} (in|inside|there)
say into: |
  {b} (<should> (hold|contain|get|have|receive|take)|gets|takes|receives|needs|wants|is for|is waiting for|is the place for|is home for) {a}
  {b} is where ({a} goes|{a} belongs|<want> {a}|{a} <should> (go|be|end up))
  {a} (->|=>|→|>|-->|to|2|@) {b}
  {b} (<-|<=|←) {a}
  (see|you see|there's|look at|that's) {b}(?|,|.) (<put> {a}|{a} goes|<want> {a}) (in it|in there|inside|there)
  <want> {b} (filled with|to hold|to contain|holding|loaded with) {a}
  (pick|object|item|source|grab)(:| =|) {a}(,|;|) (place|container|destination|target|dest|drop)(:| =|) {b}
  (container|destination|target)(:| =) {b}(,|;) (object|item|contents)(:| =) {a}
state into: |
  {b} (holds|contains|has|has received) {a}
to onto: |
  7* on {b}
  6* onto {b}
  7* on top of {b}
  (atop|upon|over|on to|right on|ontop of|on the top of|directly on top of|onto the top of|squarely on|on top of) {b}
at onto: (on|on|on top of|on top of|atop|upon|stacked on|resting on) {b}
do onto: |
  4* (stack|stack|stack|pile|balance|perch|rest|mount|sit|stand) {a} {to}
  (cover|top|cap|crown) {b} with {a}
  (build|make|form) a (tower|stack|pile)(,| with| by putting) {a} (on|on top of|over) {b}
  (build|make|form) a (tower|stack|pile) with {b} (at the bottom|as the base|below|underneath), {a} (on top|above)
  use {b} as (a|the) (base|stand|support|pedestal|platform) for {a}
  (find|locate|look for) {b} and (<put>|stack) {a} (on it|on top|on top of it)
say onto: |
  {b} (<should> (carry|support|have|hold up|be under|be underneath|end up beneath)|supports|gets topped with|goes under) {a}
  {b} (is the base|at the bottom|on the bottom|below|stays put)(,|;| and| with) {a} (goes |)on top
  {a} on top(,|;| and) {b} (underneath|below|at the bottom|beneath it|under it)
  {b} <should> (have|get) {a} (on it|on top|on top of it|sitting on it)

to side: |
  6* <just>to the {side} of {b}
  3* <just>{side} of {b}
  2* (on|at) the {side} of {b}
  3* (on|to|at) the {side}( side| side|-hand side| hand side) of {b}
  2* (to|on|at) {b}'s {side}(| side)
  (||to the |just |due ){compass} of {b}
  (on|to) the {compass}(ern|) side of {b}
  (next to|beside|by|alongside) {b}(,|) (on|to) (the|its) {side}(| side)
  ({side} from|to the {side} from|{side}ward of|{side} to|off to the {side} of) {b}
do side: |
  (find|locate|look for|start from) {b} and <put> {a} (to|on) (its {side}|the {side} of it)
  make {a} (the {side} neighbour of {b}|{b}'s {side}(-hand|) neighbo(u|)r)
  (move|put|place) {a} so (that |){b} is (to|on) (its {other side}|the {other side} of {it})
say side: |
  {b} (<should> have|needs|gets|wants) {a} (on|to|at) its {side}(| side)
  {b} stays(| put| where it is)(,|;| and) {a} goes (to|on) (its|the) {side}
  (relative to|with respect to|as seen from above, relative to|compared to|starting from) {b}, (<put> {a}|{a} goes|{a} <should> be) (to|on) the {side}
to behind: |
  9* <just>behind {b}
  (in back of|at the back of|to the back of|to the rear of|at the rear of|beyond|round the back of|in behind) {b}
  2* (||to the |just |due )north of {b}
  (on|to) the (far|north|back|rear|upper|northern) side of {b}
  (above|up from|further back than|farther away than) {b}(| in the picture| in the top view| on the screen)
do behind: |
  (hide|tuck) {a} behind {b}
  (find|locate|look for) {b} and <put> {a} (behind it|north of it)
  (move|put|place) {a} so (that |){b} is in front of {it}
say behind: |
  {b} (<should> have|needs|gets) {a} (behind it|at its back|to its north)
  {b} stays(| put| in front)(,|;| and) {a} goes behind(| it)
to in_front_of: |
  9* <just>in front of {b}
  (infront of|at the front of|to the front of|in the front of|ahead of|out in front of) {b}
  2* (||to the |just |due )south of {b}
  (on|to) the (near|south|front|lower|southern|viewer's) side of {b}
  (below|down from|nearer to me than|closer to the camera than) {b}(| in the picture| in the top view| on the screen)
do in_front_of: |
  (find|locate|look for) {b} and <put> {a} (in front of it|south of it|in front)
  (move|put|place) {a} so (that |){b} is behind {it}
say in_front_of: |
  {b} (<should> have|needs|gets) {a} (in front of it|at its front|to its south)
  {b} stays(| put| behind)(,|;| and) {a} goes in front(| of it)
to next_to: |
  7* <just>next to {b}
  4* <just>beside {b}
  3* (near|close to|by|alongside|adjacent to|near to|right by|close by|nearby|next door to|side by side with|at the side of|up against|in the vicinity of|to the side of|on any side of|on either side of) {b}
  (next to|beside|near) {b}, (any side|either side|whichever side|on any side|wherever there is room)
do next_to: |
  (find|locate|look for) {b} and <put> {a} (next to it|beside it|nearby|close by|alongside)
  (make|let) {a} (be a neighbour of|sit with|join|keep company with) {b}
say next_to: |
  {b} (<should> have|needs|gets|wants|could use) {a} (next to it|beside it|nearby|as a neighbour|at its side|for company)
to between: |
  9* <just>between {b} and {c}
  3* (in between|inbetween|halfway between|midway between|half way between|in the gap between|into the space between|at the midpoint of|in the middle of|in the middle between|to the point halfway between) {b} (and|and|&) {c}
  (halfway|midway) from {b} to {c}
do between: |
  (sandwich|squeeze|slot|fit|wedge|insert|centre|center) {a} (in |)between {b} and {c}
  (separate|split) {b} from {c} (with|using|by adding) {a}
  (put|place|move) {a} so (that |){it} has {b} on one side, {c} on the other
say between: |
  {b} and {c} (<should> have|need|get) {a} (between them|in between|in the middle|in the gap)
  {b} on one side, {c} on the other(,|:|, and) (<put> |){a} (in between|in the middle|between them)
  there's (a gap|room|space) between {b} and {c}(,|;|.) (<put> {a} there|{a} goes there|fill it with {a})
to middle: |
  6* (to|in|into|at|in) the (middle|centre|center) of the <table>
  4* (to|in|into|at) the (middle|centre|center)
  (dead centre|dead center|mid-table|smack in the middle|right in the middle|centrally|center|middle|in the very centre|at the <table>'s (centre|center|midpoint)|in the central area|to the heart of the <table>|bang in the middle of the <table>)
do middle: |
  (centre|center) {a}(| on the <table>)
  make {a} the (centrepiece|centerpiece)(| of the <table>)
say middle: |
  the (middle|centre|center) of the <table> (is for|needs|should get|is where I want|should hold) {a}
  <want> {a} (centred|centered)(| on the <table>)
to corner: |
  6* (to|in|into|at) the {corner} corner(|| of the <table>)
  2* (to|in|at) the {corner}(| of the <table>)
  (to|in) the <table>'s {corner} corner
  ({corner}|{corner} corner|over in the {corner} corner|way off in the {corner} corner)
  (to|in) the corner (at|on|in) the {corner}
do corner: (tuck|stash|banish) {a} (away |)(in|to) the {corner} corner
say corner: |
  the {corner} corner (is for|needs|should get|is where I want|should hold|is the spot for) {a}
to any corner: (to|in|into) (a corner|a corner|any corner|the corner|one of the corners|the nearest corner|some corner|a free corner)(|| of the <table>)
to edge: |
  4* (to|at|on) the {edge} (edge|side|edge|end|border)(| of the <table>| of the <table>)
  all the way (to the |){edge}

to out_of: |
  8* out of {b}
  (outside|outside of|out from|from|off|off of|clear of) {b}
do out_of: |
  9* (take|take|take|get|move|lift|pull|pick|fish|bring) {a} {to}
  5* (remove|remove|remove|extract|retrieve|unload|withdraw|free|rescue|evict|clear|unpack) {a} from {b}
  2* (take|get|lift|pull) {a} {to} and (put|set|place|leave|lay) {it} (down|on the table|aside|somewhere else|down anywhere)
  (take|pull|lift|get) out {a} from {b}
  (take|get|lift) {a} out
  (empty|rid|clear|relieve) {b} of {a}
  (move|transfer) {a} from {b} (to|onto) the (bare |)table
  reach into {b} and (take|pull|get) (out {a}|{a} out)
say out_of: |
  {a} (<should> (come|be|go|be taken|get)|comes|goes|) out of {b}
  {a} (doesn't belong|should not be|shouldn't be|mustn't stay|can't stay|no longer belongs) in {b}(|, take it out|; remove it|. Get it out)
  {a} {is} (|currently |now |stuck |sitting )in {b}(,|;|.| -) (take|get|lift|pull) {it} out
  {b} (should no longer|shouldn't|must not) (hold|contain|have) {a}(| any more)
  <want> {a} (out of|removed from|taken out of|outside) {b}
  (from|out of) {b}, (remove|take|take out|lift) {a}
state out_of: ({a} {is} (out of|outside|no longer in) {b}|{a} has (left|been removed from) {b})
to off: (off|off|off of|from|from the top of|from on top of|down from) {b}
do off: |
  6* (take|take|lift|get|move|remove|remove|pull|pick|unstack) {a} {to}
  2* (take|lift|get) {a} {to} and (put|set|leave) {it} (down|on the table|aside)
  (take|lift) {a} off
  (uncover|free|clear) {b} by (removing|taking off|lifting off) {a}
say off: |
  {a} (<should> come|comes|<should> be taken) {to}
  {a} {is} (on|on top of) {b}(,|;|.) (take|get|lift) {it} (off|down)
  <want> {a} {to}
state off: "{a} {is} (off|no longer on) {b}"
do empty: |
  (empty|empty|empty out|clear|clear out|unload|clean out) {b}
  (take|get|move) (everything|it all|all the objects|the contents|whatever is there) out of {b}
  remove (everything|all objects|the contents|all items) from {b}

do swap: |
  7* (swap|swap|swap|switch|exchange|interchange|trade|swop|transpose) {a} (and|with|and|with|for|&) {b}
  3* (swap|switch|exchange|reverse|trade|flip) the (positions|places|locations|spots) of {a} and {b}
  (swap|switch) {a} and {b} (around|round|over)
  (make|have|let) {a} and {b} (swap|switch|trade|change|exchange) (places|positions|spots)
  (make|have|let) {a} (swap|switch|trade|change) (places|positions|spots) with {b}
  (put|move|place) {a} where {b} is, (and vice versa|and the other way round|with {b} going where {a} was)
say swap: |
  {a} and {b} (<should> |)(swap|switch|trade|change|exchange) (places|positions|spots)
  {a} (<->|<=>|↔) {b}
  <want> {a} and {b} (swapped|switched|exchanged|to swap|to trade places|the other way round)
  {a} and {b} are (in each other's places|the wrong way round|mixed up)(,|;|.) (swap them|fix that|switch them)
state swap: "{a} and {b} (are swapped|have swapped|have changed places|have traded places)"

rotate: (rotate|rotate|rotate|rotate|turn|turn|turn|turn|spin|twist|swivel|pivot|revolve|swing|twirl|reorient)
amount: |
  9* {angle} degrees
  7* by {angle} degrees
  3* (|by ){angle}(°|°| deg|deg| degs| degree|)
  (through|by an angle of|through an angle of|exactly|about|by about|round by|around|a full) {angle} degrees
amount 90: (a quarter turn|by a quarter turn|a quarter of a turn|a right angle|by a right angle|a quarter of the way round|one quarter turn)
amount 180: (half a turn|a half turn|by half a turn|halfway round|half way around|a half circle|upside down)
amount 270: (three quarters of a turn|by three quarter turns|three-quarters of the way round)
amount 45: (an eighth of a turn|by half a right angle)
clockwise: |
  12* clockwise
  3* (to the right|right|cw|clock-wise|clock wise|in a clockwise direction|in the clockwise direction|rightwards|the way a clock goes|like a clock's hands|with the clock)
anticlockwise: |
  12* (counterclockwise|counter-clockwise|anticlockwise|anti-clockwise|counter clockwise|anti clockwise)
  3* (to the left|left|ccw|acw|in a counterclockwise direction|in the anticlockwise direction|leftwards|against the clock|opposite to a clock's hands|the opposite of clockwise)
do turn: |
  9* <rotate> {a} {amount} {way}
  5* <rotate> {a} {way} {amount}
  <grab> {a} and <rotate> {it} ({amount} {way}|{way} {amount})
  <rotate> {a} (in place|on the spot|where it is|where it stands|about its centre)(,|) ({amount} {way}|{way} {amount})
  <rotate> {a} {amount} {way} (in place|on the spot|without changing its position)
  give {a} a {angle}( degree|-degree|°) {way} (turn|twist|spin|rotation)
  give {a} a (turn|twist|spin) of {angle} degrees {way}
  (apply|do|perform|make) a {angle}( degree|-degree|°) {way} (rotation|turn) (to|on|of) {a}
say turn: |
  {a}(|,|:) ({amount} {way}|{way} {amount})
  {a} <should> (be turned|be rotated|turn|rotate|spin) ({amount} {way}|{way} {amount})
  <want> {a} (turned|rotated|spun) ({amount} {way}|{way} {amount})
  ({amount} {way}|{way} {amount})(,|:) <rotate> {a}
  <rotate> ({amount} {way}|{way} {amount})(:|,|) {a}
  {a} needs a {angle} degree {way} (turn|rotation)
state turn: "{a} ({is}|has been) (turned|rotated) {amount} {way}"

home: |
  3* where (it was|it started|it began|it came from|you found it|it used to be|it was before|it was at the start|it originally was|they were|they started)
  3* (to|in) (its|its|their|the) (original|starting|initial|old|first|previous|former) (place|position|spot|location)
  (home|to the start|as it was|the way it was|in place)
do back: |
  6* (put|put|put|move|bring|take|place|set|get) {a} back(| again)
  5* (put|move|bring|take|place|set) {a} back <home>
  3* (return|return|restore|send|reset) {a}(| <home>| <home>)
  put back {a}
say back: ({a} (goes|<should> go|comes|returns) back(| <home>)|{a} back(| <home>)|<want> {a} back <home>)
state back: "{a} {is} back(| <home>)"
everything: (everything|everything|everything|them|them all|it all|all of them|things|the objects|all the objects|each object|the pieces|what you moved|everything you moved|the moved objects)
do undo: |
  6* (put|put|move|bring|set) <everything> back(|| <home>| again)
  3* (restore|return|reset) <everything>(| <home>)
  3* (undo|reverse|revert) ({that}|{that}|everything|it all|all that|all of it|the changes|your moves|what you did)
  2* (restore|reset|undo|revert|restore the <table>|reset the <table>|go back to the start|restore the original (layout|arrangement|setup)|return to the starting layout)
say undo: (<everything> (goes |)back(| <home>)|<want> <everything> back <home>|back to how it was)

this: |
  (|||this |this: |this picture |this image |this scene |this layout |the picture |this frame |the following: |this one: |this setup |the goal image )
do picture: |
  5* make (the <table>|it|things|everything|the objects|the layout) (look like|match|resemble) <this>{a}
  5* (rearrange|arrange|set up|lay out|organise|organize|reorder|place|position|move|put|set) (things|the objects|the <table>|everything|objects|the pieces|them|stuff) (like|as in|to match|according to|as shown in|the way they are in|so they match|to look like|as per) <this>{a}
  4* (match|copy|recreate|reproduce|build|replicate|make|achieve|reach|imitate|mirror|duplicate|create|set up) <this>{a}
  2* (rearrange|get|go|change|switch) to <this>{a}
  use <this>{a} as (the goal|a guide|your target|the template) and (match it|arrange the <table>|copy it)
say picture: |
  (goal|target|goal state|desired result|final layout|end state)(:| is| =) {a}
  (the <table>|it|things|the result|everything) <should> (look like|match|end up like|be as in) <this>{a}
  <want> (the <table> like |it to look like |things as in |)<this>{a}
  {a} (is the goal|is what I want|shows how it should look|- make it so|is the target layout|shows where things go)
  (here is|this is|here's) (what I want|the goal|how it should look|the layout)(:|) {a}
state picture: (the <table>|it|the layout|everything) (looks like|matches) <this>{a}
these: |
  (||these |these: |this: |these steps |these steps: |these frames |these pictures: |this demo: |this demonstration |this sequence: |the steps in |the moves shown in |the demo |this motion: |the following: |this video )
do demo: |
  8* (follow|follow|copy|copy|repeat|imitate|reproduce|replay|mimic|perform|do|replicate|act out|go through|execute|carry out|work through|recreate) <these>{a}(|||| step by step| in order| one by one| frame by frame)
  3* do (what|as) (I do in|you see in|is shown in|happens in|I show here:|these show:|shown:|shown in|in|the pictures show:) {a}
  2* (move|stack|arrange|turn|rearrange|place) (things|the objects|objects|them|the pieces) (like this:|as in|in this order|as shown:|following|the way I do in) {a}
  (watch|look at|study|see) <these>{a} and (do the same|copy it|repeat it|do likewise|follow along)
say demo: |
  (demo|steps|demonstration|sequence|example|like this|like so|watch)(:|) {a}(|. Your turn|. Now you|. Do the same|, copy that)
  {a}(,|:|.| -) (do that|do this|copy that|follow these steps|same please|repeat|now you do it)
  {a} (show|shows) (what to do|the steps|how it's done|the moves I want)
state demo: (you have|you've|you are done having) (followed|copied|repeated|done) <these>{a}

sweep: (sweep|sweep|sweep|sweep|push|push|push|slide|brush|shove|wipe|scrape|move|nudge|herd|shovel|scoot|put|get|gather|drive)
do sweep: |
  9* <sweep> {a} (into|into|into|in|to|inside|up into|over to) {b}
  2* use the (spatula|blade|tool|scraper) to <sweep> {a} (into|to) {b}
  <sweep> {a} into {b} (with|using) the spatula
  <sweep> up {a} and (get|push) {it} into {b}
say sweep: |
  {a} (<should> be|get|are to be) (swept|pushed) (into|to) {b}
  <want> {a} (swept|pushed|) (into|inside) {b}
  (into|to) {b}(,|) <sweep> {a}
  {b} <should> (hold|get|end up with) {a}(, so sweep|)
line: |
  4* {do} without (touching|crossing|exceeding|hitting|passing|going over|going past) {c}
  {do}(,|;|, but|.) (don't|do not|never) (touch|cross|hit|go over|let them touch) {c}
  {do}(,|) (avoiding|staying clear of|keeping off|minding|stopping short of) {c}
  without (touching|crossing) {c}, {do}
  (avoid|mind|watch out for|keep clear of) {c}( and|:|, and) {do}

# One clause that leans on the last one.
same place: |
  do the same (with|for|to) {a}
  (|add |also |put in ){a} (too|as well)
  <put> {a} (there|in there|there too|in the same place|in too|in as well|with it|in the same one)
  (repeat|repeat that) (with|for) {a}
  (likewise|same for|same with|same thing with|and then|followed by) {a}
same verb: "{a} {to}"
same subject: (|on |over |from there ){to}
