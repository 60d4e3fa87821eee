# Model-written patterns that single objects out, state conditions and give everyday names; the syntax is in patterns.py.
ref that: (that {is}|that {is}|that {is}|which {is}|which {is}|that {is} (now|currently)|which {is} (currently|already))
ref thats: (that is|that is|that's|that's|which is|thats|that sits|that lies|which lies|that stands|which sits)
ref lying: (sitting|sitting|lying|lying|standing|resting|located|situated|positioned|placed|currently|currently sitting|you see|you can see|found|parked)
ref whichever: (whichever|whichever|whatever)
ref pile: (stack|stack|stack|pile|pile|tower|tower|heap)
ref close: (closest|closest|closest|nearest|nearest|nearest|closer|nearer|most near|most close)
ref far: (farthest|farthest|farthest|furthest|furthest|furthest|farther|further|most distant|most far)
ref colour: (colour|colour|color|color|colour|color|shade|hue)
ref count: (counting|counting|starting|going|counted|when counting|if you count|if you start|as you go|reading|working|beginning)
ref look: (find|find|look for|look at|locate|identify|spot|search for|pick out|seek out|point out|have a look at|go to)

which nearest: |
  14* the {thing} (closest|nearest) to {c}
  5* the {thing} (nearest|nearest|nearest|closest) {c}
  6* the {thing} <ref thats> (|||the )<ref close> to {c}
  6* the (closest|nearest) {thing} (to|to|to|to|from) {c}
  3* <ref whichever> {thing} (is|is|is|sits|lies|stands|happens to be) (||the )<ref close> to {c}
  2* the {thing} <ref lying> <ref close> to {c}
  2* the {thing} (closer|nearer) to {c}
  ((whichever|whichever one) of the {things}|(the one|that one) of the {things} (that|which)) is <ref close> to {c}
  the (closest|nearest|closer|nearer) (of the|one of the|of all the) {things} to {c}
  the {thing} (with|at|that has|having) the (shortest|smallest|least|minimum|minimal|lowest) distance (to|from) {c}
  the {thing} (whose distance|whose separation) from {c} is (smallest|the shortest|least|minimal|the lowest)
  the {thing} (that is |that's |)(least far|the least distant|the shortest way|the shortest distance away) from {c}
  the {thing} (that is |that's |)(closer|nearer) than (any other|the others|the rest|all the others) to {c}
  ({c}'s (nearest|closest) (|neighbouring |neighboring ){thing}|the {thing} in closest proximity to {c})
  the {thing} that {c} is (closest|nearest) to
  the one {thing} (that is |that's |)(closest|nearest) to {c}
  the {thing} (you can find|you see|I can see) (closest|nearest) to {c}
  the {thing} (right now|currently|presently) (closest|nearest) to {c}
  the {thing} (closest|nearest) (by|in distance to|in position to) {c}
  the {thing} (that|which) (minimises|minimizes) the distance to {c}
  the {thing} with the (smallest|narrowest|least) (gap|space|room) between it and {c}
  the {thing} (that|which) (comes|gets|seems|looks|appears) (closest|nearest) to {c}
  the {thing} (most|more) (near|close|proximate) to {c}
  the (very nearest|very closest|single closest|least distant) {thing} (to|from) {c}
  the {thing}(,| -) (the one|I mean the one|whichever is) (closest|nearest) to {c}
which farthest: |
  14* the {thing} (farthest|furthest) from {c}
  7* the {thing} (farthest|furthest) away from {c}
  7* the {thing} <ref thats> (|||the )<ref far> (||away )from {c}
  6* the (farthest|farthest|furthest|furthest|most distant|most remote|remotest) {thing} (from|from|from|from|away from|to) {c}
  3* <ref whichever> {thing} (is|is|is|sits|lies|stands|happens to be) (||the )<ref far> (||away )from {c}
  2* the {thing} <ref lying> <ref far> (||away )from {c}
  2* the {thing} (farther|further) (|away )from {c}
  ((whichever|whichever one) of the {things}|(the one|that one) of the {things} (that|which)) is <ref far> from {c}
  the (farthest|furthest|farther|further|most distant) (of the|one of the|of all the) {things} from {c}
  the {thing} (with|at|that has|having) the (greatest|largest|longest|biggest|maximum|max|most) distance (to|from|from) {c}
  the {thing} (whose distance|whose separation) from {c} is (greatest|the largest|the biggest|maximal|the longest)
  the {thing} (that is |that's |)(least close to|least near|the longest way from|furthest removed from|most far away from|the most away from|farthest off from) {c}
  the {thing} (that is |that's |)(farther|further) than (any other|the others|the rest|all the others) from {c}
  the {thing} that {c} is (farthest|furthest) (|away )from
  the {thing} (at|with) the (far|farthest|furthest) (distance|remove) from {c}
  the {thing} (you can find|you see|I can see) (farthest|furthest) from {c}
  the {thing} (right now|currently|presently) (farthest|furthest) (|away )from {c}
  the {thing} (farthest|furthest) (apart from|out from|in distance from|of all from) {c}
  the {thing} (that|which) (maximises|maximizes) the distance (to|from) {c}
  the {thing} with the (biggest|widest|most) (gap|space|room) between it and {c}
  the {thing} (that|which) (seems|looks|appears) (farthest|furthest) (|away )from {c}
  the {thing} (most|more) (far|distant|remote|far away) from {c}
  the (very farthest|very furthest|furthermost|farthermost|furthest away|farthest-away) {thing} from {c}
  the {thing}(,| -) (the one|I mean the one|whichever is) (farthest|furthest) from {c}
  the {thing} (that is |that's |)the (greatest|longest|largest) distance (|away )from {c}
which on: |
  7* {np} on top of {c}
  5* {np} on {c}
  9* {np} <ref that> (on|on|on top of|on top of|upon|atop) {c}
  6* {np} <ref lying> (on|on|on|on top of|on top of|upon|atop) {c}
  5* {np} from {c}
  3* {np} (placed|standing) (on|on|on top of) {c}
  3* {np} (from the top of|from the top of|from on top of|off|off of|off the top of|from atop) {c}
  2* {np} (|<ref that> )(stacked|perched|balanced|piled|sat|riding|laid|mounted|sitting|lying|resting) (on|on top of) {c}
  2* the {thing} (that|which) (sits|lies|rests|stands|has been put|was left|was placed) (on|on top of) {c}
  <ref whichever> {thing} is (|sitting |lying |stacked )(on|on top of) {c}
  {np} (atop|up on|ontop of|on the top of|supported by|carried by|held up by|topping) {c}
  {np} (that |)(someone|somebody|I|we) (left|put|stacked) (on|on top of) {c}
  {np} (that |which |)(you'll find|you can find|I can see) (on|on top of) {c}
  {np} (that |){c} (is holding up|supports|is carrying|has on it|has on top)
  {np} (right|directly|squarely) on top of {c}
  {np} (that|which) {is} (placed|standing|located|positioned) (on|on top of) {c}
  the {thing}(,| -) (the one|I mean the one|the one that's) (on|on top of) {c}
  the (only|one) {thing} (on|on top of) {c}
  the {thing} (with|that has) {c} (under it|underneath|beneath it|underneath it)
  {np} (that |which |){c} is (under|underneath|beneath)
  {np} (|<ref that> )(covering|capping|crowning|weighing down) {c}
  {np} (now|already|still|presently|right now) (on|on top of) {c}
  {np} (that|which) (ended up|landed|got put|got stacked) (on|on top of) {c}
  {np} (from off|from on|from up on|off the top of) {c}
  {np} (sitting|lying|resting) on (the surface of|the upper side of|the top of) {c}
which in: |
  6* {np} (in|in|inside) {c}
  9* {np} <ref that> (in|in|in|inside|inside|inside of|within) {c}
  6* {np} <ref lying> (in|in|inside|within) {c}
  6* {np} from {c}
  2* {np} (from inside|out of|from within|from in|from out of) {c}
  2* {np} (|<ref that> )(contained|held|kept|stored|stuck|hiding|sat|sitting|lying|tucked|nestled) (in|inside) {c}
  2* the {thing} (that|which) (sits|lies|rests|has been put|was left|was dropped) (in|inside) {c}
  <ref whichever> {thing} is (|sitting |lying |currently )(in|inside) {c}
  {np} (that |)(someone|somebody|I|we) (left|put|dropped) (in|inside) {c}
  {np} (that |which |)(you'll find|you can find|I can see) (in|inside) {c}
  {np} (that |){c} (holds|contains|is holding|has in it)
which under: |
  8* {np} (under|under|underneath|beneath) {c}
  6* {np} <ref that> (under|under|underneath|beneath|directly under|right under) {c}
  3* {np} <ref lying> (under|underneath|beneath) {c}
  2* {np} (from under|from underneath|from beneath) {c}
  2* {np} (|<ref that> )(covered by|hidden under|buried under|trapped under|stuck beneath|hiding under|topped by|pinned under|topped with) {c}
  2* {np} (|<ref that> )(supporting|holding up|carrying|propping up) {c}
  3* the {thing} (with|with|that has|which has) {c} (on it|on top|on top of it|sitting on it|stacked on it)
  2* {np} (that |which |){c} (is on|is sitting on|sits on|rests on|is standing on|is on top of|lies on|is covering)
  {np} (on which|on top of which|upon which) {c} (sits|rests|lies|stands|is stacked)
  (the {thing} (that|which)|whichever {thing}) (supports|holds up|carries|is under|lies beneath|serves as the base for) {c}
which holding: |
  7* the {thing} with {c} (in it|in it|in it|inside|inside it|in)
  6* {np} (containing|holding) {c}
  6* the {thing} (that|that|which) (has|holds|contains|holds|contains|already has|currently holds|already contains|houses) {c}
  4* the {thing} (that has|which has|that's got|that already has|having) {c} (in it|in it|inside|inside it|sitting in it)
  3* {np} with {c}
  2* {np} <ref that> (holding|occupied by|filled with|home to|storing|loaded with) {c}
  3* {np} (that |which |){c} (is in|is in|is inside|sits in|is sitting in|is lying in)
  2* {np} (where|in which) {c} (is|sits|lies|is now|already is|is kept)
  {np} (where|in which) (there is|you can see|you see|you'll find|I put) {c}
  <ref whichever> {thing} (holds|contains|has|is holding) {c}
  the same {thing} as {c} is in
which next_to: |
  9* {np} next to {c}
  5* {np} (beside|beside|near|near|by) {c}
  7* {np} <ref that> (next to|next to|next to|beside|near|close to|right next to|adjacent to|alongside) {c}
  4* {np} <ref lying> (next to|next to|beside|near|by|close to|alongside) {c}
  3* {np} (right next to|right beside|right by|just by|adjacent to|alongside|close to|near to|over by|close by|nearby|just next to) {c}
  {np} (neighbouring|neighboring|next door to|side by side with|at the side of|almost touching|adjoining|in the vicinity of) {c}
  {np} from (beside|next to|near|over by) {c}
  (the {thing} that|the {thing} which|whichever {thing}) (is|sits|lies|stands) (next to|beside|by|near) {c}
  the {thing} (with|that has) {c} (next to it|beside it|right by it|as a neighbour|at its side)
  {np} (that |){c} is (next to|beside|sitting next to)
which beside: |
  14* {np} {beside} {c}
  12* {np} <ref that> {beside} {c}
  6* {np} <ref lying> {beside} {c}
  3* {np} (just|directly|immediately|somewhere|a bit|slightly|a little) {beside} {c}
  2* {np} <ref that> (just|directly|immediately|somewhere|a little way) {beside} {c}
  2* {np} <ref that> (sitting|lying|standing|located|positioned|situated|placed|resting|sat) {beside} {c}
  4* the {thing} <ref thats> {beside} {c}
  2* <ref whichever> {thing} (is|is|sits|lies|stands|happens to be|is currently) {beside} {c}
  {np} from (|just ){beside} {c}
  {np} (that |which |)(you'll find|you can find|I can see|I left|someone put|we have) {beside} {c}
  the {thing}(,| -) (the one|I mean the one|the one that's|you know the one) {beside} {c}
  the (only|one) {thing} (|that is |that's ){beside} {c}
  {np} (over there|there|presently|at present|right now|at the moment) {beside} {c}
  the {thing} whose (position|place|current location) is {beside} {c}
  {np} (lying|sitting|standing) (just|right there|somewhere|a little) {beside} {c}
  {np} (that|which) {is} (to be found|visible|shown|seen) {beside} {c}
  {np} (now|already|still) {beside} {c}
  {np} (that|which) (ended up|got left|got put) {beside} {c}
  the {thing} (that|which) (appears|seems to be|shows up|has been placed|was left) {beside} {c}
  {np} (on the table|on the <table>) {beside} {c}
  {np} (that|which) {is}(,|) (in the picture|from my view|as I see it)(,|) {beside} {c}
  {np} (that|which) (can be seen|can be found) {beside} {c}
  {np} (waiting|hanging out|sat|set down|left lying) {beside} {c}
  {np} (a short way|a few centimetres|a few inches|a little bit) {beside} {c}
  the {thing} (in the spot|in the position|in the space|at the place) {beside} {c}
which between: |
  9* {np} between {c} and {d}
  6* {np} <ref that> (between|between|in between) {c} and {d}
  3* {np} <ref lying> (between|between|in between) {c} and {d}
  3* {np} (in between|in between|inbetween|from between) {c} (and|and|and|&) {d}
  2* {np} (in the middle of|in the gap between|in the space between|halfway between|midway between|sandwiched between|stuck between|squeezed between|flanked by) {c} and {d}
  2* (the {thing} that|the {thing} which|whichever {thing}) (is|sits|lies|stands) (between|in between) {c} and {d}
  {np} with {c} on one side and {d} on the other
  {np} (separating {c} from {d}|on the way from {c} to {d}|partway from {c} to {d})
which top: |
  7* the {thing} (on top of|at the top of|on the top of) the <ref pile>
  5* the (top|top|topmost|uppermost|highest|upper|top-most) {thing} (of|in|on|from) the <ref pile>
  3* the top {thing}
  3* the {thing} (on top|on top|on the top|on the very top|up top)
  3* the {thing} <ref thats> (on top|on top of the <ref pile>|at the (|very )top of the <ref pile>|highest in the <ref pile>)
  2* the {thing} (from|off) the top of the <ref pile>
  <ref whichever> {thing} (is on top|is on top of the <ref pile>|tops the <ref pile>|is highest up in the <ref pile>)
  the {thing} (topping|crowning|capping|sitting atop|at the peak of|at the tip of) the <ref pile>
  the <ref pile>'s (top|topmost|uppermost|highest) {thing}
  the (top|uppermost|highest) (one of the|of the) (stacked|piled|piled-up) {things}
  the {thing} (stacked|piled|sitting) on top of (the others|the rest|all the others)
which bottom: |
  7* the {thing} (at|at|on|in) the (bottom|bottom|bottom|base|foot|very bottom) of the <ref pile>
  5* the (bottom|bottom|lowest|bottommost|lower|base|bottom-most|lowermost) {thing} (of|in|from) the <ref pile>
  3* the bottom {thing}
  3* {np} (|<ref that> )(at|on) the (bottom|bottom|base) of the <ref pile>
  2* {np} from the (bottom|base) of the <ref pile>
  2* the {thing} (|<ref thats> )(underneath|on the bottom|at the base|under the others|beneath the rest|lowest in the <ref pile>)
  <ref whichever> {thing} (is underneath|is at the bottom of the <ref pile>|is lowest in the <ref pile>)
  the {thing} (holding up|supporting|that carries|that forms the base of|buried under) the (|whole |rest of the )<ref pile>
  the <ref pile>'s (bottom|lowest|base) {thing}
  the {thing} (that |)the (others are stacked on|<ref pile> stands on|<ref pile> is built on)
which alone: |
  5* {np} (|<ref that> |<ref that> )(directly|straight|loose|out) on the (table|table|tabletop|desk)
  4* {np} <ref that> (|still |just )on the table
  3* {np} (lying|sitting|standing|resting) (|loose |directly |alone )on the (bare |||)table
  4* {np} <ref that> not (in anything|in or on anything|on or in anything|inside anything|in a container|in any container|stacked or in a container)
  2* {np} (on|from|off) the (bare table|table itself|table surface|open table)
  2* the (loose|loose|free|free-standing|freestanding|stray|unstacked) {thing}
  2* {np} (lying|left|sitting) (loose|out|around|about|out in the open)
  2* the {thing} (|<ref thats> )(on its own|by itself|all by itself|alone|standing alone|all alone)
  the {thing} that (isn't|is not|hasn't been put) (in|inside|in or on|on or in) (anything|anything else|something)
  {np} (outside the containers|outside any container|with only the table underneath|with nothing but table below)
which empty: |
  12* the empty {thing}
  6* {np} <ref that> (empty|empty|empty|still empty|completely empty|unoccupied|not in use|vacant)
  4* the {thing} (with|with|that has|which has|that's got) nothing (in it|in it|inside|inside it|in)
  3* {np} with (nothing inside|no contents|no objects inside|nothing in)
  3* the (unoccupied|vacant|free|unused|unfilled|spare) {thing}
  2* <ref whichever> {thing} (is empty|is still empty|is free|has nothing in it|holds nothing)
  2* {np} (without anything inside|containing nothing|holding nothing|not holding anything|standing empty|where there is nothing)
  the {thing} (that|which) (doesn't|does not) (have anything in it|contain anything|hold anything)
  the {thing} (that|which) (contains nothing|holds nothing|hasn't got anything in it|nothing is in)
which full: |
  6* the {thing} (with|with|that has|which has|that's got|that already has) (something|something|stuff|things|an object) (in it|in it|inside|inside it)
  6* the (full|full|filled|occupied|occupied|non-empty|nonempty|loaded) {thing}
  5* {np} <ref that> (not empty|not empty|full|occupied|in use|filled|holding something)
  3* {np} (with something inside|with stuff inside|with contents|with things in)
  2* {np} (containing|holding|already holding) (something|something|an object|stuff)
  3* the {thing} (that|which) (isn't empty|is not empty|contains something|holds something|already holds something)
  <ref whichever> {thing} (isn't empty|is occupied|has something in it|is full|has stuff in)
  {np} (where there is something|that {is}n't empty|in which something is lying)
which area: |
  12* {np} (in|in|at|on) the {place}
  6* {np} (in|at|on) the {place} of the <table>
  9* {np} <ref that> (in|in|at|on) the {place}(|| of the <table>)
  6* {np} <ref lying> (in|in|at|on) the {place}(|| of the <table>)
  5* {np} from the {place}(|| of the <table>)
  3* {np} (over in|over at|over on|near|around|towards|toward|by|somewhere in|out in|close to) the {place}(|| of the <table>)
  3* the {thing} <ref thats> (in|at|on|near) the {place}(|| of the <table>)
  2* <ref whichever> {thing} (is|is|sits|lies|happens to be) (in|at|on) the {place}(|| of the <table>)
  2* the {place} {thing}
  {np} (in|at|on|from) the <table>'s {place}
  {np} (in|at|on) the {place} of the (picture|image|screen|view)
  {np} (occupying|in the region of|in the area of|roughly at|way over at) the {place}
  {np} (that |which |)(you'll find|I can see|I left|someone put|ended up) (in|at|on) the {place}
  the {thing}(,| -) (the one|I mean the one|the one that's) (in|at|on) the {place}
  {np} (that|which) {is} (sitting|lying|standing|located|placed) (in|at|on) the {place}
  {np} (now|already|still|right now|presently) (in|at|on) the {place}
  {np} (right|way|all the way|just|there) (in|at|on) the {place}
  {np} (in|at|on) the {place} (area|region|part|section)(| of the <table>)
  the (only|one) {thing} (in|at|on) the {place}
  {np} (from over in|from near|from around|off) the {place}
  {np} (tucked|sat|left|waiting|hiding|stuck) (in|at|on) the {place}
  {np} (that|which) (can be seen|can be found) (in|at|on) the {place}
  the {thing} (that|which) (occupies|appears in|has been left in|was put in) the {place}
  the {thing} whose (position|location|current spot) is the {place}
  {np} on the table (in|at|near) the {place}
which nth: |
  16* the {nth} {thing} from the {side}
  5* the {thing} (that is|that's|which is|that comes|that sits|that stands) (||the ){nth} from the {side}
  4* the {nth} {thing}(|,) <ref count> from the {side}
  3* the {thing} {nth} from the {side}
  3* the {nth}(|| one) of the {things} (from|from|counting from|starting from) the {side}
  2* the {nth} {thing} (from|in from|along from|over from) the {side} (side|end|edge)
  2* the {nth} {thing} (from|on|to|at) (the |the |){side}
  2* the {nth}(-from-the-| from the |-from-| from ){side} {thing}
  <ref whichever> {thing} (is|comes|is the) {nth} (from|counting from|starting from) the {side}
  the {thing} (in|at) (the |){nth} (position|place|spot) (from|counting from|starting at) the {side}
  the {nth} {thing} (you come to|you meet|you reach|you get to|you see) (from|coming from|starting at|going from) the {side}
  the {nth} {thing} (when|if) you (count|start|go|begin|look) from the {side}
  the {nth} {thing} (in order|in line|in the order|as counted|as numbered) from the {side}
  the {nth} (closest|nearest) {thing} to the {side}(| edge| side)
  the {thing} (ranked|that ranks|that would be|coming) {nth} (when sorted|in order|if you counted) from the {side}
  the {nth} {thing} from (the very|the far|the extreme) {side}
  the {nth} {thing} (starting|beginning) (at|on|with the one at) the {side}
  the {thing} <ref lying> {nth} from the {side}
  the {thing}(,| -) (the|I mean the) {nth} (|one )from the {side}
  the {nth} {thing} (as seen|when viewed|looking|seen) from the {side}
  the {nth} {thing} (by|in) (position|order|sequence) from the {side}
  the {nth} (|one )from the {side} (of|among|out of) the {things}
  the {thing} (you reach|you get to|you come to|you hit) {nth} (from|coming from|starting from) the {side}
  the {nth} {thing} from the {side} of the (table|picture|group)
  the {thing} (that is|that's) the {nth} one (in |along |)from the {side}
which middle: |
  12* the middle {thing}
  4* the {thing} in the middle of the (three|3|row|other two|others|line|group)
  4* the (centre|center|central|middlemost|mid|in-between) {thing}
  3* the (middle|middle|central|centre|center) (one of the|of the) (three |three |3 |){things}
  3* the {thing} (|<ref thats> )(between|in between) the (other two|others|two others|other 2)
  2* the {thing} (|<ref thats> )in the middle
  the (middle|center|centre) {thing} (of the three|of the row|in the line|of the trio|out of the 3)
  <ref whichever> {thing} is (the middle one|between the other two|in the middle of the three)
  the {thing} (with another on (each|either) side|flanked by the other two|that isn't at either end)
which odd: |
  6* the odd one out
  4* the odd {thing} out
  4* the {thing} (that is|that's|which is) (the odd one out|different|different from the (others|rest)|different to the (others|rest)|not like the others|unlike the rest)
  4* the {thing} (that|which) (doesn't|does not) (match|belong|fit|fit in|match the (others|rest)|look like the others|go with the rest)
  3* the (odd|different|mismatched|unique|non-matching|odd-looking) {thing}
  2* the {thing} (that|which) (differs|stands out|differs from the (others|rest)|looks different|sticks out|breaks the pattern)
  2* the (odd one out|odd one|outlier|exception|oddball|misfit|odd man out) (among|of|amongst|from) the {things}
  <ref whichever> {thing} (is different|is the odd one out|doesn't match|isn't like the rest|doesn't belong)
  the (only|one) {thing} (unlike the others|that is different|that isn't the same as the rest|of its kind)
which same colour: |
  8* the {thing} (of|with|with|in) the same <ref colour> as {c}
  7* the {thing} (that is|that's|which is|that has|which has|having) the same <ref colour> as {c}
  3* the {thing} the same <ref colour> as {c}
  3* the {thing} (that matches|matching|that shares|sharing|which matches|that has|with|in) the (colour|color) of {c}
  2* the {thing} whose (colour|color) (matches|is the same as|is identical to|equals|is like) (|that of ){c}
  2* the {thing} (that matches|matching|identical to) {c} (in|by) (colour|color)
  2* the {thing} (|that is )(coloured|colored|painted) (like|the same as|just like|to match) {c}
  <ref whichever> {thing} (is|has) the same (colour|color) as {c}
  the {thing} (in|with|matching|that shares) {c}'s (colour|color)
  the (same-coloured {thing} as|same color {thing} as|{thing} that colour-matches|{thing} color-matched to|{thing} that shares a colour with) {c}
which other colour: |
  7* the {thing} (of|with|with|in) a different <ref colour> (from|than|to) {c}
  6* the {thing} (that is|that's|which is|that has|which has) a different <ref colour> (from|than|to) {c}
  6* the {thing} (that is not|that isn't|that's not|which isn't|that doesn't have|not of|not) the same <ref colour> as {c}
  3* the {thing} whose (colour|color) (differs from|is different from|doesn't match|does not match|isn't the same as|is unlike) (|that of ){c}
  2* the {thing} (that doesn't match|not matching|that does not share|which doesn't have|that isn't) the (colour|color) of {c}
  the {thing} (that differs from|that doesn't match|unlike) {c} in (colour|color)
  the {thing} (coloured|colored|painted) differently (from|than|to) {c}
  <ref whichever> {thing} (isn't the same (colour|color) as|is a different (colour|color) from|has another (colour|color) than) {c}
  the {thing} (of|with|in) (another|some other) (colour|color) than {c}
  the {thing} (that isn't|not in|that doesn't share) {c}'s (colour|color)
which not colour: |
  9* {np} (that|that|which) {is} not {colour}
  8* {np} (that|that|which) {is}n't {colour}
  3* the (non-|non-|non |not-|not ){colour} {thing}
  2* the {thing} (that's not|that isnt|thats not) {colour}
  2* {np} (of|in|with) (a|any|some) (colour|color) (other than|except|but|besides|different from) {colour}
  {np} (that|which) {is} (anything but|any colour but|any color except|something other than|other than) {colour}
  {np} not (coloured|colored|painted|in) {colour}
  {np} whose (colour|color) (is not|isn't|differs from) {colour}
  <ref whichever> {thing} (isn't|is not) {colour}
  {np} (with no|without any|without) {colour} (colour|color|colouring)
which not shape: |
  8* (everything|everything|anything) (that is not|that isn't|that's not|which is not) a {shape}
  6* (all the|all|the|all of the) (objects|things|items|pieces|shapes|ones) (that are not|that aren't|which are not|which aren't) {shapes}
  3* (every|each|any) (object|thing|item|piece|shape) (that is not|that isn't|which isn't|other than) a {shape}
  2* (all the|all|the) non-({shapes}|{shape} (objects|items|pieces|things|shapes))
  2* (whatever|what) (isn't|is not) a {shape}
  (everything|anything|all the stuff) (|that is |that's )not (shaped like a {shape}|{shape}-shaped|{shape} shaped)
  (everything|anything) (other than|but|except) a {shape}
  (all the|the) (objects|pieces|things) (of|with) (a|any) shape other than (|a ){shape}

where back: |
  2* (nearest|closest|nearest to|closest to|closest to|nearer to|closer to) (the robot|you|the arm|the robot arm|the robot's base|the arm's base|your base|the base of the (arm|robot))
  (farthest|furthest|further|farther) (from|away from) (me|me|us|the camera|the viewer|where I am|the front|my side)
  (at the very back|towards the back|at the far end|on the far side|on your side|on the robot's side|nearest the back edge|closest to the back|most to the back|right at the back|highest up in the picture|at the top of the screen)
where front: |
  2* (farthest|furthest|farthest|furthest|further|farther) (from|from|away from) (the robot|the robot|you|the arm|the robot arm|the robot's base|the arm's base|your base)
  (nearest|closest|nearer|closer) to (me|us|the viewer|the front|the front edge|where I am|my side)
  (at the very front|towards the front|furthest forward|most forward|on my side|on the near side|at the near end|nearest me|right at the front|lowest in the picture|at the bottom of the screen)
where left: |
  2* (on|on|to|at|furthest to|farthest to|most to) (the robot's|the robot's|your|your|the arm's) right(||| side|-hand side)
  2* (on|to|furthest to|farthest to) (my|my|the|the|our|the viewer's) left(||| side|-hand side| hand side)
  (at the left end|at the far left|on the very left|over on the left|all the way to the left|farthest left|further left|more to the left|closest to the left edge|on the left of the (picture|screen|table)|on the left as I see it|on the left from my point of view)
  on the right (from (your|the robot's) (point of view|perspective|side|viewpoint)|as (you see|the robot sees) it|as seen (by|from) the robot)
where right: |
  2* (on|on|to|at|furthest to|farthest to|most to) (the robot's|the robot's|your|your|the arm's) left(||| side|-hand side)
  2* (on|to|furthest to|farthest to) (my|my|the|the|our|the viewer's) right(||| side|-hand side| hand side)
  (at the right end|at the far right|on the very right|over on the right|all the way to the right|farthest right|further right|more to the right|closest to the right edge|on the right of the (picture|screen|table)|on the right as I see it|on the right from my point of view)
  on the left (from (your|the robot's) (point of view|perspective|side|viewpoint)|as (you see|the robot sees) it|as seen (by|from) the robot)
most left: (leftmost|leftmost|leftmost|left|left|most left|far-left|very left|extreme left|left hand|lefthand|left-side|farthest left|westmost|western|leftest)
most right: (rightmost|rightmost|rightmost|right|right|most right|far-right|very right|extreme right|right hand|righthand|right-side|farthest right|eastmost|eastern|rightest)
most back: (farthest|furthest|back|back|rear|rear-most|back-most|hindmost|furthest back|farthest back|very back|farther|further|far-away|far-side|northern)
most front: (nearest|closest|front|front|frontmost|front-most|front most|very front|furthest forward|forwardmost|nearer|closer|near-side|foreground|southern)

find nearest: |
  5* (which|which|what) {thing} is (||the )(closest|nearest) to {c}?
  5* <ref look> the {thing} (|that is |that's )(closest|nearest) to {c}.
  2* (which|which one) of the {things} (is|sits|lies) <ref close> to {c}?
  2* (work out|figure out|check|see|decide|determine|find out|tell) which {thing} is <ref close> to {c}.
  2* (see|do you see|can you see|you see|you know|notice) the {thing} (closest to|nearest to|nearest) {c}?
  2* one (of the {things}|{thing}) is (closer|nearer) to {c} than (the others|the rest|any other).
  (look at|compare|consider|check|go through) (all |)the {things} and (find|choose|pick out) the (one closest|nearest one|one nearest) to {c}.
  (measure|check|compare) (how far each {thing} is from|the distance from each {thing} to) {c} and (choose|keep|select|go with) the (closest|nearest)(| one).
  (of|among|out of) (all |)the {things}, (one is|find the one|I mean the one|think of the one) (closest|nearest) to {c}.
  (start at|start from|look at|begin with) {c}(,| and) (find|look for|locate) the (nearest|closest) {thing}.
  (what's|what is|which is|where is|where's) the (nearest|closest) {thing} to {c}?
  (I mean|I'm thinking of|I'm after|this is about|the target is|focus on) the {thing} (with the (shortest|smallest) distance to|closest to|nearest) {c}.
  there (are (several|a few|some) {things}, and one is|is one {thing} that is) (closest|nearest) to {c}.
find farthest: |
  5* (which|which|what) {thing} is (||the )(farthest|furthest) (||away )from {c}?
  5* <ref look> the {thing} (|that is |that's )(farthest|furthest) (||away )from {c}.
  2* (which|which one) of the {things} (is|sits|lies) <ref far> from {c}?
  2* (work out|figure out|check|see|decide|determine|find out|tell) which {thing} is <ref far> from {c}.
  2* (see|do you see|can you see|you see|you know|notice) the {thing} (farthest|furthest) (|away )from {c}?
  2* one (of the {things}|{thing}) is (farther|further) (|away )from {c} than (the others|the rest|any other).
  (look at|compare|consider|check|go through) (all |)the {things} and (find|choose|pick out) the (one farthest|furthest one|one furthest away) from {c}.
  (measure|check|compare) (how far each {thing} is from|the distance from each {thing} to) {c} and (choose|keep|select|go with) the (farthest|furthest|most distant)(| one).
  (of|among|out of) (all |)the {things}, (one is|find the one|I mean the one|think of the one) (farthest|furthest) from {c}.
  (start at|start from|look at|begin with) {c}(,| and) (find|look for|locate) the (farthest|furthest|most distant) {thing}.
  (what's|what is|which is|where is|where's) the (farthest|furthest) {thing} from {c}?
  (I mean|I'm thinking of|I'm after|this is about|the target is|focus on) the {thing} (with the (greatest|largest) distance|farthest|furthest away) from {c}.
  there (are (several|a few|some) {things}, and one is|is one {thing} that is) (farthest|furthest) from {c}.
find nth: |
  4* count the {things} from the {side} and stop at the {nth}(|| one).
  5* <ref look> the {nth} {thing} from the {side}.
  3* which (of the {things}|{thing}) (is|is the|comes) {nth} from the {side}?
  2* (see|do you see|can you see|you see|notice) the {nth} {thing} from the {side}?
  2* (counting|starting|going|beginning) from the {side}, (find|go to|look at|locate|choose) the {nth} {thing}.
  2* (start|begin) (at|from|on) the {side} and (count|go|go along|move along) (to|up to|until you reach|till you get to) the {nth} {thing}.
  (number|order|rank|sort) the {things} in your (head|mind)(,|) (from|starting at) the {side}(,|) and (choose|find|note) the {nth}(| one).
  (look at|go through|scan|go along) the {things} (from|starting from) the {side}(; I mean|. I want|, and stop on| and find) the {nth}(| one).
  (I mean|I'm thinking of|I'm after|the target is|focus on|it's about) the {nth} {thing} (|counting |starting )from the {side}.
  (work out|figure out|check|see|decide) which {thing} (is|comes) {nth} (from|when you count from) the {side}.
  (of|among|out of) the {things}, (find|consider|look for) the {nth} (|one )from the {side}.
  (if|when) you count from the {side}, (which {thing} is {nth}?|one {thing} comes {nth}.|which is the {nth} {thing}?)
  (where is|where's|what's) the {nth} {thing} from the {side}?
find beside: |
  5* there('s| is) (a|a|one) {thing} {beside} {c}.
  5* <ref look> the {thing} (||that is |that's ){beside} {c}.
  3* (which|which|what) {thing} (is|is|sits|lies) {beside} {c}?
  4* (see|do you see|can you see|you see|you know|notice|have you spotted) (the|the|that) {thing} {beside} {c}?
  2* (one|a) {thing} (is|sits|lies|is sitting|is lying|stands) {beside} {c}.
  2* {beside} {c}(|,) (there is|there's|is|sits|lies|you'll find|you can see) (a|one) {thing}.
  look {beside} {c}(, there's|: you'll see| and find| for|. There is) a {thing}.
  (you'll find|you should see|I can see|I left|someone put|we have|you will notice) a {thing} {beside} {c}.
  (work out|figure out|check|see|find out) which {thing} is {beside} {c}.
  (I mean|I'm thinking of|I'm after|I'm looking at|the target is|focus on) the {thing} {beside} {c}.
  (the {thing} I (mean|want|have in mind)|the {thing} in question|the target {thing}) (is|sits|lies) {beside} {c}.
  (got|found|spotted) the {thing} (|that's ){beside} {c}(?| yet?)

holds there: |
  6* (there is|there's) {one}
  4* (there is|there's) {one} (on the <table>|on the table|anywhere|here|somewhere|around|in sight)
  4* you (can see|see|can find|find|spot|have|notice|can spot) {one}(||| on the table| anywhere)
  2* {one} (is on the table|is present|is there|exists|is visible|is available|can be found|is in the scene)
  the <table> (has|contains|has got) {one}
  (there happens to be|we have|we've got|you come across|you've got) {one}
  (there is|there's|you see|you find) (at least one|any|some) {thing}
fails there: |
  6* (there is|there's) no {thing}
  3* (there is|there's) no {thing} (on the <table>|on the table|anywhere|here|around|in sight)
  3* you (can't|cannot|don't|do not) (see|find|spot) ({one}|any {thing})(||| on the table| anywhere)
  3* there (isn't|is not) ({one}|any {thing})(|| on the table| here)
  2* no {thing} (is on the table|is present|is there|exists|is visible|is available|can be found)
  (you see|you find|you can see|we have|the <table> has) no {thing}
  the <table> (doesn't|does not) (have|contain) {one}
ref is: ({is}|{is}|{is}|{is}|{is}|{is}|{is} already|{is} currently|{is} still|{is} now|{is} really|{is} indeed)
ref isnt: ({is} not|{is} not|{is} not|{is}n't|{is}n't|{is}n't|{is} not already|{is}n't already|{is} not yet|{is}n't currently|{is} not actually)
ref posed: (sitting|lying|standing|resting|located|placed|positioned)
holds in: |
  8* {np} <ref is> (in|in|in|inside) {c}
  2* {np} {is} (<ref posed>|contained|somewhere) (in|inside|within) {c}
  2* {c} (contains|holds|already holds|is holding) {np}
  you (see|find|can see) {np} (in|inside) {c}
  {c} has {np} (in it|inside)
fails in: |
  8* {np} <ref isnt> (in|in|in|inside) {c}
  {np} <ref isnt> (<ref posed>|contained) (in|inside|within) {c}
  2* {c} (doesn't|does not) (contain|hold) {np}
  you (don't|can't|do not) (see|find) {np} (in|inside) {c}
  {np} {is} (outside|outside of|somewhere other than in|anywhere but in) {c}
holds on: |
  8* {np} <ref is> (on|on top of) {c}
  3* {np} {is} (<ref posed>|stacked) (on|on top of|upon|atop) {c}
  {c} has {np} (on it|on top|on top of it)
  you (see|find|can see) {np} (on|on top of) {c}
  {c} is (under|underneath|supporting|carrying) {np}
fails on: |
  8* {np} <ref isnt> (on|on top of) {c}
  3* {np} <ref isnt> (<ref posed>|stacked) (on|on top of|upon|atop) {c}
  {c} (doesn't|does not) have {np} (on it|on top)
  you (don't|can't|do not) (see|find) {np} (on|on top of) {c}
  {np} {is} (off|somewhere other than on|anywhere but on) {c}
holds next_to: |
  8* {np} <ref is> (next to|next to|beside|near) {c}
  3* {np} {is} (close to|adjacent to|by|right next to|alongside|right beside) {c}
  2* {np} {is} <ref posed> (next to|beside|near|by) {c}
  you (see|find|can see) {np} (next to|beside|near) {c}
  {np} and {c} are (next to each other|side by side|close together|neighbours|adjacent)
fails next_to: |
  8* {np} <ref isnt> (next to|next to|beside|near) {c}
  3* {np} (<ref isnt> (close to|adjacent to|by|alongside)|{is} nowhere near) {c}
  2* {np} <ref isnt> <ref posed> (next to|beside|near|by) {c}
  you (don't|can't|do not) (see|find) {np} (next to|beside|near) {c}
  {np} and {c} (are not|aren't) (next to each other|side by side|close together|neighbors|adjacent)
holds beside: |
  9* {np} <ref is> {beside} {c}
  3* {np} {is} (<ref posed>|somewhere|anywhere) {beside} {c}
  you (see|find|can see) {np} {beside} {c}
  {np} (can be found|can be seen|{is} to be found) {beside} {c}
fails beside: |
  9* {np} <ref isnt> {beside} {c}
  3* {np} <ref isnt> (<ref posed>|anywhere) {beside} {c}
  you (don't|can't|do not) (see|find) {np} {beside} {c}
  {np} {is} (anywhere but|somewhere other than) {beside} {c}
holds area: |
  8* {np} <ref is> (in|in|at|on) the {place}(|| of the <table>)
  3* {np} {is} (<ref posed>|somewhere|over) (in|at|on) the {place}(|| of the <table>)
  you (see|find|can see) {np} (in|at|on) the {place}
  {np} {is} (near|around|occupying) the {place}
fails area: |
  8* {np} <ref isnt> (in|in|at|on) the {place}(|| of the <table>)
  3* {np} <ref isnt> (<ref posed>|anywhere) (in|at|on) the {place}(|| of the <table>)
  you (don't|can't|do not) (see|find) {np} (in|at|on) the {place}
  {np} {is} (outside|away from|nowhere near|somewhere other than) the {place}
holds empty: |
  9* {np} <ref is> empty
  3* (there is|there's) nothing (in|in|inside) {np}
  2* {np} {is} (unoccupied|vacant|free|completely empty|holding nothing)
  2* (nothing is|no object is|there isn't anything|there are no objects) (in|inside) {np}
  you (see nothing in {np}|find {np} empty|can't see anything inside {np})
fails empty: |
  8* {np} ({is} not|{is}n't) empty
  4* (there is|there's) (something|anything|already something|stuff|an object) (in|in|inside) {np}
  3* {np} {is} (|already )(occupied|full|filled|in use|holding something)
  2* (something|anything) is (|already |lying )(in|inside) {np}
  you (see|find|can see) (something|anything) (in|inside) {np}
holds colour: |
  10* {np} {is} {colour}
  2* {np} {is} (coloured|colored|painted|really|indeed|actually) {colour}
  2* the (colour|color) of {np} is {colour}
  {np} {is} {colour} in (colour|color)
fails colour: |
  10* {np} ({is} not|{is}n't) {colour}
  2* {np} ({is} not|{is}n't) (coloured|colored|painted|really|actually) {colour}
  2* the (colour|color) of {np} (is not|isn't) {colour}
  {np} {is} (any (colour|color) but|anything but|something other than|some (colour|color) other than) {colour}
ref nothing: (do nothing|do nothing|don't do anything|leave it|leave everything alone|stay still|don't move anything|don't bother|leave things as they are|just wait|skip this|forget it|never mind)
ref otherwise: (otherwise|otherwise|otherwise|otherwise,|if not,|if not,|else|else,|or else|failing that,|if that's not the case,|if that isn't so,|if not then)
ref check: (check|check|see|look and see|look to see|find out|have a look and see|first check|verify)
conditional: |
  14* if {holds}, {do}
  9* {do}(||,) if {holds}
  5* if {holds}(,| then|, then|, then) {say}
  2* if {holds} {do}
  4* {do}(, but only| but only| only|, but just|, though only) (if|if|if|when|in case) {holds}
  2* (only if|if and only if|only in the case that) {holds}(,|:) {do}
  3* (provided|provided that|as long as|so long as|assuming|in case|in the event that|on condition that|supposing|providing) {holds}, ({do}|{say})
  3* {do}(,|) (provided|provided that|as long as|so long as|assuming|on the condition that|providing) {holds}
  3* <ref check> (if|whether) {holds}(, and if so,|. If so,|; if so,|. If yes,|, and if that's the case|. If that's true,) {do}
  3* if {holds}, {do}(;|.|,) <ref otherwise> <ref nothing>
  (if it's true that|if it turns out that|if you see that|if you notice that|if it happens that|should it be that|if by any chance|should you find that) {holds}, {do}
  (is it true that|is it the case that|can you confirm that) {holds}? (if so,|if yes,|then|in that case) {do}
  {say}(, but only if|. Only if|. Do this only if|. But do it only when|, that is, if) {holds}
  (condition:|precondition:|if:|requirement:) {holds}(.|;|,) (action:|then:|do:) {say}
  (maybe|perhaps|it may be that|I'm not sure whether|I don't know if) {holds}(.|;) (if so,|if that's right,|in that case,) {do}
  6* {do}(|,) unless {fails}
  4* unless {fails}, ({do}|{do}|{say})
  3* if {fails}, <ref nothing>(;|.|,) <ref otherwise> {do}
  2* {do}(, except| except|, but not| but not) (if|if|when) {fails}
  2* {say}(, but|. But|. However,|;) (if {fails}, <ref nothing>|<ref nothing> if {fails})
  <ref nothing> if {fails}(;|.|,) <ref otherwise> {do}
  <ref check> (if|whether) {fails}(.|;) (if so, <ref nothing>. If not,|if not,|only if not,) {do}
conditional else: |
  12* if {holds}, {do}(;|.|,|,) (otherwise|otherwise|otherwise,) {else}
  7* if {holds}, {do}(;|.|,|, and|, but) <ref otherwise> {else}
  4* if {holds}(|,) then {do}(,|;|) (else|otherwise) {else}
  6* {do} if {holds}(;|.|,|,) <ref otherwise> {else}
  2* {do} if {holds}(,|) (or|and|but) {else} (if not|otherwise)
  3* if {holds}, {do}(;|.|,) <ref otherwise> {else} instead
  3* <ref check> (if|whether) {holds}(.|:|;) (if so,|if yes,|if that's true,) {do}(;|.|,) (if not,|if no,|otherwise) {else}
  2* (provided|provided that|as long as|assuming|in case|in the event that|supposing) {holds}, {do}(;|.) <ref otherwise> {else}
  (is it true that|is it the case that) {holds}? (if so,|if yes,|yes:|then) {do}(.|;) (if not,|if no,|no:|otherwise) {else}
  {do}(, but only if| only if|, as long as|, provided) {holds}(;|.) <ref otherwise> {else}
  if {holds}(:| ->| =>) {do}(;|.|,) (else:|otherwise:|else ->|if not:) {else}
  (it depends on|depending on|it all hangs on) whether {holds}(:|,|.) (if so,|if yes,) {do}(,|;) (and |)if not, {else}
  (two cases|two options|there are two possibilities)(:|.) if {holds}, {do}(;|.) (in any other case,|in the other case,|if that's false,|should that not be so,) {else}
  4* {do}(|,) unless {fails}(, in which case|, in which case|; in that case|. In that case,|, then|. If so,) {else}
  2* {do}(, but|. But|. However,|;|, except that) if {fails}, {else}(| instead| instead)
  {do}(, or|, or else|. Or) {else} (|instead )if {fails}
  unless {fails}, {do}(;|.) (if that is the case,|if that's so,|but if so,) {else}
self correction: |
  5* {do wrong}(,|,|...| -|.) (no wait|wait no|no, wait|wait|oh wait|hang on|hold on)(,|,|,|) {a}
  5* {do wrong}(,|...| -|.) (I mean|I meant|sorry, I mean|sorry, I meant|oops, I meant|no, I mean|er, I mean) {a}
  3* {do wrong}(,|...| -|.) (actually|no actually|actually no|on second thought|on second thoughts|wait, actually), (make that |make it |use |){a}
  3* {do wrong}(,|...| -|.) (sorry|oops|no|no no|whoops|my bad|er|um no|my mistake), {a}(|| instead)
  2* {do wrong}(,| -|.) (scratch that|strike that|correction|wrong one|not that one|that's wrong)(,|:) {a}(|| instead)
  {do wrong}(,|...| -) (or rather|or better|or better yet|rather|well, really)(,|) {a}
  {do wrong}(.|...|;) (I changed my mind|I've changed my mind|change of plan|hmm, no)(,|:|.) (do|use|take|do it with) {a} instead
  {do wrong}(.|...| -) (sorry, |oops, |)(that should be|that should have been|I meant to say|I should have said|it should read) {a}
  {do wrong}(.|,|...) (typo|wrong object|I misspoke|I got that wrong)(,|:| -) (it's|I want|I meant) {a}
  {do wrong}(,|...| -) (no|nope|ah no|oh no), not that(,| one,| -) {a}
definition: |
  4* (this|this|here) is a {name}(|:|,) {a}.
  4* (let's|let us|we'll|I'll|we will|I'm going to) call {a} (||a |the ){name}.
  3* {a} is (called|named|known as|what I call|what we call) (a |a |){name}.
  3* (a |a |the word |){name} (is|is|means|refers to|stands for|is my word for|is another name for) {a}.
  2* (from now on|in this game|for now|today|in my language|for this task), {a} is (a|called|called a|the) {name}.
  2* (when I say|by|whenever I say|if I say) {name}(,|) I mean {a}.
  2* ((I call|we call|call|my kids call) {a} (a|the)|(think of|refer to) {a} as (a|the)) {name}.
  ((define|definition:) {name} (as|=) {a}|{name} = {a}|let {name} be {a}|the name of {a} is {name}).
  (see|do you see|you see) {a}? (that's|that is|it's called|its name is|we call that) (a |){name}.

# Everyday names. The plain word is repeated so that it stays the commonest.
word block: (block|block|block|block|block|block|cube|cube|cube|brick|box|square|dice|die|cuboid|building block|toy block|square block)
word shorter block: (shorter block|short block|flat block|half block|thin block|flat cube|short cube|tile|flat square|flat brick|squashed cube)
word small block: (small block|small block|small cube|little block|mini cube|baby block|smaller block|small brick|little square|small square|tiny box|little dice)
word L-shaped block: (L-shaped block|L-shaped block|L shaped block|L piece|L-shape|ell|elbow|corner piece|angle piece|bent block|right-angle block|tetris piece|L bracket)
word round: (disc|disk|circle|circle|round|cylinder|coin|coin|cookie|biscuit|button|token|round thing|round shape|round object|circular piece|hockey puck)
word ring: (ring|ring|ring|ring|ring|donut|O|loop|torus|washer|bagel|wheel|tyre|tire|hollow circle|ring shape|O shape|annulus)
word cross: (cross|cross|cross|cross|cross|x|X|x shape|plus|plus shape|plus symbol|add sign|cross-shaped block|cross piece)
word diamond: (diamond|diamond|diamond|diamond|diamond|rhombus|kite|gem|jewel|lozenge|diamond-shaped block|diamond piece|kite shape)
word flower: (flower|flower|flower|flower|flower|daisy|bloom|rose|petal shape|clover|flower-shaped block|flower piece|rosette)
word heart: (heart|heart|heart|heart|heart|heart|heart|love heart|loveheart|valentine|heart piece|heart-shaped block|heart-shaped thing|love shape)
word star: (star|star|star|star|star|star|star|starfish|five-pointed star|star piece|star-shaped block|star-shaped thing|star shaped object|pentagram)
word triangle: (triangle|triangle|triangle|triangle|triangle|triangle|pyramid|pyramid|prism|tetrahedron|cone|roof|triangular prism|triangular block|triangle shape|three-sided shape|pizza slice)
word hexagon: (hexagon|hexagon|hexagon|hexagon|hexagon|hexagon|hex|six-sided shape|6-sided shape|six-sided block|shape with six sides|shape with 6 sides|honeycomb|honeycomb shape|hex nut|hexagonal prism|hexagonal piece)
word pentagon: (pentagon|pentagon|pentagon|pentagon|pentagon|pentagon|five-sided shape|5-sided shape|five-sided block|shape with five sides|house shape|pentagon shape|pentagonal prism|pentagonal piece)
word bowl: (bowl|bowl|bowl|bowl|bowl|bowl|bowl|cup|cup|pot|plate|dish|saucer|cereal bowl|soup bowl|round dish|round container)
word pan: (pan|pan|pan|pan|pan|pan|frying pan|frypan|fry pan|wok|cooking pan|cooking pot|griddle|skillet)
word pallet: (pallet|pallet|pallet|pallet|pallet|pallet|tray|tray|platform|platform|palette|palet|skid|raft|grate|deck|shipping pallet)
word frame: (frame|frame|frame|frame|frame|picture frame|photo frame|border|square outline|hollow square|open square|window|fence)
word box: (box|box|box|box|box|box|container|bin|basket|carton|open box|square box|storage box|toy box|case|chest)
word zone: (zone|zone|area|goal|pen|bay|goal area|target zone|outlined area|U shape|open rectangle|bracket|parking space|corral)
word line: (line|line|line|line|line|strip|stick|rod|barrier|tape|marker line)
word container: (container|container|container|container|container|container|container|container|receptacle|receptacle|holder|holder|vessel|bin|tub|storage container)
word letter: (letter|letter|letter|letter|letter|letter|letter|letter|character|alphabet letter|capital letter|letter block|letter shape|letter piece|alphabet piece|alphabet block)
word cube: (cube|cube|cube|cube|cube|cube|cube|cube|dice|die|cube block|cube shape|cubic block|square block|cuboid)
word square: (square|square|square|square|square|square|square|square|square shape|square thing|square one|square object)
word red: |
  12* red
  (crimson|scarlet|bright red|cherry red|ruby|reddish|cherry|tomato red|blood red)
word yellow: |
  12* yellow
  (gold|golden|lemon|bright yellow|yellowish|lemon yellow|banana yellow|sunny yellow|mustard)
word green: |
  12* green
  (emerald|bright green|grass green|greenish|leaf green|emerald green|grassy green|jade)
word blue: |
  12* blue
  (royal blue|cobalt|bright blue|bluish|blueish|sapphire|ocean blue|cobalt blue)
word orange: |
  12* orange
  (amber|tangerine|orangey|bright orange|orangish|carrot orange|pumpkin|apricot)
word pink: |
  12* pink
  (rose|rosy|pinkish|light pink|baby pink|bubblegum pink|rose pink|pinky|salmon)
word brown: |
  12* brown
  (brownish|tan|chocolate|chocolate brown|coffee|chestnut|light brown|caramel)
word white: |
  12* white
  (whitish|off-white|ivory|cream|snow white|pearl|milky white|plain white)
word cyan: (cyan|cyan|cyan|cyan|sky blue|sky blue|sky-blue|blue-sky|light blue|light blue|light-blue|pale blue|baby blue|aquamarine|turquoise|ice blue)
word purple: (purple|purple|purple|purple|purple|purple|purple|purple|violet|violet|lilac|lavender|plum|purplish|grape)
word olive: (olive|olive|olive|olive|olive green|olive-green|army green|yellowish green|moss green|yellow-green|muddy green)
word grey: (grey|grey|grey|gray|gray|gray|greyish|grayish|ash grey|slate)
word navy: (navy|navy|navy blue|navy-blue|midnight blue|deep blue)
