# Model-written patterns that arrange a whole set (towers, lines, circles, corners, sorting, spelling, gathering); the syntax is in patterns.py.
set all: (the|the|the|the|all the|all the|all the|all of the|all|these|those|all these|all those|my|your|our)
set each: (every|every|every|each|each|each|every single|each individual)
set put: (put|put|put|put|put|place|place|place|move|move|set|arrange|position|get|lay|stick|pop|bring)
set drop: (put|put|put|put|place|place|move|drop|drop|set|pop|stick|toss|deposit|transfer|throw|chuck|bung|get|send|load)
set build: (build|build|build|build|make|make|make|make|create|form|construct|assemble|erect|put up|put together|set up|do)
set form: (make|make|make|make|form|form|form|create|build|lay out|set up|arrange|do|put together)
set lay: (arrange|arrange|arrange|put|put|put|place|place|lay|lay out|set|set out|position|organise|organize|rearrange|get|move)
set stack: (stack|stack|stack|stack|stack|stack up|stack up|pile|pile up)
set sort: (sort|sort|sort|sort|sort|group|group|group|separate|organise|organize|sort out|divide|split|split up|cluster|classify|categorise|categorize|partition|segregate)
set collect: (gather|gather|gather|collect|collect|collect|gather up|round up|bring together|assemble|herd|group|consolidate|corral|scoop up)
set must: (should|should|should|must|must|ought to|will|shall|can|had better)
set using: (with|with|out of|out of|from|from|using|using|of)
set tower: (tower|tower|tower|tower|tower|stack|stack|stack|pile)
set one: (a|a|a|a|a|one|one|a single|one single|one big|a nice|a neat)
set row: (line|line|line|row|row|row|straight line|straight line|straight row)
set ring: (circle|circle|circle|circle|circle|ring|ring|loop)
set atop: (on top of each other|on top of each other|on top of one another|one on top of the other|one on top of another|onto each other|one upon another|one atop the other|on each other)
set base: (at the bottom|at the bottom|on the bottom|on the bottom|at the base|as the base|at the very bottom|as the foundation|lowest|underneath)
set peak: (on top|on top|on top|at the top|at the top|on the top|at the very top|uppermost|highest|as the top piece)
set big: (largest|largest|biggest|biggest)
set little: (smallest|smallest|smallest|smallest|littlest|tiniest)
set colour: (colour|color)
set own: (the same|the same|the same|its own|its own|matching|the matching|the corresponding|identical)
set other: (a different|a different|a different|another|some other|a non-matching|a mismatched)
set groups: (groups|groups|piles|piles|separate groups|separate piles|sets|clusters|bowls|containers|heaps|batches)
set group: (group|group|pile|pile|cluster|spot|area|container|bowl)
set by: (by|by|by|by|by|according to|based on|on the basis of|in terms of)
set in: (in|in|in|into|into|into|inside)
set goal: (goal|task|target|end state|result|desired layout|objective|final state)
set abc: (in alphabetical order|in alphabetical order|in alphabetical order|alphabetically|alphabetically|from a to z|a to z|in abc order|in alphabetic order|in the order of the alphabet|a-z)
set growing: (from <set little> to <set big>|from <set little> to <set big>|<set little> to <set big>|from small to (large|big)|<set little> first|in (increasing|ascending) (size|order of size|size order)|by (increasing|ascending) size|starting with the <set little>|with the <set little> on the left|with the <set big> on the right|<set big> last)
set shrinking: (from <set big> to <set little>|from <set big> to <set little>|<set big> to <set little>|from (large|big) to small|<set big> first|in (decreasing|descending) (size|order of size|size order)|by (decreasing|descending) size|starting with the <set big>|with the <set big> on the left|with the <set little> on the right|<set little> last)
set tapering: (from <set big> to <set little>|<set big> to <set little>|with the <set big> <set base>|with the <set big> <set base>|with the <set little> <set peak>|<set big> first|from big to small|in decreasing size|starting with the <set big>|by size, <set big> <set base>|by size, <set little> <set peak>)
set upward: (from bottom to top|from bottom to top|bottom to top|from the bottom up|bottom up|from the base upwards|going up|starting at the bottom|lowest first)
set downward: (from top to bottom|from top to bottom|top to bottom|from the top down|top down|from the top downwards|reading downwards|highest to lowest)
set rightward: (from left to right|from left to right|left to right|starting from the left|starting on the left|going right|leftmost first|from west to east)
set leftward: (from right to left|from right to left|right to left|starting from the right|starting on the right|going left|rightmost first|from east to west)
set around: (around|around|around|around|round|all around|all the way round)
set apart: (a different corner|a different corner|a different corner|a separate corner|its own corner|its own corner|a corner of its own|a distinct corner)

do tower: |
  8* <set stack> {a}
  3* (stack|stack|pile) {a} (up|up|together|vertically|up high|neatly)
  4* (stack|stack|pile|put|place|set|balance) {a} <set atop>
  3* (stack|stack|pile|arrange|put|assemble|combine|gather) {a} (into|in) <set one> <set tower>
  5* <set build> <set one> (|||tall )<set tower> <set using> {a}
  (turn|make|build|form|convert) {a} into <set one> <set tower>
  2* (use|take) {a} (to|and) <set build> a <set tower>
  <grab> {a} and (stack|pile) {it}(| up| <set atop>)
  <set stack> {a}(,|) (in any order|however you like|any way you want|as high as you can|in whatever order)
  (make|have|let) {a} (form|become|stand in) <set one> <set tower>
  5* <set stack> [<set all> {things}]
  3* <set stack> [<set each> {thing}](|| into one <set tower>| in a single <set tower>)
  4* <set build> <set one> <set tower> <set using> [(<set all> |<set all> |){things}]
  3* (put|place|stack|pile) [<set all> {things}] <set atop>
  2* <set build> a [{thing}] (tower|tower|stack|pile)
  2* (put|place|set|stack) [<set each> {thing}] on (top of |)(the previous one|the last one|the one before|the {thing} before it)
  use (up |)[<set each> {thing}] (in|for|to build|to make) <set one> <set tower>
  keep (stacking|piling up) [{things}] until (there are none left|you run out|there is just one <set tower>)
  (put|stack|place) [one {thing} on top of another] until (none are left|you have one <set tower>|they are all used)
  <set build> (the tallest|the highest|the biggest) <set tower> (you can|possible) (with|from|out of) [<set all> {things}]
  (build|make) (me|us) a (tower|skyscraper|tall column|pillar|totem pole) (out of|from|with) [<set all> {things}]
  <set collect> [<set all> {things}] and (stack them|pile them up|build a tower)
  8* <set build> <set one> [<set tower>]
  2* (build|make) (me|us) a (|tall |big |really tall |little )[(tower|tower|stack|skyscraper)]
  <set build> the (tallest|highest|biggest) [<set tower>] (you can|possible|ever)
  (start|get|do some|do the) [stacking]
  [(stack|pile)] (up|it all up|things up|it all)
say tower: |
  3* <want> {a} (stacked|stacked up|piled up|in <set one> <set tower>|stacked <set atop>)
  2* {a} <set must> (be stacked|be stacked up|be piled up|form <set one> <set tower>|end up in <set one> <set tower>|go <set atop>)
  2* <want> <set one> <set tower> (made of|made from|built from|of|out of) {a}
  {a}(:|,| -| ->) (stack|one stack|tower|stacked|one tower|<set atop>)
  (tower|stack|one tower|one stack)(:| of| from| with) {a}
  <ensure> {a} {is} (stacked|stacked up|piled <set atop>|in <set one> <set tower>)
  (how about|what about|time for|how about building) a <set tower> <set using> {a}
  (see|you see|look at) {a}(?|.|,) (stack {it}|pile {it} up|make {it} into a tower)
  2* (one|a single|just one) <set tower>(,|) (using|with|containing|made of) [<set each> {thing}]
  2* [<set each> {thing}] (goes in|belongs in|<should> be part of|<should> end up in|joins) (one|the same|a single) <set tower>
  2* [(<set all> |){things}] (<set atop>|in one <set tower>|stacked up|go <set atop>|get stacked|need stacking)
  2* <want> a (|tall )[{thing}] (tower|stack)
  [no {thing}] <set must> be left out of the <set tower>
  <ensure> [<set all> {things}] (form|make|stand in|are in) <set one> <set tower>
  (how high can you stack|how tall a tower can you make with|let's see you stack|fancy stacking) [<set all> {things}]
  only [one {thing}] <set must> touch the <table>(,|;|, with) the (rest|others) stacked on top
  [<set all> {things}] are (scattered|all over the place|lying around)(,|.|;) (stack them|pile them up|I want one tower)
  3* <want> <set one> (||tall )[<set tower>]
  (a|one|one tall|one big) [<set tower>](||, any order|, order doesn't matter)
  [(tower|stacking)] time
  (how about|what about|time for|show me|let's see) a [<set tower>]

do tower at: |
  7* <set stack> {a} {at}
  2* (stack|pile) {a} (up|together|<set atop>) {at}
  5* <set build> <set one> <set tower> <set using> {a} {at}
  2* <set build> a <set tower> {at}(,|) (with|using|out of|from) {a}
  3* (move|bring|take|carry) {a} {to} and (stack|pile) {it}(| up| there| up there)
  2* (put|place|arrange|stack|gather) {a} (in|into) <set one> <set tower> {at}
  (use|take) {a} (to|and) <set build> a <set tower> {at}
  (put|place|set) {a} <set atop> {at}
  (use|pick|choose) the {place} (as the site|as the spot|as the location) for a <set tower> of {a}
  (turn|make) {a} into a <set tower> (standing |located |){at}
  5* <set stack> [<set all> {things}] {at}
  3* <set stack> [<set each> {thing}] {at}
  4* <set build> <set one> <set tower> <set using> [(<set all> |){things}] {at}
  2* <set build> a [{thing}] <set tower> {at}
  2* (bring|take|move|carry) [<set each> {thing}] {to}(, stacking as you go| and add it to one stack| to form a tower|, one on top of the other)
  2* <set build> a <set tower> {at} (with|using|out of|from) [<set all> {things}]
  (put|place|pile) [<set all> {things}] <set atop> {at}
  (go|head) {to} and stack [<set all> {things}] (there|up there)
  start a <set tower> {at} and (add|use|pile on) [<set each> {thing}]
  <set collect> [<set all> {things}] {at} (as|in|into) one (tower|stack)
  8* <set build> <set one> [<set tower>] {at}
  (build|make) (me|us) a (|tall |big )[<set tower>] (over |right |){at}
  (do the|start|do your) [stacking] {at}
  [(stack|pile)] (up|it all|it all up|things) {at}
  use the {place} (for|to build|as the site of) a [<set tower>]
say tower at: |
  3* <want> {a} (stacked|stacked up|piled up|in one <set tower>) {at}
  2* {a} <set must> (be stacked|be piled up|form a <set tower>|end up in one stack|stand as a tower) {at}
  2* {at}(,|:|) (<set stack>|build a tower with|make a stack of) {a}
  (|a |one )<set tower> of {a}(,|) {at}
  {a}(:|,| ->) (stack|tower|stacked|one stack)(,|) ({at}|{place})
  the {place} is where (I want|you should build|we need) a <set tower> of {a}
  <set stack> {a}(.|;|,) (the <set tower> (goes|should be|should stand)|do it|build it) {at}
  <ensure> {a} {is} (stacked|in a single stack) {at}
  2* [<set each> {thing}] (goes|belongs|<should> be|<should> end up) in (one|a single|the same) <set tower> {at}
  2* {at}(,|:|) (<set stack>|build a tower from|make one stack of|I want a tower of) [<set all> {things}]
  2* [(<set all> |){things}] (stacked|in a tower|in one stack|<set atop>|get stacked|need stacking) {at}
  2* <want> a <set tower> of [(<set all> |){things}] {at}
  the {place} (needs|gets|should have|is the spot for) a [{thing}] <set tower>
  one <set tower>, {place}, (using |with |)[<set each> {thing}]
  <ensure> [<set all> {things}] (form|make|stand in) one <set tower> {at}
  [{thing}] (tower|stack)(,|:| @| ->) {place}
  2* <want> <set one> [<set tower>] {at}
  2* {at}(,|) <set build> a [<set tower>]
  (|a |one )[(tower|stack)](,|:|) ({at}|{place})
  the {place} (needs|could use|is a good place for|should get) a [<set tower>]

do tower on: |
  3* <set stack> {a} (on|on top of|in|inside) {b}
  4* <set build> <set one> <set tower> <set using> {a} (on|on|on top of|in|inside) {b}
  2* (stack|put|arrange|pile|place) {a} (in a <set tower>|into one <set tower>|<set atop>) (on|in|inside) {b}
  <set build> a <set tower> (on|in|on top of) {b} (with|using|out of|from) {a}
  (move|bring|take) {a} to {b} and stack {it} (there|up there|on it)
  3* <set stack> [<set all> {things}] (on|on top of|in|inside) {b}
  3* <set build> <set one> <set tower> <set using> [(<set all> |){things}] (on|on top of|in|inside) {b}
  (stack|pile|put) [<set each> {thing}] (on|in|onto) {b}, <set atop>
  <set build> a [{thing}] <set tower> (on|in|atop|inside) {b}
  use {b} as (a|the) (platform|stand|pedestal|plinth) for a <set tower> of [<set all> {things}]
  (find|locate) {b} and stack [<set all> {things}] (up |)(on it|in it|there)
  5* <set build> <set one> [<set tower>] (on|on|on top of|in|inside) {b}
  use {b} (to build|to stand) a [<set tower>] on
say tower on: |
  2* <want> {a} (stacked|piled up|stacked up|in one <set tower>) (on|in|on top of) {b}
  {a} <set must> (form a <set tower>|be stacked|stand in one stack) (on|in|inside) {b}
  (on|in|on top of) {b}(,|:) (<set stack>|build a tower from) {a}
  {b} <should> (hold|carry|support) a <set tower> (of|made of) {a}
  <set stack> {a}(.|;) the <set tower> (goes|should stand|has to be) (on|in) {b}
  2* [<set each> {thing}] (goes|belongs|<should> be) in (one|a single) <set tower> (on|in|on top of) {b}
  [(<set all> |){things}] (stacked|<set atop>|in a tower)(,|) (on|in|inside) {b}
  {b} (is where I want|gets|is the site for) a <set tower> of [<set all> {things}]
  <ensure> [<set all> {things}] (are stacked|form one tower) (on|in) {b}
  (<want> a|a|one) [<set tower>] (standing |||built )(on|in|on top of) {b}
  (on|in|on top of) {b}, <set build> a [<set tower>]
  {b} (needs|should have) a [<set tower>] (on it|in it|on top)

do tower bottom: |
  4* <set stack> {a}(,|) with {b} <set base>
  2* <set build> a <set tower> <set using> {a}(, with| with|, keeping|, putting) {b} <set base>
  <set stack> {a}(,|) (starting|beginning) (with|from) {b}
  3* <set stack> [<set all> {things}](,|) (with {b} <set base>|so that {b} is <set base>|starting with {b})
  2* (use|take) {b} as the (base|foundation|bottom) (of|for) a <set tower> of [<set all> {things}]
  <set build> a [{thing}] <set tower> (with|that has) {b} <set base>
  3* <set build> a [<set tower>] (with {b} <set base>|with {b} <set base>|whose base is {b}|that starts with {b})
say tower bottom: |
  2* <set stack> {a}(,|;|.) {b} (goes |should be |must be |)<set base>
  <want> {a} stacked(,|) with {b} <set base>
  2* [<set each> {thing}] (goes |)in one <set tower>(,|;|, with) {b} <set base>
  {b} (is the base|goes <set base>|<set base>)(,|;|.) (stack|now stack|pile up) [<set all> {things}]
  with {b} <set base>, <set stack> [<set all> {things}]
  (a |one |<want> a |)[<set tower>](,|:| with) {b} <set base>

do tower top: |
  4* <set stack> {a}(,|) with {c} <set peak>
  2* <set build> a <set tower> <set using> {a}(, with| with|, leaving|, putting) {c} <set peak>
  <set stack> {a}(,|) (ending with|finishing with|topped by|topped off with) {c}
  3* <set stack> [<set all> {things}](,|) (with {c} <set peak>|so that {c} (is|ends up) <set peak>|saving {c} for last)
  2* <set build> a <set tower> <set using> [<set all> {things}](,|) (with {c} <set peak>|crowned with {c})
  <set build> a [{thing}] <set tower> (with|that has) {c} <set peak>
  3* <set build> a [<set tower>] (with {c} <set peak>|with {c} <set peak>|topped with {c}|that ends with {c})
say tower top: |
  2* <set stack> {a}(,|;|.) {c} (goes |should be |must be |)<set peak>
  <want> {a} stacked(,|) with {c} <set peak>
  2* [<set each> {thing}] (goes |)in one <set tower>(,|;|, with) {c} <set peak>
  {c} <should> be <set peak> when you stack [<set all> {things}]
  [(<set all> |){things}] stacked, {c} (last|<set peak>)
  (a |one |<want> a |)[<set tower>](,|:| with) {c} <set peak>

do tower ends: |
  4* <set stack> {a}(,|) with {b} <set base>, {c} <set peak>
  2* <set stack> {a}(,|) with {c} <set peak>, {b} <set base>
  <set build> a <set tower> <set using> {a}, (starting|beginning) with {b}, (ending|finishing) with {c}
  <set stack> {a} from {b} (at the bottom |)up to {c}(| at the top)
  3* <set stack> [<set all> {things}](,|) with {b} <set base>, {c} <set peak>
  <set build> a <set tower> <set using> [<set all> {things}], (putting|with) {c} <set peak>, {b} <set base>
  <set build> a [{thing}] <set tower> (running|going|rising) from {b} up to {c}
  <set stack> [<set each> {thing}], (keeping|putting) {b} <set base>, {c} <set peak>
  2* <set build> a [<set tower>] with {b} <set base>, {c} <set peak>
  <set build> a [<set tower>] (topped by|crowned with) {c}(,|) with {b} <set base>
say tower ends: |
  5* <set stack> {a}(,|) with {b} <set base> and {c} <set peak>
  2* <set build> a <set tower> <set using> {a} (with {c} <set peak> and {b} <set base>|so that {b} is <set base> and {c} is <set peak>)
  <want> {a} stacked(,|:| with) {b} <set base>(,| and) {c} <set peak>
  <set stack> {a}(.|;|:|,) {b} (goes |)first(,| and) {c} last
  stack(:|) {a}(,|;|.) (bottom|base)(:| =) {b}(,|;) top(:| =) {c}
  {c} <set peak> and {b} <set base>(:|,| -) that's how I want {a} stacked
  4* <set stack> [<set all> {things}] (with {b} <set base> and {c} <set peak>|so that {c} is <set peak> and {b} is <set base>)
  2* [<set each> {thing}] (goes |)in one <set tower>(,|:|;) {b} <set base>(,| and) {c} <set peak>
  2* {b} <set base>, {c} <set peak>(,|, and) [the (other|remaining|rest of the) {things}] (stacked |)in between
  <want> a [{thing}] <set tower> that (starts|begins) with {b} and (ends|finishes) with {c}
  <set stack> [<set all> {things}](.|;) (top|the top one is|topmost:) {c}, (bottom|the bottom one is|lowest:) {b}
  {b} <should> be <set base> and {c} <set peak> when you stack [<set all> {things}]
  3* <set build> a [<set tower>] with ({b} <set base> and {c} <set peak>|{c} <set peak> and {b} <set base>)
  (a |one |<want> a |)[<set tower>](,|:) {b} <set base>, {c} <set peak>
  <set build> a [<set tower>](.|;) {c} goes <set peak>(,| and) {b} goes <set base>

do tower listed: |
  5* <set stack> {up}(,|) (in that order|in this order|in order|in exactly that order)
  5* <set stack> {up}(,|) <set upward>
  4* <set stack> {down}(,|) <set downward>
  3* <set build> a <set tower>(:|,| of| with| that goes) {up}(,|) <set upward>
  3* <set build> a <set tower>(:|,| of| with| that reads) {down}(,|) <set downward>
  2* <set build> a <set tower>(,|) <set upward>(:|,) {up}
  2* <set build> a <set tower>(,|) <set downward>(:|,) {down}
  2* <set build> a <set tower> (in this order:|in the order|in the following order:|in the sequence) {up}
  (stack|stack up) (in this order|in order|<set upward>)(:|,) {up}
  stack(,|) <set downward>(:|,) {down}
  (put|place) {up} <set atop>(,|) (in that order|<set upward>|the first one lowest)
  (put|place) {down} <set atop>(,|) (<set downward>|the first one highest)
  <set stack> {up}, with the (first <set base>|last <set peak>)
  <set stack> {down}, with the (first <set peak>|last <set base>)
  (layer|arrange|order) {up} (in|into|as) a <set tower>, <set upward>
say tower listed: |
  2* <set upward>(,|:) (the <set tower> (should be|goes|is|should read)|stack|I want a tower of) {up}
  2* <set downward>(,|:) (the <set tower> (should be|goes|is|should read)|stack|I want a tower of) {down}
  2* (tower|stack)(,|) <set upward>(:|,) {up}
  2* (tower|stack)(,|) <set downward>(:|,) {down}
  <want> a <set tower> (of|with|that goes) {up}(,|) (<set upward>|in that order)
  <want> a <set tower> (of|with|that goes) {down}(,|) <set downward>
  {up}(,|:| -) stacked (in that order|<set upward>)
  {down}(,|:| -) stacked <set downward>
  (stacking order|the stacking order is|order of stacking|stack sequence)(:|) {up}
  <ensure> the <set tower> (reads|goes|runs) ({up} <set upward>|{down} <set downward>)
  {up} <set must> (be stacked|form a tower) (in that order|<set upward>)

do tower by size: |
  4* <set stack> {a} <set tapering>
  2* <set build> a <set tower> <set using> {a}(,|) <set tapering>
  <set stack> {a} (by size|in order of size|in size order|so the pieces get smaller going up)
  3* <set stack> [<set all> {things}] (<set tapering>|<set tapering>|by size)
  (put|stack) [<set each> {thing}] on (top of |)(the next bigger one|the next size up)(|, making one tower)
  2* <set build> a <set tower> <set using> [<set all> {things}](,|) (<set tapering>|that gets (smaller|narrower) towards the top)
  2* <set build> a [<set tower>](,|) (<set tapering>|that tapers upwards)
  stack (by|in order of) [size](|, <set big> <set base>)
say tower by size: |
  2* <want> {a} stacked <set tapering>
  {a} <set must> form a <set tower>, (bigger|larger) ones (below|under) smaller ones
  2* [(<set all> |){things}] in one <set tower>(,|:) <set big> <set base>(|, <set little> <set peak>)
  one <set tower>, with [<set each> {thing}] (smaller than the one (below|under) it|bigger than the one above it)
  <set big> <set base>, <set little> <set peak>(:|,|.) stack [<set all> {things}]
  (a |one |)[<set tower>](,|:) (<set big> <set base>|<set little> <set peak>|big to small going up)

do unstack: |
  6* (unstack|unstack|unstack|unstack|un-stack|destack|unpile) {a}
  2* (take|lift|get|pull) {a} off (each other|one another|of each other)
  2* (take apart|take down|dismantle|disassemble|break up|undo) the <set tower> of {a}
  (lay|put|set|spread) {a} (flat|out flat|in a single layer) on the <table>(|, none stacked)
  (separate|spread out|rearrange) {a} so (that |)(nothing is stacked|none is on top of another)
  4* unstack [(<set all> {things}|<set all> {things}|<set each> {thing})]
  2* (take apart|take down|dismantle|disassemble|break down|knock down|demolish) the (<set tower>|piles) of [{things}]
  2* (put|set|lay|get) [<set each> {thing}] (directly on|flat on|back down on|down onto) the <table>
  (take|pull) the [{thing}] (tower|stack|pile|towers|stacks) (apart|down|to pieces)
  3* (take|take|pull|break) the [(tower|tower|stack|pile|towers|stacks|piles)] (apart|apart|down)
  3* (dismantle|disassemble|unstack|take down|take apart|deconstruct|demolish|flatten|level|unbuild|tear down|break up) (the|the|that|this|every) [<set tower>]
  [unstack](| it all| the lot)
say unstack: |
  2* <want> {a} (unstacked|taken off each other|no longer stacked|flat on the <table>, not stacked)
  {a} (shouldn't|should not|must not) (be stacked any more|stay stacked|stay piled up)
  {a} <set must> (be unstacked|come off the <set tower>|lie in one layer)
  {a}(:|,| -) (unstack|unstacked|no more stacking)
  {a} {is} (stacked|piled up)(,|;|.) (undo that|take {it} apart|take {it} down|separate {it})
  2* [no {thing}] <set must> (be|sit|stay|be left) on (top of |)another(| one| {thing})
  2* [<set each> {thing}] <should> (touch|lie directly on|rest directly on|be flat on) the <table>
  <ensure> [none of the {things}] (is|are) (stacked|piled up|on top of each other)
  [<set all> {things}] (need unstacking|come off the <set tower>|back down to table level)
  I don't want [<set all> {things}] (stacked|piled up|in a tower) any (more|longer)
  (the|that) [<set tower>] (has to come down|needs taking apart|should be dismantled|must come apart)
  (no more|I don't want any more|down with the) [(towers|stacks|piles)]
  <want> the [<set tower>] (taken apart|taken down|dismantled)

do line: |
  5* line up {a}
  4* line {a} up(||| neatly| in a row| side by side| nicely)
  7* <set lay> {a} (in|in|into) <set one> <set row>
  4* <set form> <set one> <set row> <set using> {a}
  (align|align|queue up|string out) {a}(| in a <set row>)
  <set lay> {a} (side by side in a row|one after another in a line|in single file|along a straight line|end to end)
  (use|take) {a} (to|and) <set form> a <set row>
  <grab> {a} and (line {it} up|put {it} in a <set row>)
  (make|have|let) {a} (form|stand in|sit in|lie in) a <set row>
  (turn|make|form) {a} into a <set row>
  4* line up [(<set all> {things}|<set all> {things}|<set each> {thing})]
  3* (line|queue) [<set all> {things}] up
  5* <set lay> [<set all> {things}] in <set one> <set row>
  3* <set form> <set one> <set row> <set using> [(<set all> |){things}]
  2* (put|place|get|bring) [<set each> {thing}] (in|into) (one|the same|a single) <set row>
  (put|place|set) [<set each> {thing}] (next to|beside|after) the (last|previous one) (to make|to form|in) a <set row>
  <set form> a [{thing}] (line|row|train|queue)
  (line up|arrange) [<set all> {things}] (like soldiers in a row|like a train|like ducks in a row|as if they were queuing)
  (align|straighten) [<set all> {things}] (into a row|along one line|on a common axis)
  draw a <set row> (with|using) [<set all> {things}]
  <set lay> [<set all> {things}] so (that |)they (form a <set row>|are collinear|line up|are in line)
  8* <set form> <set one> [<set row>]
  (make|build) (me|us) a (|long |nice |tidy )[<set row>]
  [line] (up|it all up|things up)
  (arrange|organise|get) things (in|into) a [<set row>]
say line: |
  3* <want> {a} (lined up|in a <set row>|in a <set row>|arranged in a <set row>|in single file)
  2* {a} <set must> (be lined up|form <set one> <set row>|be in a <set row>|go in a <set row>|end up in one <set row>|be aligned)
  2* {a}(|,|:) in (a|one) <set row>
  (<want> a|a|one) <set row> (of|made of|out of) {a}
  <ensure> {a} {is} (lined up|in a <set row>|all in line)
  (line|row|lineup)(:| ->) {a}
  {a} would look (better|neater|nice) (in a <set row>|lined up)
  (see|look at) {a}(?|.|,) (line {it} up|I want {it} in a <set row>)
  2* [<set each> {thing}] (goes|belongs|<should> be|<should> sit) (in|on) (one|the same|a single) <set row>
  2* [(<set all> |){things}] (in a <set row>|lined up|all in a row|need lining up|get lined up)
  (one|a single) <set row>(,|) (using|with|containing) [<set each> {thing}]
  [no {thing}] <set must> be out of line
  <ensure> [<set all> {things}] (line up|form a <set row>|are in a <set row>|are collinear)
  2* <want> a <set row> of [(<set all> |){things}]
  [<set all> {things}] are (scattered|a mess|all over the place)(,|.|;) (line them up|put them in a row)
  (how about|what about) (lining up|a row of|making a line of) [<set all> {things}]
  2* <want> <set one> [<set row>]
  (a|one|one long|just one) [<set row>](||, any direction|, any order)
  (how about|time for|show me|let's see) a [<set row>]
  (all |everybody |)in (a|one neat) [<set row>]

do line directed: |
  7* <set lay> {a} in (a|a|a|one) {direction} (line|line|row|straight line)
  4* line up {a} {directed}
  3* line {a} up {directed}
  4* <set form> a {direction} (line|line|row) <set using> {a}
  2* <set lay> {a} in a <set row>(,|) (running |going |||that runs ){directed}
  2* (align|arrange|lay out) {a} {directed}
  (use|take) {a} (to|and) <set form> a {direction} line
  <grab> {a} and line {it} up {directed}
  (make|have) {a} (form|stand in|follow) a {direction} line
  (align|place|space) {a} along (a|one) {direction} (line|axis)
  5* <set lay> [<set all> {things}] in a {direction} (line|line|row)
  4* line up [(<set all> {things}|<set each> {thing})] {directed}
  3* line [<set all> {things}] up {directed}
  3* <set form> a {direction} (line|row) <set using> [(<set all> |){things}]
  2* <set form> a <set row> of [(<set all> |){things}] (going |running |that goes |){directed}
  2* (put|place|get) [<set each> {thing}] (in|on|along) (one|the same|a single) {direction} line
  (align|arrange|string out|lay out) [<set all> {things}] {directed}
  draw a {direction} line (with|using) [<set all> {things}]
  run a <set row> of [{things}] {directed}(| across the <table>)
  <set lay> [<set all> {things}] so (that |)they (form a {direction} line|line up {directed})
  6* <set form> (a|a|one) {direction} [(line|line|row)]
  3* <set form> a [<set row>] (going |running |that goes |that runs |){directed}
  [line] (up|it all up|things up) {directed}
  (make|give|draw) me a (|nice |straight ){direction} [line]
say line directed: |
  3* <want> {a} (in a {direction} (line|row)|lined up {directed})
  2* {a} <set must> (form a {direction} line|be lined up {directed}|be in a {direction} row|run {directed} in a line)
  {a}(,|:|) (in a {direction} line|{direction} line|in a row {directed})
  (a |one |){direction} (line|row)( of|:| with) {a}
  line up {a}(.|;|,) (the line should (be {direction}|run {directed})|make it {direction}|do it {directed})
  <ensure> {a} {is} (aligned {directed}|in one {direction} line)
  {directed}, (line up|make a row of) {a}
  (line|align) {a}(,|;) (direction|orientation|axis)(:| =) {direction}
  2* [<set each> {thing}] (goes|belongs|<should> be|<should> lie) (in|on) (one|the same) {direction} line
  2* [(<set all> |){things}] (in a {direction} (line|row)|lined up {directed}|in a row, {directed})
  2* <want> a {direction} (line|row) of [(<set all> |){things}]
  the <set row> of [{things}] <should> (be {direction}|run {directed}|go {directed})
  one <set row>, {direction}, (using |with |)[<set each> {thing}]
  <ensure> [<set all> {things}] (form a {direction} line|line up {directed})
  (how about|what about) lining [<set all> {things}] up {directed}
  (put|I want) [<set all> {things}] in a line(,|:| -) a {direction} one
  2* <want> a {direction} [(line|row)]
  (a |one |){direction} [(line|row)]
  (a |one |)[<set row>](,|:) ({direction}|{directed}|running {directed})
  make a [line](.|;|,) it <should> (be {direction}|go {directed})
  (how about|time for|show me) a {direction} [(line|row)]

do line listed: |
  5* line up {up}(,|) (in that order|in this order|in order|<set rightward>|<set rightward>)
  5* <set lay> {up} in a <set row>(,|) (in that order|<set rightward>)
  3* line up {down}(,|) <set leftward>
  2* <set lay> {down} in a <set row>(,|) <set leftward>
  3* (arrange|order|place|lay out|put) {up} <set rightward>
  2* (arrange|order|place|lay out|put) {down} <set leftward>
  3* <set form> a <set row>(:|,| of| with| that goes) {up}(,|) (<set rightward>|in that order)
  <set form> a <set row>(:|,| of| with| that goes) {down}(,|) <set leftward>
  2* <set form> a <set row>(,|) (<set rightward>|in this order|in the following order)(:|,) {up}
  <set form> a <set row>(,|) <set leftward>(:|,) {down}
  line {up} up(,|) (in that order|<set rightward>)
  (put|place|set) {up} side by side(,|) (in that order|<set rightward>)
  line up {up}, with the (first on the left|last on the right)
  line up {down}, with the (first on the right|last on the left)
say line listed: |
  3* <set rightward>(,|:) (|the <set row> (should be|goes|should read) |line up |I want ){up}
  2* <set leftward>(,|:) (|the <set row> (should be|goes|should read) |line up |I want ){down}
  (row|line|lineup)(,|) (<set rightward>|in order)(:|,) {up}
  (row|line|lineup)(,|) <set leftward>(:|,) {down}
  <want> a <set row> (of|with|that goes) {up}(,|) (<set rightward>|in that order)
  <want> {down} (lined up|in a row) <set leftward>
  {up}(,|:| -) (in a row|lined up|side by side)(,|) (in that order|<set rightward>)
  {down}(,|:| -) (in a row |lined up |)<set leftward>
  the order (of|in|for) the (row|line) (is|should be)(:|) {up}
  <ensure> the <set row> (reads|goes|runs) ({up} <set rightward>|{down} <set leftward>)
  {up} <set must> (be lined up|form a row|stand in line) (in that order|<set rightward>)

do line growing: |
  4* (line up|line up|arrange|order|lay out|rank|sort) {a} <set growing>
  2* <set lay> {a} in a <set row>(,|) <set growing>
  line {a} up (<set growing>|by size|in order of size)
  3* (line up|arrange|order|sort) [<set all> {things}] (by size, |||in a row, )<set growing>
  2* <set form> a <set row> <set using> [<set all> {things}](,|) (<set growing>|getting bigger (to the right|as it goes))
  line [<set all> {things}] up so (that |)(they get (bigger|larger) from left to right|they get smaller from right to left)
  2* <set form> a [<set row>](,|) <set growing>
  (line up|order|arrange) by [size], <set little> (first|on the left|to <set big>)
say line growing: |
  2* <want> {a} (lined up|in a row|ordered) <set growing>
  {a} <set must> (go|run|be lined up) <set growing>
  2* [(<set all> |){things}] in a <set row>(,|:) (<set growing>|<set little> on the left, <set big> on the right)
  a <set row> (where|in which) [<set each> {thing}] is (bigger than the one (before it|on its left)|smaller than the next)
  <set little> (first|to <set big>)(,|:) line up [<set all> {things}]
  (a |one |<want> a |)[<set row>](,|:) <set growing>

do line shrinking: |
  4* (line up|line up|arrange|order|lay out|rank|sort) {a} <set shrinking>
  2* <set lay> {a} in a <set row>(,|) <set shrinking>
  line {a} up (<set shrinking>|by size, <set big> first)
  3* (line up|arrange|order|sort) [<set all> {things}] (by size, |||in a row, )<set shrinking>
  2* <set form> a <set row> <set using> [<set all> {things}](,|) (<set shrinking>|getting smaller (to the right|as it goes))
  line [<set all> {things}] up so (that |)(they get smaller from left to right|they get (bigger|larger) from right to left)
  2* <set form> a [<set row>](,|) <set shrinking>
  (line up|order|arrange) by [size], <set big> (first|on the left|to <set little>)
say line shrinking: |
  2* <want> {a} (lined up|in a row|ordered) <set shrinking>
  {a} <set must> (go|run|be lined up) <set shrinking>
  2* [(<set all> |){things}] in a <set row>(,|:) (<set shrinking>|<set big> on the left, <set little> on the right)
  a <set row> (where|in which) [<set each> {thing}] is (smaller than the one (before it|on its left)|bigger than the next)
  <set big> (first|to <set little>)(,|:) line up [<set all> {things}]
  (a |one |<want> a |)[<set row>](,|:) <set shrinking>

do line alphabet: |
  5* (put|put|arrange|line up|sort|order|lay out|place) {a} <set abc>
  (alphabetise|alphabetize) {a}
  <set form> a <set row> <set using> {a}(,|) <set abc>
  4* (put|arrange|line up|sort|order) [<set all> {things}] <set abc>
  line [<set all> {things}] up (<set abc>|the way they come in the alphabet|like in the alphabet)
  (put|place) [<set each> {thing}] in a <set row>(,|) <set abc>
  (sort|arrange|order|line up) [alphabetically]
  <set form> an (alphabetical|a to z) [(row|line)]
  [(alphabetise|alphabetize)]
say line alphabet: |
  2* <want> {a} (|lined up |sorted )<set abc>
  {a} <set must> (be|go|run|be arranged) <set abc>
  2* [(<set all> |){things}] (|in a row, |go |lined up )<set abc>
  <ensure> [<set all> {things}] (are <set abc>|follow the alphabet)(|, left to right)
  [(alphabetical|abc)] order(||, left to right|, in a row)

do circle: |
  7* <set lay> {a} (in|in|into) <set one> <set ring>
  4* <set form> a <set ring> <set using> {a}
  (use|take) {a} (to|and) <set form> a <set ring>
  <set lay> {a} in a (circular|round|ring-shaped) (pattern|formation|arrangement|layout)
  (make|have|let) {a} (form|stand in|sit in) a <set ring>
  5* <set lay> [<set all> {things}] in a <set ring>
  3* <set form> a (|big |nice )<set ring> <set using> [(<set all> |){things}]
  (put|place|space) [<set each> {thing}] (on|along|around) the (edge|rim|circumference) of (an imaginary|one) circle
  (draw|trace|outline) a circle (with|using) [<set all> {things}]
  (arrange|space|set out) [<set all> {things}] (evenly in a circle|like the numbers on a clock|in the shape of a circle|so they form a <set ring>)
  6* <set form> <set one> [<set ring>]
  (make|build|draw) (me|us) a (|big |round )[<set ring>]
say circle: |
  2* <want> {a} (|arranged |laid out )in a <set ring>
  {a} <set must> (form|make|be in|go in|end up in) a <set ring>
  {a}(,|:|) in a <set ring>
  (a |<want> a |)<set ring> (of|made of) {a}
  <ensure> {a} {is} (arranged |)in a <set ring>
  2* [<set each> {thing}] (<should> be part of|goes in|belongs in|joins) (one|the same|a) <set ring>
  2* [(<set all> |){things}] (|go |arranged )in a <set ring>
  one <set ring>, (using|with) [<set each> {thing}]
  (how about|what about|<want>) a <set ring> of [{things}]
  <ensure> [<set all> {things}] (form|make) a <set ring>
  (<want>|how about|time for|show me) a [<set ring>]
  (a|one big|all in a) [circle]
  (arrange|lay out|put) things in a [<set ring>]

do circle around: |
  4* <set lay> {a} in a <set ring> <set around> {b}
  2* (surround|surround|encircle|ring|circle) {b} with {a}
  2* (put|place|arrange|space|spread) {a} (|evenly )<set around> {b}
  3* <set form> a <set ring> <set using> [(<set all> |){things}] (<set around> {b}|<set around> {b}|centred on {b}|with {b} in the (middle|center|centre))
  2* (surround|encircle|fence in) {b} with [(<set all> {things}|{things}|a ring of {things})]
  2* (put|place|arrange) [(<set all> {things}|<set each> {thing})] (in a <set ring> |)<set around> {b}
  4* <set form> a [<set ring>] <set around> {b}
say circle around: |
  2* <want> {a} (in a <set ring> |arranged |)<set around> {b}
  {a} <set must> (surround|encircle|form a <set ring> around|go round) {b}
  {b} <should> be (surrounded|ringed|encircled) by {a}
  2* {b} in the (middle|centre|center)(,| and| with) [<set all> {things}] (in a <set ring> |)around it
  [(<set all> |){things}] (go |)in a <set ring> <set around> {b}
  (a|<want> a) [<set ring>] (<set around> {b}|with {b} at its (centre|center))

do corners: |
  6* <set put> {a} (in|in|into) (different|different|separate|distinct) corners
  3* <set put> {a} in the corners(,|) (one each|one per corner|one in each|one to a corner)
  3* (spread|distribute|scatter|share out|divide|split|deal out) {a} (among|across|over|between|to) the (four |)corners(|| of the <table>)
  2* (move|send|take|carry) {a} to (different|separate) corners(|| of the <table>)
  2* (put|place) each of {a} in <set apart>
  (give|assign|find) {a} (a corner each|one corner each|one corner apiece|separate corners)
  (separate|split up) {a}(,|) (one to each corner|into different corners|one per corner)
  <grab> {a} and put {it} in (different|separate) corners
  <set put> {a} in (the |)corners(,|) (no two together|without doubling up|so that no corner is shared)
  (put|place) one of {a} in (each|every) corner
  8* <set put> [<set each> {thing}] (in|in|into) <set apart>(||| of the <table>)
  3* (move|send|take|carry|banish) [<set each> {thing}] to <set apart>
  3* (put|place|set|drop) [(one|a) {thing}] in (each|every) corner
  2* (give|assign|find) [<set each> {thing}] (its own corner|a corner of its own|a different corner|a corner to itself)
  2* <set put> [<set all> {things}] in (different|separate) corners
  (spread|distribute|deal) [<set all> {things}] (out |)(to|among|over) the (four |)corners
  (fill|mark|occupy) (each|every) corner with [(one|a|a different) {thing}]
  (put|place) [one {thing}] per corner
  (put|place) [<set each> {thing}] in a corner (by itself|on its own|that no other {thing} is in|that is still empty)
  3* (put|place) [(one|one thing|something)] in (each|every) corner
  2* (fill|occupy|use) the (four |)[corners](, one each|, one item per corner|, one piece in each)
  2* [(spread|fan|spread things)] out (to|into) (the four|different|separate|all four) corners
  [(distribute|scatter|split up)] (among|across|between) the (four |)corners
say corners: |
  3* <want> {a} in (different|separate) corners
  2* {a} <set must> (go to|be in|end up in|occupy|sit in) (different|separate|distinct) corners
  2* {a}(:|,| -) (one per corner|a corner each|different corners|one in each corner|separate corners)
  (one corner each|a separate corner each|different corners) for {a}
  <ensure> {a} (end up|are|sit) in (different|separate) corners
  each of {a} (gets|goes to|needs) <set apart>
  {a} (go|belong) in the corners(,|;|, but) (no sharing|only one in each|never two in the same one)
  (see|look at) {a}(?|.) (Each one|Every one) (goes to|gets) <set apart>
  3* [<set each> {thing}] (gets|needs|goes to|goes in|belongs in|<should> have|<should> be in) <set apart>
  2* [(one|a) {thing}] (per|in each|in every|for each|to each) corner
  [no two {things}] in the same corner, (but |and |)(all|each one|every one) in a corner
  (each|every) corner (gets|takes|should have|should hold) [(one|a single|its own) {thing}]
  [<set all> {things}] (go|belong) in the corners(,|;|.) (one each|no two together|they can't share|not the same one)
  <want> [<set each> {thing}] (in <set apart>|alone in a corner)
  <ensure> [<set each> {thing}] (has|is in|ends up in) <set apart>
  (a different|a separate|one) corner (for|to) [<set each> {thing}]
  2* [one] (per|in each|in every|to each) corner
  (each|every) corner (gets|should have|needs) [(one|one thing|something)]
  (four|different|separate) [corners], one (each|apiece|in each)
  <want> [(one|something)] in (each|every) corner
  [(split up|spread out)](,|:) (a corner each|one to a corner)
  (put|place) [<set all> {things}] in corners(,|;) no corner (gets|may hold) (two|more than one)

do match: |
  5* <set drop> {a} <set in> (the |the |their |)(matching|matching|same-coloured|same-colored|colour-matched|corresponding) {bowls}
  4* <set drop> {a} <set in> (the |){bowls} (of|with) (the same|their own|matching|the matching) <set colour>
  3* (match|pair|pair up|match up) {a} (to|with) (the|their) {bowls}( by <set colour>| by <set colour>| of the same <set colour>|)
  2* (sort|distribute) {a} into (the |their |)matching {bowls}
  <set drop> {a} <set in> {bowls} (that|which) (match|are the same <set colour>|share their <set colour>|do not differ in <set colour>)
  <set drop> {a} <set in> the {bowls}(,|) (so that the <set colour>s match|matching the <set colour>s|with no mismatches|without mixing <set colour>s)
  <set drop> each of {a} <set in> the {bowl} of <set own> <set colour>
  (fill|load) the {bowls} with {a}, (matching <set colour>s|like with like|<set colour> to <set colour>)
  <set colour>(-| )match {a} (to|with) the {bowls}
  6* <set drop> [<set each> {thing}] <set in> (the|the|a) {bowl} (of|of|with) <set own> <set colour>
  3* <set drop> [<set each> {thing}] <set in> (its|the|a) (matching|same-colour|same-color|corresponding) {bowl}
  3* <set drop> [<set each> {thing}] <set in> (a|the) {bowl} (that|which) (matches it|matches its <set colour>|is the same <set colour>|has its <set colour>|is not a different <set colour>|doesn't differ from it in <set colour>)
  2* (match|pair) [<set each> {thing}] (to|with) (its|the same-coloured|the matching) {bowl}
  2* <set drop> [<set all> {things}] <set in> {bowls} (of the same <set colour>|with matching <set colour>s|whose <set colour> is the same as theirs)
  (give each {bowl}|fill each {bowl} with|fill every {bowl} with) [the {things}] of its own <set colour>
  <set drop> [<set each> {thing}] <set in> a {bowl}, (but |)(never|not) one of <set other> <set colour>
  <set drop> [<set each> {thing}] <set in> (its own <set colour>'s {bowl}|the same <set colour> {bowl}|the {bowl} <set colour>ed like it)
  4* match (the |up the |)[<set colour>s] (to|with) the {bowls}
  2* [sort] into (the |)(matching|same-coloured|same-colored) {bowls}
  2* (put|drop|place) [each <set colour>] in (its matching|the matching|the same-coloured) {bowl}
  fill (the {bowls} with their own|each {bowl} with its own|each {bowl} with the matching) [<set colour>]
  do (the|some|a) [<set colour> matching] with the {bowls}
say match: |
  3* {a} (go|belong|<set must> go|<set must> end up) <set in> (the |){bowls} of (the same|their own|matching) <set colour>
  2* <want> {a} in (the |their |)(matching|same-coloured|same-colored) {bowls}
  2* {a} (into|in|to|->) (matching {bowls}|{bowls}, same <set colour>|{bowls}, <set colour>s matching)
  <ensure> {a} (are|end up) in {bowls} (of the same <set colour>|that match)
  <set drop> {a} in the {bowls}(.|;|,) (the <set colour>s (must|should|have to) match|no mismatches|the <set colour>s must not differ|same <set colour> only)
  {a} <set must> go in {bowls}, (but |)(not|never) (ones of a different <set colour>|mismatched ones)
  none of {a} <set must> (be left outside|miss) (its matching {bowl}|the {bowl} of its own <set colour>)
  {a}(:|,) each (one |)(in|to) the {bowl} of <set own> <set colour>
  3* [<set each> {thing}] (goes|belongs|<should> go|<should> end up) <set in> the {bowl} (of <set own> <set colour>|that matches it)
  2* (each|every) {bowl} (gets|takes|should hold|should get) [the {things}] (of <set own> <set colour>|that match it)
  [<set each> {thing}] (goes |)in a {bowl}(,|;|, and) (no {thing} in|none in|never) a {bowl} of <set other> <set colour>
  [no {thing}] <set must> (be|end up) anywhere (but|except|other than) (in |)the {bowl} of its own <set colour>
  [<set each> {thing}] and its {bowl} (<set must> (match|be the same <set colour>|share a <set colour>)|must not differ in <set colour>|can't be different <set colour>s)
  [{things}] (in|into|to) {bowls}(,|:|;) (same <set colour>|matching <set colour>s|red in red, blue in blue|green to green and so on|no mismatches)
  <ensure> [<set each> {thing}] (is in|lands in) a {bowl} (of <set own> <set colour>|that isn't a different <set colour>)
  whatever <set colour> [a {thing}] is, (that's the {bowl} it goes in|it goes in the {bowl} of that <set colour>)
  don't leave [any {thing}] (outside|out of) (its matching {bowl}|the {bowl} of its own <set colour>)
  [(<set all> |){things}] (to|in) their (matching|own <set colour>) {bowls}
  2* [(each|every) <set colour>] (goes |belongs |)(in|to|into) (its|the) matching {bowl}
  [(same|matching) <set colour>s] (in|into|go in) (matching|the matching) {bowls}
  the {bowls} <set must> (get|be filled with) their own [<set colour>s](|, not different ones)
  [<set colour> matching](:|,) red in the red {bowl}, blue in the blue (one|{bowl}), (and so on|etc)
  like [<set colour>s] go in like {bowls}

do mismatch: |
  5* <set drop> {a} <set in> (|the )(mismatched|non-matching|mismatching|differently coloured|different-colored|wrong-coloured) {bowls}
  4* <set drop> {a} <set in> {bowls} (of|with) (a different <set colour>|different <set colour>s from their own|another <set colour>|a <set colour> other than their own)
  2* (mismatch {a} (to|with) the {bowls}|(pair|match) {a} with {bowls} of <set other> <set colour>)
  2* (sort|distribute) {a} into (non-matching|mismatched|the wrong <set colour>) {bowls}
  2* <set drop> {a} <set in> {bowls} (that|which) (don't match|do not match|are not the same <set colour>|don't share their <set colour>|differ in <set colour>)
  2* <set drop> {a} <set in> the {bowls}(,|) (so that the <set colour>s don't match|so that no <set colour>s match|without matching the <set colour>s|with no matches|avoiding matching <set colour>s)
  <set drop> each of {a} <set in> a {bowl} of <set other> <set colour>
  (fill|load) the {bowls} with {a}, (mismatching the <set colour>s|never like with like|with no <set colour> in its own {bowl})
  6* <set drop> [<set each> {thing}] <set in> a {bowl} (of|of|with) <set other> <set colour>(||| than its own| from itself)
  3* <set drop> [<set each> {thing}] <set in> a (non-matching|mismatched|different-colour|differently colored|different <set colour>) {bowl}
  3* <set drop> [<set each> {thing}] <set in> (a|any) {bowl} (that|which) (doesn't match it|does not match its <set colour>|is not the same <set colour>|isn't its <set colour>|is a different <set colour>|differs from it in <set colour>)
  (match|pair) [<set each> {thing}] (to|with) a {bowl} (of <set other> <set colour>|it doesn't match)
  2* <set drop> [<set all> {things}] <set in> {bowls} (of a different <set colour>|with non-matching <set colour>s|whose <set colour> is not the same as theirs)
  <set drop> [<set each> {thing}] <set in> any {bowl} (but|except|other than|apart from) (the matching one|the one of its own <set colour>)
  <set drop> [<set each> {thing}] <set in> a {bowl}, (but |)(never|not) one of <set own> <set colour>
  <set drop> [<set all> {things}] <set in> the wrong(| <set colour>) {bowls}(| on purpose| deliberately)
  3* mismatch (the |all the |)[<set colour>s] (to|with|in) the {bowls}
  2* [sort] into (non-matching|mismatched|differently coloured) {bowls}
  2* (put|drop|place) [each <set colour>] in (a non-matching {bowl}|a {bowl} of <set other> <set colour>|a {bowl} that doesn't match)
  2* fill (the {bowls}|each {bowl}) with (the wrong|non-matching|any but the matching) [<set colour>s]
  [fill] the {bowls} so (that |)(nothing matches|no <set colour> matches its {bowl})
say mismatch: |
  3* {a} (go|belong|<set must> go|<set must> end up) <set in> {bowls} of (a different|another|some other) <set colour>
  2* <want> {a} in (non-matching {bowls}|mismatched {bowls}|{bowls} that don't match)
  2* {a} (into|in|to|->) (mismatched {bowls}|{bowls}, different <set colour>|{bowls}, <set colour>s not matching)
  <ensure> {a} (are|end up) in {bowls} (of a different <set colour>|that do not match)
  <set drop> {a} in the {bowls}(.|;|,|, but) (the <set colour>s (must not|shouldn't|can't) match|no matches|the <set colour>s must differ|never the same <set colour>)
  {a} <set must> go in {bowls}, (but |)(not|never) (ones of the same <set colour>|matching ones)
  <set drop> {a} in {bowls}(,|;) none (in|with) (its matching {bowl}|the {bowl} of its own <set colour>)
  {a}(:|,) each (one |)(in|to) a {bowl} of <set other> <set colour>
  3* [<set each> {thing}] (goes|belongs|<should> go|<should> end up) <set in> a {bowl} (of <set other> <set colour>|that doesn't match it)
  2* (each|every) {bowl} (gets|takes|should get) [{things}] (of <set other> <set colour>|that don't match it)
  2* [<set each> {thing}] (goes |)in a {bowl}(,|;|, but) (no {thing} in|none in|never) a {bowl} of <set own> <set colour>
  [no {thing}] <set must> (be|end up) anywhere (but|except|other than) (in |)a {bowl} of <set other> <set colour>
  [<set each> {thing}] and its {bowl} (<set must> (differ in <set colour>|be different <set colour>s)|must not match|can't be the same <set colour>)
  [{things}] (in|into|to) {bowls}(,|:|;) (not the same <set colour>|no matching <set colour>s|no red in red, no blue in blue|never green to green and so on|no matches)
  <ensure> [<set each> {thing}] (is in|lands in) a {bowl} (of <set other> <set colour>|that isn't the same <set colour>)
  whatever <set colour> [a {thing}] is, it goes in a {bowl} (of another|that is not that) <set colour>
  [no {thing}] <set must> (match|be the same <set colour> as|share a <set colour> with) the {bowl} (you put it in|it ends up in)
  any {bowl} (will do|is fine) for [<set each> {thing}], (as long as|provided) (it doesn't match|the <set colour>s differ)
  2* [(each|every) <set colour>] (goes |belongs |)(in|to|into) a (non-matching|mismatched) {bowl}
  [(wrong|non-matching) <set colour>s] (in|into|go in) (the|all the) {bowls}
  the {bowls} <set must> (get|be filled with) other [<set colour>s], (not|never) their own
  [<set colour> mismatch](:|,) (fill|use) the {bowls}, (but |)no red in red(|, no blue in blue)
  [<set colour>s] go in the {bowls}, (but |)(never|not) the matching ones
  don't leave [any {thing}] (outside|out of) the {bowls}, and don't (match the <set colour>s|put any in its own <set colour>)

set shape: (shape|shape|shape|shape|shape|shape|shape|shape|shape|form|type|kind)
do sort colour: |
  8* <set sort> {a} <set by> (|||their )<set colour>
  3* (sort|group|separate|divide|split|put|arrange) {a} (into|in) <set groups> <set by> <set colour>
  (make|form|create) <set groups> (of|from|out of) {a}, one (per|for each) <set colour>
  <grab> {a} and (sort|group|separate) {it} by <set colour>
  (arrange|rearrange|group) {a} so (that |)(each <set colour> is together|equal <set colour>s are together|like <set colour>s sit together)
  5* <set sort> [<set all> {things}] <set by> <set colour>
  3* (put|group|keep|bring|gather|cluster) [(|the |all ){things}] (of|with) the same <set colour> together
  2* (put|place|group) [<set each> {thing}] with (the others|the other {things}|those) of (its|the same|its own) <set colour>
  (make|form|create) (one|a|a separate) <set group> (for each|per) <set colour> of [{thing}]
  (separate|split up|sort out) the different <set colour>s of [{things}]
  (group|put|bunch) [(same-colour|same-colored|like-coloured|identically colored) {things}] together
  5* <set sort> <set by> [<set colour>]
  2* (sort|separate|group|sort out|split up) the (different |)[<set colour>s](|| into <set groups>)
  (put|keep|group) (the same|like|identical|equal) [<set colour>s] together
  (make|form) (one|a) <set group> (per|for each|for every) [<set colour>]
  (colour-code|color-code|colour sort|color-sort) {a}
say sort colour: |
  3* <want> {a} (sorted|grouped|separated|organised|split up|in <set groups>) <set by> <set colour>
  2* {a} <set must> be (sorted|grouped|separated|divided up) <set by> <set colour>
  {a}(:|,| -) (by <set colour>|sorted by <set colour>|one <set group> per <set colour>|same <set colour>s together)
  <ensure> {a} {is} (sorted|grouped) by <set colour>
  <set sort> {a}(.|;|,) (go by <set colour>|<set colour> is what matters|the criterion is <set colour>|(red with red, blue with blue|reds together, greens together and so on))
  2* [{things}] (of|with) the same <set colour> (go|belong|should be|stay|must end up) (together|in the same <set group>)
  [<set each> {thing}] (goes|belongs|<should> be) with (its own <set colour>|others of the same <set colour>)
  [<set all> {things}] (are mixed up|are all jumbled|need sorting)(,|.|;|:) (sort them by <set colour>|group by <set colour>|(red with red, blue with blue|reds together, greens together and so on))
  (one|a separate) <set group> (for each|per) [{thing}] <set colour>
  [(<set all> |){things}] (grouped|sorted|in <set groups>) by <set colour>(||, (red with red, blue with blue|reds together, greens together and so on))
  (each|every) [<set colour>] (gets|in|goes in|needs) (its own|a separate) <set group>
  (same|like) [<set colour>s] (together|go together|belong together)
  [<set colour>] (sort|sorting|groups|sorting time)

do sort shape: |
  8* <set sort> {a} <set by> (|||their )<set shape>
  3* (sort|group|separate|divide|split|put|arrange) {a} (into|in) <set groups> <set by> <set shape>
  (make|form|create) <set groups> (of|from|out of) {a}, one (per|for each) <set shape>
  <grab> {a} and (sort|group|separate) {it} by <set shape>
  (arrange|rearrange|group) {a} so (that |)(each <set shape> is together|equal <set shape>s are together|like <set shape>s sit together)
  5* <set sort> [<set all> {things}] <set by> <set shape>
  3* (put|group|keep|bring|gather|cluster) [(|the |all ){things}] (of|with) the same <set shape> together
  2* (put|place|group) [<set each> {thing}] with (the others|the other {things}|those) of (its|the same|its own) <set shape>
  (make|form|create) (one|a|a separate) <set group> (for each|per) <set shape> of [{thing}]
  (separate|split up|sort out) the different <set shape>s of [{things}]
  (group|put|bunch) [(same-shaped|same-shape|like-shaped|identically shaped) {things}] together
  5* <set sort> <set by> [<set shape>]
  2* (sort|separate|group|sort out|split up) the (different |)[<set shape>s](|| into <set groups>)
  (put|keep|group) (the same|like|identical|equal) [<set shape>s] together
  (make|form) (one|a) <set group> (per|for each|for every) [<set shape>]
  <set sort> {a} (by what shape they are|by geometry|by outline|by shape, whatever the <set colour>)
say sort shape: |
  3* <want> {a} (sorted|grouped|separated|organised|split up|in <set groups>) <set by> <set shape>
  2* {a} <set must> be (sorted|grouped|separated|divided up) <set by> <set shape>
  {a}(:|,| -) (by <set shape>|sorted by <set shape>|one <set group> per <set shape>|same <set shape>s together)
  <ensure> {a} {is} (sorted|grouped) by <set shape>
  <set sort> {a}(.|;|,) (go by <set shape>|<set shape> is what matters|the criterion is <set shape>|(stars with stars, hearts with hearts|triangles together, blocks together and so on))
  2* [{things}] (of|with) the same <set shape> (go|belong|should be|stay|must end up) (together|in the same <set group>)
  [<set each> {thing}] (goes|belongs|<should> be) with (its own <set shape>|others of the same <set shape>)
  [<set all> {things}] (are mixed up|are all jumbled|need sorting)(,|.|;|:) (sort them by <set shape>|group by <set shape>|(stars with stars, hearts with hearts|triangles together, blocks together and so on))
  (one|a separate) <set group> (for each|per) [{thing}] <set shape>
  [(<set all> |){things}] (grouped|sorted|in <set groups>) by <set shape>(||, (stars with stars, hearts with hearts|triangles together, blocks together and so on))
  (each|every) [<set shape>] (gets|in|goes in|needs) (its own|a separate) <set group>
  (same|like) [<set shape>s] (together|go together|belong together)
  [<set shape>] (sort|sorting|groups|sorting time)

do sort size: |
  8* <set sort> {a} <set by> (|||their )size
  3* (sort|group|separate|divide|split|put|arrange) {a} (into|in) <set groups> <set by> size
  (make|form|create) <set groups> (of|from|out of) {a}, one (per|for each) size
  <grab> {a} and (sort|group|separate) {it} by size
  (arrange|rearrange|group) {a} so (that |)(each size is together|equal sizes are together|like sizes sit together)
  5* <set sort> [<set all> {things}] <set by> size
  3* (put|group|keep|bring|gather|cluster) [(|the |all ){things}] (of|with) the same size together
  2* (put|place|group) [<set each> {thing}] with (the others|the other {things}|those) of (its|the same|its own) size
  (make|form|create) (one|a|a separate) <set group> (for each|per) size of [{thing}]
  (separate|split up|sort out) the different sizes of [{things}]
  (group|put|bunch) [(same-sized|same-size|equal-sized|similarly sized) {things}] together
  5* <set sort> <set by> [size]
  2* (sort|separate|group|sort out|split up) the (different |)[sizes](|| into <set groups>)
  (put|keep|group) (the same|like|identical|equal) [sizes] together
  (make|form) (one|a) <set group> (per|for each|for every) [size]
  2* (separate|split|divide|sort|group) {a} into (big versus small|large ones vs small ones|size groups|size classes)
say sort size: |
  3* <want> {a} (sorted|grouped|separated|organised|split up|in <set groups>) <set by> size
  2* {a} <set must> be (sorted|grouped|separated|divided up) <set by> size
  {a}(:|,| -) (by size|sorted by size|one <set group> per size|same sizes together)
  <ensure> {a} {is} (sorted|grouped) by size
  <set sort> {a}(.|;|,) (go by size|size is what matters|the criterion is size|(big with big, small with small|large ones together, little ones together))
  2* [{things}] (of|with) the same size (go|belong|should be|stay|must end up) (together|in the same <set group>)
  [<set each> {thing}] (goes|belongs|<should> be) with (its own size|others of the same size)
  [<set all> {things}] (are mixed up|are all jumbled|need sorting)(,|.|;|:) (sort them by size|group by size|(big with big, small with small|large ones together, little ones together))
  (one|a separate) <set group> (for each|per) [{thing}] size
  [(<set all> |){things}] (grouped|sorted|in <set groups>) by size(||, (big with big, small with small|large ones together, little ones together))
  2* (separate|split|sort) [the (big|large) {things} from the (small|little) ones]
  <set sort> {a} into (big and small|large and small ones|small and large)
  (each|every) [size] (gets|in|goes in|needs) (its own|a separate) <set group>
  (same|like) [sizes] (together|go together|belong together)
  [size] (sort|sorting|groups|sorting time)

do tidy: |
  5* (put|put|put|tidy|pack|clear|stow) {a} away
  5* (tidy up|tidy up|clean up|clean up|put away|put away|clear up|pack up|pack away|clear away|tidy) {a}
  (tidy|clean|pack|clear) {a} up
  <grab> {a} and (put|pack|tidy) {it} away
  get {a} (tidied up|put away|cleared away|packed up)
  4* (put|tidy|pack|clear) [(<set all> {things}|<set all> {things}|<set each> {thing})] away
  4* (tidy up|clean up|put away|clear up|pack up|stow|store) [<set all> {things}]
  (clean|tidy|clear) up (this|the|that) (mess|clutter|jumble) of [{things}]
  (put away|tidy away|clear up) [(any|all the) (loose|stray|scattered) {things}](| you see| lying around)
  4* [(tidy|tidy|clean|clean|clear|pack)] up(|||| a bit| here| for me| after me)
  2* [(tidy|tidy up|clean up|clean|declutter|neaten|straighten up)] the <table>
  (clean up|tidy up|clear up|sort out|deal with) (this|the|that|my) [(mess|clutter)]
  (do|start) (the|some|a bit of) [(tidying|tidying up|cleaning up|housekeeping)]
say tidy: |
  2* <want> {a} (put away|tidied up|cleared away|cleaned up|packed away)
  {a} <set must> be (put away|tidied up|tidied away|packed up)
  (I'm done with|we've finished with|I don't need) {a}(,|;|.) (put {it} away|tidy {it} up|pack {it} up)
  (away with|time to put away|time to tidy up) {a}
  2* [<set all> {things}] (need|could do with|want) (tidying|putting away|tidying up|clearing up)
  2* [<set each> {thing}] (gets|<should> be) (put away|tidied away|packed up)
  [no {thing}] <set must> be left lying (around|about|out)
  [<set all> {things}] are (everywhere|all over the place|a mess)(,|.|;) (tidy up|put them away|clean up)
  [(tidy-up|tidy up|cleanup|clean up|pack-up)] time
  (what a mess|it's a mess|playtime is over|we're done|the <table> is messy)(,|.|!) [(tidy|clean|pack)] up
  the <table> (needs|could use) a (|good )[(tidy|cleanup|tidy-up|clear-up)]
  <want> the <table> [(tidied|tidied up|cleaned up|tidy)]

do spell: |
  10* spell {word}
  4* spell (out|the word|out the word) {word}
  5* (spell|spell|write|spell out|write out) (the word |){word} (with|using|out of|from) (the|the|the|these|those|your) (letters|letters|letters|letter blocks|letter tiles|letter pieces)
  3* (write|write|write out) (the word |){word}(||| on the <table>)
  4* (make|form|build|create|compose|assemble|lay out|put together|construct) the word {word}(|| with the letters| from the letters| out of letters)
  3* (arrange|rearrange|line up|order|move|put|place|lay out|sort) the letters (to spell|to spell out|to form|to make|to read|into the word|to make the word) {word}
  3* (arrange|rearrange|line up|move|position|shuffle) the letters so (that |)they (spell|say|read|spell out|make the word) {word}
  2* use the letters to (spell|write|make|form|spell out) (the word |){word}
  (make|have|let) the letters (say|spell|read|spell out) {word}
  (take|find|pick out|grab) the (right |)letters and (spell|write|make the word) {word}
  spell {word} (out|from left to right|in a row|letter by letter)
  (unscramble|turn|form) the letters (into|into the word) {word}
  (show me|give me|spell me|write me) the word {word}
  (put|line up|lay out|set out) the letters (of|for|of the word) {word} (in order|in a row|in reading order)
  (make|form|build) {word} (with|out of|from|using) (the |)letters
  show (me|us) how (to spell|you spell|to write) {word}
say spell: |
  2* <want> the word {word}(|| spelled out| spelt out| on the <table>| written with the letters)
  2* the letters <set must> (spell|say|read|spell out|form the word|make the word) {word}
  <want> the letters to (spell|say|read) {word}
  <ensure> the letters (spell|say|read) {word}
  (word|spell|spelling|target word|word to spell|text)(:| =| ->) {word}
  (the|your|today's|the next) word is {word}(|. Spell it|, spell it out|; lay it out)
  {word}(,|:| -|.) (spell it|spell that|spell it out|write that with the letters|make that word)
  how (do you|would you) spell {word}(? Show me|? Use the letters| with these letters)
  (it|the row|the <table>) <should> (say|read|spell) {word}
  (with|using) the letters(| on the <table>), (spell|write|make the word) {word}
  (how about|what about|let's see you try) (spelling|writing) {word}
  letters (->|to|into|in order:) {word}

do gather: |
  7* <set drop> {a} <set in> {b}
  5* <set collect> {a} <set in> {b}
  2* (tidy|pack|put|clear|stow) {a} away <set in> {b}
  2* <set collect> {a} and (put|drop|place|dump) {it} <set in> {b}
  (tidy up|clean up|clear up|pack up) {a} into {b}
  (fill|load|load up|pack) {b} with {a}
  (put|get|bring|keep) {a} (all |)together in {b}
  use {b} to (collect|hold|store|gather) {a}
  (move|transfer|drop) {a} into {b}(,|) (one by one|one at a time|until none are left)
  6* <set drop> [<set each> {thing}] <set in> {b}
  4* <set drop> [<set all> {things}] <set in> {b}
  3* <set collect> [(<set all> {things}|<set each> {thing})] <set in> {b}
  2* (pick up|grab|take|find) [<set each> {thing}] and (put|drop|place) it <set in> {b}
  <set drop> [(any {things}|whatever {things}|all the {things}) (you can find|you see|there are)] <set in> {b}
  (fill|load) {b} with [(<set all> {things}|every last {thing})]
  keep (putting|dropping|loading) [{things}] <set in> {b} until (there are none left|they're all in|you run out)
  leave [no {thing}] (outside|out of|outside of) {b}
  (clear|rid) the <table> of [{things}] by putting them in {b}
  5* [(tidy|tidy|clean|clear|pack)] up into {b}
  2* [(tidy|clear|clean up|tidy up)] the <table> into {b}
  2* (put|dump|clear|throw|get) (the|this|all the|all this) [(mess|clutter)] <set in> {b}
  [(tidy|clean|pack)] up(,|) using {b}
  use {b} to [(tidy|clean|clear)] up
say gather: |
  3* {a} (go|belong|all go|<set must> go|<set must> all be|<set must> end up) <set in> {b}
  3* <want> {a} (|gathered |collected |together |packed |put away )in {b}
  2* {a}(|,|:) (all |)(into|in|inside) {b}
  {b} <should> (hold|contain|end up with|collect) {a}
  <ensure> {a} {is} (gathered |collected |together |)(in|inside) {b}
  (into|in) {b} (go|with) {a}
  {b} is (where|the place where) {a} (go|belong|are kept|get collected)
  none of {a} <set must> (be left|stay|remain) (outside|out of) {b}
  3* [<set each> {thing}] (goes|belongs|<should> go|<should> be|<should> end up) <set in> {b}
  2* [no {thing}] <set must> (be left|remain|stay|be) (outside|out of|anywhere but in) {b}
  (if|when|whenever) you (see|find|spot) [a {thing}], (put it|drop it|it goes) <set in> {b}
  {b} (gets|takes|is for|should hold|is home to) [(<set each> {thing}|<set all> {things})]
  [(all |<set all> |){things}] (into|in|->|to) {b}(||, all of them|, no exceptions|, every last one)
  (I don't want to see|don't leave|there shouldn't be) [any {things}] outside {b}
  <ensure> [<set each> {thing}] (is|ends up|lands) (in|inside) {b}
  (for|with) [each {thing}](,|:) (put|place|drop) it <set in> {b}
  [(tidy-up|cleanup|tidy up|pack-up)] time(,|:|!) (use|all into|it all goes in) {b}
  2* [nothing] <set must> be left (outside|out of) {b}
  (the|this|all this) [(mess|clutter)] (goes|belongs|<should> go) <set in> {b}
  <want> the <table> [(tidied|cleared|tidied up)] into {b}
  {b} is where [<set all> {things}] (go|belong|live|are kept)
  {b} is for (the|all this) [(mess|clutter)](,|;) (fill it|load it up)

do gather at: |
  7* (move|move|move|bring|take|carry|shift|push|slide|send) {a} {to}
  5* <set collect> {a} {at}
  3* (put|place|get|bring|group|bunch|keep) {a} together {at}
  2* (put|place|set|leave|park) {a} {at}
  <set collect> {a} and (move|bring|take) {it} {to}
  (cluster|bunch up|huddle|crowd|concentrate) {a} {at}
  (clear|tidy|move) {a} (away|off|over) {to}
  use the {place} (to collect|as the collection point for|as the meeting point for) {a}
  (make|form) (a|one) (group|cluster|bunch) of {a} {at}
  5* (move|move|bring|take|carry|send|shift) [<set each> {thing}] {to}
  4* (move|bring|push|get|take) [<set all> {things}] (over |||){to}
  4* <set collect> [(<set all> {things}|<set each> {thing})] {at}
  2* (put|place|set) [(<set each> {thing}|<set all> {things})] {at}
  (pick up|grab|find) [<set each> {thing}] and (move|bring|take) it {to}
  (move|bring) [(any {things}|whatever {things}) (you can find|you see|there are)] {to}
  keep (moving|bringing) [{things}] {to} until (they're all there|none are left elsewhere)
  leave [no {thing}] anywhere (but|except) {at}
  fill the {place} with [<set all> {things}]
  4* [(tidy|clean|clear)] up (into|to|towards) the {place}
  3* (move|push|shift|clear|get) (the|this|all the) [(mess|clutter)] {to}
  2* (make|form) (a|one|one big) [(group|cluster|huddle)] {at}
  [(gather|collect|gather up|regroup)] {at}
  [(tidy|clear)] the <table> by moving things {to}
say gather at: |
  3* <want> {a} (|gathered |collected |together |grouped |all together ){at}
  3* {a} (go|all go|<set must> go|<set must> all move|<set must> be moved) {to}
  2* {a}(|,|:) (all |)({to}|together {at})
  {a} <set must> (be|end up|be gathered|meet|be grouped) {at}
  <ensure> {a} {is} (gathered |together |){at}
  the {place} is (where I want|the spot for|the gathering place for|reserved for) {a}
  {at}(,|:) <set collect> {a}
  {a} (->|=>|to) {place}
  3* [<set each> {thing}] (goes|<should> go|moves|<should> be moved) {to}
  2* [<set each> {thing}] (belongs|<should> be|<should> end up) {at}
  [no {thing}] <set must> (be|be left|remain) (anywhere but {at}|outside the {place}|away from the {place})
  (if|when|whenever) you (see|find) [a {thing}], (move it|take it|it goes) {to}
  the {place} (gets|is for|should hold|should have) [(<set each> {thing}|<set all> {things})]
  2* [(all |<set all> |){things}] ({to}|together {at})(||, all of them|, every last one)
  <ensure> [<set all> {things}] (are|end up|are bunched) {at}
  (for|with) [each {thing}](,|:) (move|bring) it {to}
  2* (the|this|all this) [(mess|clutter)] (goes|<should> go) {to}
  [nothing] <set must> be left (outside the {place}|anywhere but {at})
  (<want> one|one|a single) [(group|cluster|bunch)] {at}
  [(tidy-up|cleanup)] time(,|:|!) (all|it all goes) {to}
  {to} (go|with) [<set all> {things}]
  the {place} is where (the|all this) [(mess|clutter)] (goes|belongs)
