# Model-written patterns for moves and turns by an amount, gaps, areas, and more ways to place and to order.
way left: |
  12* to the left
  8* left
  4* (leftwards|leftward|towards the left|toward the left|over to the left|to my left)
  2* (west|westwards|westward|to the west|towards the west)
  2* (further left|more to the left|further to the left|farther left|in the left direction|to left|sideways to the left)
  (to your right|towards your right|to the robot's right)
way right: |
  12* to the right
  8* right
  4* (rightwards|rightward|towards the right|toward the right|over to the right|to my right)
  2* (east|eastwards|eastward|to the east|towards the east)
  2* (further right|more to the right|further to the right|farther right|in the right-hand direction|to right|sideways to the right)
  (to your left|towards your left|to the robot's left)
way back: |
  6* (backwards|backward)
  4* (away from me|away from me|further from me|farther away from me|further away from me|away from the camera|away from the viewer)
  4* (towards the back|toward the back|further back|farther back|towards the rear|rearward)
  3* (up|up|upwards|upward|towards the top|up the picture|up the screen|further up)
  3* (towards the robot|toward the robot|closer to the robot|towards you|closer to you|towards yourself|towards your base)
  2* (north|north|northwards|northward|to the north)
  2* back
way front: |
  8* (forward|forward|forwards)
  5* (towards me|towards me|toward me|closer to me|closer to me|nearer to me|towards the camera|towards the viewer|in my direction|my way)
  3* (towards the front|toward the front|further forward|frontwards|more to the front)
  3* (down|down|downwards|downward|towards the bottom|down the picture|down the screen|further down)
  2* (south|south|southwards|southward|to the south)
  2* (away from the robot|away from you|away from yourself|further from the robot|away from your base)
far bit: |
  8* a bit
  6* a little
  4* slightly
  3* (a little bit|just a bit|just a little|a tiny bit)
  4* (a tad|a touch|a smidge|a smidgen|a hair|a fraction|a wee bit|a notch|a teeny bit|a shade|a whisker|a skosh)
  3* (a small amount|a short way|a short distance|a little way|a small step|only a little|very slightly|ever so slightly|just a tad|marginally|a small distance)
far lot: |
  7* a lot
  5* a long way
  4* (a good distance|a long distance|a large distance|a large amount|a great deal|a big step|a good way|a big distance)
  3* (quite a lot|quite a way|a whole lot|a really long way|a good long way|a fair distance|a considerable distance|quite a bit)
  2* (far|really far|quite far|very far|significantly|considerably|substantially|loads|lots)
beside left: |
  9* to the left of
  6* left of
  2* (on the left of|on the left side of|to the left side of|on the left-hand side of)
  2* (west of|to the west of|left from|to the left from|leftward of|at the left of|off to the left of)
beside right: |
  9* to the right of
  6* right of
  2* (on the right of|on the right side of|to the right side of|on the right-hand side of)
  2* (east of|to the east of|right from|to the right from|rightward of|at the right of|off to the right of)
beside back: |
  14* behind
  3* (north of|north of|to the north of)
  3* (in back of|to the rear of|beyond|at the back of|on the far side of|to the back of|in behind)
beside front: |
  14* in front of
  3* (south of|south of|to the south of)
  3* (infront of|to the front of|ahead of|out in front of|on the near side of|at the front of|on my side of)

shifting verb: |
  10* move
  4* (shift|slide)
  2* push
  3* (drag|bring|pull|take|carry|translate|shove|displace|scoot|shunt|reposition|offset|budge|shuffle)
shifted: (moved|moved|moved|shifted|shifted|slid|pushed|dragged|displaced|translated)
nudging verb: (nudge|nudge|nudge|nudge|inch|inch|scooch|scootch|edge|ease|bump|tap|jog|tweak|skooch)
nudging noun: (nudge|nudge|little nudge|little push|small push|tiny shove|gentle tap|slight shift|wee nudge|small bump|light push)
old spot: (where {it} {is}|where {it} {is} now|the current position|the present spot|the starting point)
far and way: ({far} {way}|{way} {far})
do shift: |
  16* <shifting verb> {a} {far} {way}
  12* <shifting verb> {a} {way} {far}
  6* <shifting verb> {a} {way} by {far}
  2* <shifting verb> {a} by {far} {way}
  3* (put|place|set|position) {a} {far} {way}
  3* <grab> {a} and <shifting verb> {it} <far and way>
  (pick|lift) {a} up and (put|set) {it} down {far} {way}
  <shifting verb> {a} (over|along|across) <far and way>
  <shifting verb> {a} {way}(,| -|, say|, make it) {far}
  <shifting verb> {a} <far and way> (from|compared to|relative to) <old spot>
  (make|have|let) {a} (go|move|slide|travel|shift) <far and way>
  (adjust|change|correct|offset) the (position|location|placement) of {a} <far and way>
  <shifting verb> {a} so (that |){it} {is} {far} {way}
  (get|send|walk|steer|drive) {a} <far and way>
  <shifting verb> {a} <far and way> (on|along|across) the <table>
  give {a} a (push|shove|move|slide) <far and way>
  (apply|add) (an offset|a shift|a translation)(,|) {far} {way}(,|) to {a}
  <shifting verb> {a} <far and way> and (leave {it} there|let go|set {it} down|release {it})
  <shifting verb> {a} (straight|directly|in a straight line) {way} {far}
  (grip|hold|grasp) {a} and (go|move|travel) <far and way> with {it}
say shift: |
  5* {a}(|,|:) <far and way>
  4* {a} <should> (go|move|be <shifted>|shift|come|slide) <far and way>
  3* <want> {a} (|<shifted> |to go |to move ){far} {way}
  <want> {a} <shifted> {way} (by |){far}
  2* {a} (goes|moves|shifts|slides) <far and way>
  <far and way>(,|:) (<shifting verb> |){a}
  <far and way> (with|for) {a}
  <shifting verb> <far and way>(,|:|) {a}
  {a}(?|,|.|:| -) <shifting verb> {it} <far and way>
  (see|you see|look at|about|as for|you know) {a}(?|,|.) (<shifting verb> {it}|{it} <should> go|<want> {it}) {far} {way}
  <shifting verb> {a} {way}. (How far?|How much?|Distance:|Amount:|Make it|By) {far}
  <shifting verb> {a} {far}(.|,|;) (direction:|which way?|going|heading|the direction is) {way}
  (object|item|target)(:| =) {a}(,|;) (direction|dir|heading)(:| =) {way}(,|;) (distance|amount|offset)(:| =) {far}
  (offset|shift|translation|displacement|move) (for|of) {a}(:| =| is) {far} {way}
  {a} would (look|be|sit|fit) (better|nicer|perfect) {far} {way}
  {a} {is} (not quite right|in the wrong spot|off|badly placed)(,|;|.) (<shifting verb> {it}|{it} <should> go) <far and way>
  <ensure> {a} (ends up|lands|gets <shifted>|moves) {far} {way}
  (how about|what about|mind|would you mind|try) (moving|shifting|sliding|pushing) {a} <far and way>
  (can|could) {a} (go|move|come|be <shifted>) <far and way>
  the new (place|spot|position) (of|for) {a} is {far} {way}(| from <old spot>)
  {far} {way} is where (<want> {a}|{a} <should> be|{a} goes)
  (pick up|grab|hold|lift) {a}, (go|move|travel) <far and way>, (release|let go|put {it} down|drop {it})
  (you move|you are moving|please to move|make move|you push) {a} <far and way>
  (bet you can't|I dare you to|let's see you|see if you can) <shifting verb> {a} <far and way>
  (I need (more |)room|it looks crowded|to even things out|for the photo), (so |)<shifting verb> {a} <far and way>
  {a} (wants|would like|is trying) to (go|hop|scoot|walk|move) <far and way>
  {a} (->|=>|→) {far} {way}
  {way} (is the way|is the direction) (to move|for) {a}, (by |){far}
do shift bit: |
  14* <nudging verb> {a} {way}
  2* <nudging verb> {a} (over|along) {way}
  3* give {a} a <nudging noun> {way}
  3* (nudge|scooch|bump|edge|ease|tap|inch) {a} (<far bit> {way}|{way} <far bit>)
  <grab> {a} and <nudging verb> {it} {way}
  (barely|slightly|only just|marginally) (move|shift|slide) {a} {way}
  <shifting verb> {a} {way}(,|, but| but) (not far|not much|not too far|not by much|not a lot|only just|only a little|not very far)
  (make|do|apply) a (small|tiny|slight|minor|fine) (adjustment|correction|shift|move) (to|of) {a} {way}
  (make|let|have) {a} take a (baby|small|tiny|little) step {way}
  (fine-tune|micro-adjust) {a} {way}
  (make|have|let) {a} (creep|inch|edge|scooch) {way}
say shift bit: |
  3* {a} (needs|could use|could do with|wants|gets) a <nudging noun> {way}
  2* <want> {a} (nudged|inched|eased|edged|scooched|bumped) {way}
  {a} <should> (be nudged|inch|edge|creep|scooch|be eased) {way}
  2* (a|just a|one|) <nudging noun> {way} (for|on|to) {a}
  {a}(:|,| -) (nudge|tiny move|small step|baby step|slight shift) {way}
  {a}(?|,|.) <nudging verb> {it} {way}
  2* <shifting verb> {a} {way}. (Not far|Not much|Only a little|Just a touch|A small move is enough|Don't overdo it|Don't go far|Keep it small)
  (small|tiny|minor|slight) (change|tweak|adjustment|fix)(:|,) (<shifting verb> |){a} {way}
  {a} {is} (almost|nearly) (right|there|perfect)(,|;|.) (just |)<nudging verb> {it} {way}
  (how about|try|would you mind) (nudging|inching|easing|scooching) {a} {way}
  (nudge|inch|scooch) {way}(:|,) {a}
do shift plain: |
  18* (move|move|move|shift|slide|push) {a} {way}
  3* (drag|pull|translate|shove|shunt|displace|shuffle) {a} {way}
  2* <grab> {a} and (move|slide|shift|push) {it} {way}
  (move|slide|shift|push) {a} (over|along|on) {way}
  (make|have|let) {a} (move|slide|shift|travel) {way}
  (move|slide|shift) {a} {way} from <old spot>
  give {a} a (push|shove|slide|shift) {way}
  (move|slide|push) {a} {way} (on|along) the <table>
  (move|shift|slide) {a} (some|somewhat|some way|some distance) {way}
  (adjust|offset|shift) the (position|location) of {a} {way}
say shift plain: |
  3* {a} <should> (move|shift|slide|be <shifted>) {way}
  3* <want> {a} (<shifted>|to move|to shift) {way}
  2* {a} (moves|shifts|slides) {way}
  {a}(:|,) (move|shift|slide) {way}
  {a}(?|,|.) (move|shift|slide|push) {it} {way}
  {way}(,|:) (move|shift|slide|push) {a}
  (move|shift|slide) {way}(,|:) {a}
  (move|shift|slide) {a} {way}(.|,|;) (any distance|I don't mind how far|you choose how far|the distance is up to you)
  (how about|try|would you mind) (moving|shifting|sliding|pushing) {a} {way}
  (can|could) {a} (move|shift|be <shifted>) {way}
  (object|item)(:| =) {a}(,|;) (direction|heading)(:| =) {way}
  (move|shift) {a}. (Which way?|Direction:) {way}

gap small: |
  4* (a little|a bit|just|slightly)
  2* (a little bit|just a bit|just a little|a tiny bit|only just|a tad|a touch|a hair|a smidge|barely|a short way|a short distance|immediately|ever so slightly|a fraction)
gap close: (close|very close|really close|quite close|up close|close up|close by|near|very near|real close|snug|tight|super close)
gap narrow: (small|small|tiny|little|narrow|slight|minimal|very small|thin|short)
gap word: (gap|gap|gap|space|distance|separation|clearance|margin|spacing)
gap large: |
  4* (far|far|a long way|well|way)
  2* (really far|very far|quite far|a good distance|a long distance|a good way|quite a way|far off|far away|way off|way over|a fair distance|miles|some considerable distance|a great distance)
gap wide: (big|big|large|wide|huge|generous|very big|great big|sizeable|substantial)
gap distant: (far away|far off|a long way off|well away|really far away|far apart|at a good distance|a good way off|well clear|very far|nowhere near)
do gap bit: |
  18* <put> {a} <gap small> {beside} {b}
  4* <grab> {a} and <put> {it} <gap small> {beside} {b}
  4* <put> {a} {beside} {b}(,|, but| but|, really) <gap close>
  3* <put> {a} {beside} {b}(,|) (with|leaving|with only|with just|keeping) a <gap narrow> <gap word>(| between them| in between)
  2* <put> {a} (close|closely|snugly|tight|close in|up close) {beside} {b}
  2* <put> {a} {beside} {b}, (almost|nearly|practically|all but|not quite) touching(| it)
  <put> {a} {beside} {b}(,|, but| but) not (far|too far|very far|far away|far from it|by much)
  <put> {a} {beside} {b} and (keep|leave|make) the <gap word> <gap narrow>
  <put> {a} {beside} {b} and keep them (close|close together|near each other|tight)
  <put> {a} {beside} {b}, (close to|very near|right next to|right up by|hugging) it
  (tuck|snuggle|nestle|squeeze) {a} (in |up |)(close|just|tight) {beside} {b}
  (leave|keep|allow) (only |just |)a <gap narrow> <gap word> and <put> {a} {beside} {b}
  (move|place|position) {a} so (that |){it} {is} <gap small> {beside} {b}
  (put|set|lay) {a} down <gap small> {beside} {b}
  (make|have|let) {a} (sit|stand|end up|lie) <gap small> {beside} {b}
  <put> {a} {beside} {b} (by|by only|by just) (a little|a bit|a hair|a small amount|a whisker)
  <put> {a} {beside} {b} (at|within) (a short distance|close range|a small distance)
  <put> {a} not (far|too far|very far) {beside} {b}
  <put> {a} {beside} {b} without (leaving |)(much|a lot of|a big) (space|gap)
  <put> {a} {beside} {b} so (that |)they (almost|nearly) touch
  <put> {a} {beside} {b}, as (close|near|tight) as (you can|possible|it goes)
  <put> {a}, with (hardly any|very little|a tiny) <gap word>, {beside} {b}
say gap bit: |
  4* {a} (goes|belongs|<should> go|<should> be|<should> sit) <gap small> {beside} {b}
  3* {a}(|,|:) <gap small> {beside} {b}
  3* <want> {a} <gap small> {beside} {b}
  2* <put> {a} {beside} {b}. (Keep it close|Keep them close|Not far|Nice and close|Close to it|Really close|Almost touching|Don't go far|Stay close to it)
  2* <put> {a} {beside} {b}. (Leave|Keep|I want|There should be|Allow) (only |just |)a <gap narrow> <gap word>
  <put> {a} {beside} {b}(.|;|,) the <gap word> (should be|must be|has to be|is) <gap narrow>
  <put> {a} {beside} {b}(.|;) they (should|must) (be close|be close together|almost touch|be near each other)
  <put> {a} {beside} {b}(.|;|,) (don't leave|I don't want|no need for) (a big gap|much space|much room|a lot of space)
  2* (with|leaving|keeping) (only |just |)a <gap narrow> <gap word>, <put> {a} {beside} {b}
  <gap narrow> <gap word>(:|,| please:| only:) {a} {beside} {b}
  {a} {beside} {b}(,|;| -) (<gap close>|<gap narrow> <gap word>|almost touching|not far)
  <gap small> {beside} {b}(,|:) (<put>|<want>) {a}
  <gap small> {beside} {b} (is where <want>|goes|is the spot for) {a}
  <ensure> {a} ({is}|ends up|sits) <gap small> {beside} {b}
  <want> {a} {beside} {b}(,|, but|, and) (<gap close>|not far from it|with hardly any gap)
  {a} <should> (go|be) {beside} {b}(,|) with (a <gap narrow>|very little|hardly any|barely any) <gap word>
  {a}(?|.|,) <put> {it} <gap small> {beside} {b}
  (keep|stay) (it |)(close|tight|near)(:|,|.) <put> {a} {beside} {b}
  (object|item): {a}(,|;) (position|place): {beside} {b}(,|;) <gap word>: (small|minimal|tight|close)
  (how about|what about|try) (putting |placing |){a} <gap small> {beside} {b}
  <put> {a} {beside} {b}. How (far|close)? (Just a little|Very close|Only a bit|Not far at all)
  {a} would (look|be) (better|best|nice) <gap small> {beside} {b}
  (there's|there is|find) a spot <gap small> {beside} {b}(,|;|.) (<put> {a} there|{a} goes there)
  {a} (wants|likes) to (sit|be|stand) {beside} {b}, (nice and close|all snuggled up|super close)
  when you <put> {a} {beside} {b}, (keep it close|leave only a <gap narrow> gap|don't leave much room)
do gap lot: |
  18* <put> {a} <gap large> {beside} {b}
  4* <grab> {a} and <put> {it} <gap large> {beside} {b}
  4* <put> {a} {beside} {b}(,|, but| but) <gap distant>
  3* <put> {a} {beside} {b}(,|) (with|leaving|keeping) a <gap wide> <gap word>(| between them| in between)
  2* <put> {a} {beside} {b}(,|) (with|leaving) (lots of|plenty of|a lot of|loads of) (room|space|distance)(| between them| in between)
  2* <put> {a} {beside} {b}(,|, but| but) (far|well away|a long way|far away|a good distance) from it
  <put> {a} {beside} {b}(,|, but| but) not (close|near it|close to it|anywhere near it|close by)
  <put> {a} {beside} {b} and (keep|leave|make) the <gap word> <gap wide>
  <put> {a} {beside} {b} and keep them (far apart|well apart|well separated|far from each other)
  (leave|keep|allow) a <gap wide> <gap word> and <put> {a} {beside} {b}
  (move|place|position) {a} so (that |){it} {is} <gap large> {beside} {b}
  (put|set|lay) {a} down <gap large> {beside} {b}
  (make|have|let) {a} (sit|stand|end up|lie) <gap large> {beside} {b}
  <put> {a} {beside} {b} by (a lot|a long way|a wide margin|a large amount|a good distance)
  <put> {a} {beside} {b} at a (long|large|great|good|considerable) distance
  <put> {a} {beside} {b} so (that |)they are (far apart|nowhere near each other|well separated)
  <put> {a}, with (plenty of|lots of|a big) <gap word>, {beside} {b}
  (send|banish|park|exile) {a} (far|way|a long way) (out |off |over |){beside} {b}
  <put> {a} {beside} {b} and give (it|them) (lots of|plenty of) (room|space)
  <put> {a} somewhere (far|distant|far away|well out) {beside} {b}
  (space|set|position) {a} well (out|apart,|away,) {beside} {b}
say gap lot: |
  4* {a} (goes|belongs|<should> go|<should> be|<should> sit) <gap large> {beside} {b}
  3* {a}(|,|:) <gap large> {beside} {b}
  3* <want> {a} <gap large> {beside} {b}
  2* <put> {a} {beside} {b}. (Keep it far away|Keep them far apart|Not close|Nice and far|Far from it|Really far|Nowhere near it|Go a long way|Stay well away from it)
  2* <put> {a} {beside} {b}. (Leave|Keep|I want|There should be|Allow) (a <gap wide> <gap word>|plenty of room|lots of space)
  <put> {a} {beside} {b}(.|;|,) the <gap word> (should be|must be|has to be|is) <gap wide>
  <put> {a} {beside} {b}(.|;) they (should|must) (be far apart|not be close|be well separated|be far from each other)
  <put> {a} {beside} {b}(.|;|,) (don't leave|I don't want) them (close|close together|near each other)
  2* (with|leaving|keeping) (a <gap wide> <gap word>|plenty of room|lots of space), <put> {a} {beside} {b}
  <gap wide> <gap word>(:|,| please:) {a} {beside} {b}
  {a} {beside} {b}(,|;| -) (<gap distant>|<gap wide> <gap word>|far|not close)
  <gap large> {beside} {b}(,|:) (<put>|<want>) {a}
  <gap large> {beside} {b} (is where <want>|goes|is the spot for) {a}
  <ensure> {a} ({is}|ends up|sits) <gap large> {beside} {b}
  <want> {a} {beside} {b}(,|, but|, and) (<gap distant>|not close to it|with lots of room)
  {a} <should> (go|be) {beside} {b}(,|) with (a <gap wide>|plenty of|lots of|a lot of) <gap word>
  {a}(?|.|,) <put> {it} <gap large> {beside} {b}
  (keep your distance|spread them out|keep them well apart)(:|,|.) <put> {a} {beside} {b}
  (object|item): {a}(,|;) (position|place): {beside} {b}(,|;) <gap word>: (large|big|wide|far)
  (how about|what about|try) (putting |placing |){a} <gap large> {beside} {b}
  <put> {a} {beside} {b}. How (far|close)? (A long way|Very far|Far|Not close at all)
  {a} would (look|be) (better|best|nice) <gap large> {beside} {b}
  (there's|there is|find) a spot <gap large> {beside} {b}(,|;|.) (<put> {a} there|{a} goes there)
  {a} (wants|likes) to (sit|be|stand) {beside} {b}, (far far away|way way off|super far)
  when you <put> {a} {beside} {b}, (keep it far away|leave a <gap wide> gap|leave plenty of room)
do gap length: |
  18* <put> {a} {far} {beside} {b}
  3* <put> {a} (about|exactly|roughly|around|approximately|precisely|some) {far} {beside} {b}
  3* <grab> {a} and <put> {it} {far} {beside} {b}
  3* <put> {a} {beside} {b}(,|) {far} (away|away from it|from it|apart|off)
  3* <put> {a} {beside} {b}(,|) (with|leaving|keeping) (a <gap word> of {far}|a {far} gap|{far} between them|{far} of space)
  2* <put> {a} {beside} {b} (by|at|at a distance of|with an offset of|offset by) {far}
  <put> {a} {beside} {b} and (leave {far} between them|keep them {far} apart|make the gap {far})
  (move|place|position) {a} so (that |){it} {is} {far} {beside} {b}
  (measure|count off|go) {far} {beside} {b} and <put> {a} there
  (put|set|lay) {a} down {far} {beside} {b}
  <put> {a} at a (point|spot|distance of) {far} {beside} {b}
say gap length: |
  4* {a} (goes|belongs|<should> go|<should> be|<should> sit) {far} {beside} {b}
  3* {a}(|,|:) {far} {beside} {b}
  3* <want> {a} {far} {beside} {b}
  2* <put> {a} {beside} {b}. (Leave {far} between them|Keep them {far} apart|The <gap word> should be {far}|Make the gap {far}|Distance: {far}|How far? {far})
  (with|leaving|keeping) (a <gap word> of {far}|a {far} gap), <put> {a} {beside} {b}
  {a} {beside} {b}(,|;) (<gap word> {far}|{far} apart|{far} away|{far} gap|{far})
  {far} {beside} {b}(,|:) (<put>|<want>) {a}
  {far} {beside} {b} (is where <want>|goes|is the spot for) {a}
  <ensure> {a} ({is}|ends up|sits) {far} {beside} {b}
  {a}(?|.|,) <put> {it} {far} {beside} {b}
  (object|item): {a}(,|;) (position|place): {beside} {b}(,|;) (gap|offset|distance)(:| =) {far}
  {a} <should> (be|go) {beside} {b}, with {far} (between them|in between|to spare)

nearer to: (closer to|closer to|closer to|nearer to|nearer|towards|towards|toward)
further from: (away from|away from|further from|farther from|further away from|farther away from)
do closer: |
  14* (move|move|move|bring|shift|slide|push) {a} <nearer to> {b}
  4* (move|bring|shift|slide|nudge|put) {a} (a bit|a little|slightly|somewhat|a tad) <nearer to> {b}
  3* (nudge|pull|drag|draw|edge|inch|scoot|scooch|ease) {a} <nearer to> {b}
  2* (put|place|get|set) {a} (closer to|nearer to|nearer) {b}(|| than {it} {is} now)
  2* <grab> {a} and (move|bring|slide) {it} <nearer to> {b}
  (move|slide|push|shift) {a} in the direction of {b}
  (reduce|shrink|narrow|decrease|shorten|lessen) the (gap|distance) (to|from) {b} by moving {a}
  (move|shift) {a} to (reduce|shrink|narrow|cut) the (gap|distance) to {b}
  (make|have|let) {a} (approach|come closer to|get nearer to|head towards|creep up on|go towards) {b}
  (move|bring) {a} (part of the way|some of the way|partway) (to|towards) {b}
  (move|shift) {a} so (that |){it} {is} (closer to|nearer to|less far from|not so far from) {b}
say closer: |
  3* {a} <should> (be|go|come|move|get|sit) (closer to|nearer to|nearer) {b}
  3* <want> {a} (|a bit |a little |moved )(closer to|nearer to|nearer) {b}
  2* {a}(|,|:) <nearer to> {b}
  2* {a} {is} too far (away |)from {b}(|, fix that|. Bring {it} closer|, move {it} nearer|; close the gap a bit)
  {a} (moves|goes|heads|slides) <nearer to> {b}
  <nearer to> {b}(,|:) (move|bring|slide) {a}
  (see|look at|you see) {b}(?|.|,) (move|bring) {a} (closer|closer to it|towards it|nearer)
  {a}(?|.|,) (move|bring|slide) {it} <nearer to> {b}
  {a} {is}(n't| not) (close|near) enough to {b}
  (move|bring|put) {a} more (close|near) (to|of) {b}
  (can|could) {a} (come|be|get|go) (any |a bit |)(closer|nearer) to {b}
  {b} (wants|would like|needs) {a} (closer|nearer|a bit closer)
do farther: |
  14* (move|move|move|shift|slide|push) {a} <further from> {b}
  4* (move|shift|slide|nudge|push) {a} (a bit|a little|slightly|somewhat|a tad) <further from> {b}
  3* (nudge|drag|edge|inch|scoot|back|ease|shove) {a} <further from> {b}
  2* (put|place|get|set|take) {a} (further|farther) (away |)from {b}(|| than {it} {is} now)
  2* <grab> {a} and (move|slide|shift) {it} <further from> {b}
  (move|slide|push) {a} in the (opposite direction from|direction away from) {b}
  (increase|widen|enlarge|open up) the (gap|distance) (to|from) {b} by moving {a}
  (move|shift) {a} to (increase|widen) the (gap|distance) (to|from) {b}
  (make|have|let) {a} (back away|retreat|move away|back off|step away|run away) from {b}
  (distance|back off) {a} from {b}
  (move|shift) {a} so (that |){it} {is} (further from|farther from|less close to|not so close to|not so near) {b}
  give {b} (more|some) (room|space) by moving {a}(| away| further off)
say farther: |
  3* {a} <should> (be|go|move|get|sit) (further|farther) (away |)from {b}
  3* <want> {a} (|a bit |a little |moved )(further|farther) (away |)from {b}
  2* {a}(|,|:) <further from> {b}
  2* {a} {is} too (close to|near|near to) {b}(|, fix that|. Move {it} away|, back {it} off|; open the gap a bit)
  {a} (moves|backs|heads|slides) away from {b}
  <further from> {b}(,|:) (move|push|slide) {a}
  (see|look at|you see) {b}(?|.|,) (move|push) {a} (away from it|further from it|farther away from it)
  {a}(?|.|,) (move|push|slide) {it} <further from> {b}
  {a} {is}(n't| not) far enough (away |)from {b}
  (move|put) {a} more (far|away|distant) from {b}
  {a} {is} crowding {b}(,|.|;) (move|shift) {it} (away|further off)
do farthest: |
  8* <put> {a} as far (away |)(as possible|as you can|as it can go|as you possibly can) from {b}
  6* <put> {a} as far (away |)from {b} as (possible|you can|it will go|it can get|the <table> allows)
  2* <grab> {a} and <put> {it} as far (away |)from {b} as (possible|you can)
  2* <put> {a} (at|on|in|to) the (spot|point|place|position) (farthest|furthest|most distant) from {b}
  (maximise|maximize) the distance (to|from) {b} by moving {a}
  <put> {a} (at maximum distance|at the greatest possible distance|the farthest you can|the furthest possible|the most far) from {b}
  find the (spot|point|place) (farthest|furthest) from {b} and <put> {a} there
say farthest: |
  3* {a} (goes|<should> be|<should> go) as far (away |)(as possible from {b}|from {b} as possible)
  3* <want> {a} as far (away |)from {b} as (possible|it gets|can be)
  {a}(:|,|) (max distance|maximum distance|as far as possible) from {b}
  (move|get) {a} away from {b}(,|.|;) (as far as you can|as far as possible|the further the better|as far as it goes)
  as far (from {b} as possible|as you can from {b})(,|:) <put> {a}

corner into: (to|in|into|in|to|at)
corner near: (nearest|nearest to|closest to|closest to|nearest to)
corner far: (farthest from|furthest from|farthest from|furthest from|farthest away from|furthest away from|most distant from)
do nearest corner: |
  16* <put> {a} <corner into> the corner <corner near> {b}
  4* <put> {a} <corner into> the corner (that is|that's|which is|that lies) <corner near> {b}
  4* <put> {a} <corner into> the (nearest|closest) corner to {b}
  3* <put> {a} <corner into> (whichever|whatever) corner is <corner near> {b}
  3* <grab> {a} and <put> {it} <corner into> the corner <corner near> {b}
  2* <put> {a} <corner into> the (corner of the <table>|<table> corner|<table>'s corner) <corner near> {b}
  2* <put> {a} <corner into> the corner (by|near|next to|beside|over by|close to) {b}
  2* (find|pick|choose|work out|identify|locate) the corner <corner near> {b} and <put> {a} (there|in it)
  <put> {a} <corner into> the corner (that |which |){b} is (nearest|closest)(| to)
  <put> {a} <corner into> {b}'s (nearest|closest) corner
  <put> {a} <corner into> the corner (with|at|having) the (shortest|smallest|least|minimum) distance (to|from) {b}
  <put> {a} <corner into> a corner, (the one|namely the one|whichever is) <corner near> {b}
  (tuck|stash|park|hide) {a} (away |)in the corner <corner near> {b}
  (put|set|lay) {a} down in the corner <corner near> {b}
  (see|check|work out|figure out) which corner is <corner near> {b} and <put> {a} there
  (find|locate|look at) {b} and <put> {a} in the corner <corner near> it
  (move|place) {a} so (that |){it} {is} in the corner <corner near> {b}
  (make|have|let) {a} (sit|end up|stand|wait) in the corner <corner near> {b}
  <put> {a} <corner into> (that|the) one of the four corners (that|which) is <corner near> {b}
  <put> {a} <corner into> the corner least (far|distant) from {b}
  use the corner <corner near> {b} (for|as the spot for) {a}
  <put> {a} in a corner, as (close|near) to {b} as (possible|a corner gets)
say nearest corner: |
  4* {a} (goes|belongs|<should> go|<should> be|<should> end up) in the corner <corner near> {b}
  3* <want> {a} in the (corner <corner near>|closest corner to|nearest corner to) {b}
  3* {a}(| ->|:|,) (to the |to |in the |)corner <corner near> {b}
  2* (which|what) corner is <corner near> {b}? (<put> {a} there|That's where {a} goes|{a} goes there)
  2* (whichever|whatever) corner is <corner near> {b}(, <put> {a} there| gets {a}|, that's where <want> {a})
  the corner <corner near> {b} (is for|gets|is the place for|should hold|needs) {a}
  the (nearest|closest) corner to {b} is where (<want> {a}|{a} goes|{a} <should> be)
  <corner into> the corner <corner near> {b}(,|:) <put> {a}
  <put> {a} in a corner. (Which one? The one|Pick the one|Use the one|I mean the one|Choose whichever is) <corner near> {b}
  (of|out of|among) (the four|all the|all four) corners, (take|pick|choose) the one <corner near> {b} (for {a}|and <put> {a} there)
  <ensure> {a} ({is}|ends up|lands) in the corner <corner near> {b}
  {a}(?|.|,) <put> {it} <corner into> the corner <corner near> {b}
  (see|you see|look at) {b}(?|.) <put> {a} in the (corner <corner near> it|corner by it|closest corner to it)
  (object|item|pick): {a}(,|;) (target|destination|place): (corner <corner near>|nearest corner to) {b}
  <put> {a} (in|to) (the |)corner (most near|most close to|more near to|what is nearest to|near from) {b}
  one corner is (closer|nearer) to {b} than the (others|rest)(.|;|,) <put> {a} there
  (how about|what about|try) (putting |moving |){a} <corner into> the corner <corner near> {b}
  (bet you can't|I dare you to|see if you can) get {a} into the corner <corner near> {b}
  {a} (wants to hide|has a time-out|lives|has to sit) in the corner <corner near> {b}
  {a} would (look|be) (better|best|safer) in the corner <corner near> {b}
  (measured|starting|going) from {b}, (take the nearest|find the closest) corner and <put> {a} there
  the (spot|place|destination) for {a} is the corner <corner near> {b}
  (can|could) {a} go in the corner <corner near> {b}
  {b} is (near|close to|closest to) one (corner|of the corners)(.|;|,) <put> {a} in that corner
do farthest corner: |
  16* <put> {a} <corner into> the corner <corner far> {b}
  4* <put> {a} <corner into> the corner (that is|that's|which is|that lies) <corner far> {b}
  4* <put> {a} <corner into> the (farthest|furthest|most distant) corner (from|from|away from) {b}
  3* <put> {a} <corner into> (whichever|whatever) corner is <corner far> {b}
  3* <grab> {a} and <put> {it} <corner into> the corner <corner far> {b}
  2* <put> {a} <corner into> the (corner of the <table>|<table> corner|<table>'s corner) <corner far> {b}
  2* <put> {a} <corner into> the (corner diagonally opposite|corner opposite|opposite corner from|corner diagonally across from|far corner from) {b}
  2* (find|pick|choose|work out|identify|locate) the corner <corner far> {b} and <put> {a} (there|in it)
  <put> {a} <corner into> the corner (that |which |){b} is (farthest|furthest) (away |)from
  <put> {a} <corner into> {b}'s (farthest|furthest|most distant) corner
  <put> {a} <corner into> the corner (with|at|having) the (longest|greatest|largest|maximum) distance (to|from) {b}
  <put> {a} <corner into> a corner, (the one|namely the one|whichever is) <corner far> {b}
  (tuck|stash|park|hide) {a} (away |)in the corner <corner far> {b}
  (put|set|lay) {a} down in the corner <corner far> {b}
  (see|check|work out|figure out) which corner is <corner far> {b} and <put> {a} there
  (find|locate|look at) {b} and <put> {a} in the corner <corner far> it
  (move|place) {a} so (that |){it} {is} in the corner <corner far> {b}
  (make|have|let) {a} (sit|end up|stand|wait) in the corner <corner far> {b}
  <put> {a} <corner into> (that|the) one of the four corners (that|which) is <corner far> {b}
  <put> {a} <corner into> the corner least (close to|near) {b}
  use the corner <corner far> {b} (for|as the spot for) {a}
  <put> {a} in a corner, as far (away |)from {b} as (possible|a corner gets)
say farthest corner: |
  4* {a} (goes|belongs|<should> go|<should> be|<should> end up) in the corner <corner far> {b}
  3* <want> {a} in the (corner <corner far>|farthest corner from|furthest corner from) {b}
  3* {a}(| ->|:|,) (to the |to |in the |)corner <corner far> {b}
  2* (which|what) corner is <corner far> {b}? (<put> {a} there|That's where {a} goes|{a} goes there)
  2* (whichever|whatever) corner is <corner far> {b}(, <put> {a} there| gets {a}|, that's where <want> {a})
  the corner <corner far> {b} (is for|gets|is the place for|should hold|needs) {a}
  the (farthest|furthest) corner from {b} is where (<want> {a}|{a} goes|{a} <should> be)
  <corner into> the corner <corner far> {b}(,|:) <put> {a}
  <put> {a} in a corner. (Which one? The one|Pick the one|Use the one|I mean the one|Choose whichever is) <corner far> {b}
  (of|out of|among) (the four|all the|all four) corners, (take|pick|choose) the one <corner far> {b} (for {a}|and <put> {a} there)
  <ensure> {a} ({is}|ends up|lands) in the corner <corner far> {b}
  {a}(?|.|,) <put> {it} <corner into> the corner <corner far> {b}
  (see|you see|look at) {b}(?|.) <put> {a} in the (corner <corner far> it|farthest corner from it)
  (object|item|pick): {a}(,|;) (target|destination|place): (corner <corner far>|farthest corner from) {b}
  <put> {a} (in|to) (the |)corner (most far from|most far of|more far from|what is farthest from|most away from) {b}
  one corner is (farther|further) from {b} than the (others|rest)(.|;|,) <put> {a} there
  (how about|what about|try) (putting |moving |){a} <corner into> the corner <corner far> {b}
  (bet you can't|I dare you to|see if you can) get {a} into the corner <corner far> {b}
  {a} (wants to hide|has a time-out|lives|has to sit) in the corner <corner far> {b}
  {a} would (look|be) (better|best|safer) in the corner <corner far> {b}
  (measured|starting|going) from {b}, (take the farthest|find the furthest) corner and <put> {a} there
  the (spot|place|destination) for {a} is the corner <corner far> {b}
  (can|could) {a} go in the corner <corner far> {b}
  {a} (hates|is scared of|can't stand) {b}, so <put> {it} in the corner <corner far> that

do across: |
  10* <put> {a} (to|on|over to) the (other|opposite) side of the <table>
  4* (move|take|bring|carry|send|shift) {a} (to|over to|across to) the (other|opposite) (side|side|end|half)
  3* (move|carry|take|send|slide|ferry) {a} (across|right across|clear across|over across) the <table>
  2* <grab> {a} and <put> {it} (on|to) the (other|opposite) side(| of the <table>)
  (make|have|let) {a} (cross the <table>|switch sides|change sides|cross over to the other side)
  <put> {a} on the (side|half) of the <table> opposite (to |)where {it} {is}(| now)
  (switch|move) {a} from (this|one|that) side(| of the <table>) to the other
say across: |
  3* {a} (goes|<should> go|<should> be|belongs) on the (other|opposite) side(| of the <table>)
  2* <want> {a} (on the (other|opposite) side of|across) the <table>
  {a}(:|,| to the| ->) (other|opposite) side(| of the <table>)
  {a} {is} on the wrong side(| of the <table>)(,|;|.) (move {it} across|take {it} to the other|switch {it} over)
  (over |)to the (other|opposite) side (with|goes) {a}
do aside: |
  6* (move|put|place|take|set|shift) {a} (somewhere else|elsewhere|anywhere else|someplace else|some place else)
  6* (move|get|take|shift|push|clear|put) {a} out of (the|the|the|my) way
  5* (move|set|put|push|lay|shove|shift) {a} (aside|aside|to one side|off to one side)
  2* <put> {a} (to|in|at) (another|a different|some other|any other|a new|any free|an empty) (spot|place|position|location)
  2* <grab> {a} and (put|set|drop|leave) {it} (somewhere else|aside|out of the way|elsewhere|down anywhere else)
  find (another|a new|a different|some other) (spot|place|home) for {a}
  (move|put) {a} (anywhere|wherever you like|wherever) (but|except|other than) where {it} {is}
  (relocate|displace|move) {a}(, anywhere will do|, I don't care where|, doesn't matter where| wherever you like)
  (set|put|move) aside {a}
say aside: |
  3* {a} {is} in (the|my) way(|, move {it}|. Shift {it}|, put {it} somewhere else)
  2* {a} <should> (go|be|move) (somewhere else|elsewhere|out of the way|anywhere else)
  2* <want> {a} (somewhere else|out of the way|elsewhere|moved aside|anywhere but there)
  {a}(:|,|) (aside|out of the way|somewhere else|elsewhere)
  {a} can't stay (there|where {it} {is})(,|;|.) (any other spot is fine|move {it}|find another place)
  (I don't care|it doesn't matter|I don't mind) where, just move {a}
do in place of: |
  8* <put> {a} where {b} (is|is|is now|was|used to be|was before|is sitting|stands|currently is)
  6* replace {b} (with|with|with|by) {a}
  3* <put> {a} (in|into|to|at) {b}'s (place|spot|position|old spot|old place)
  3* (put|place|set) {a} in (place|the place) of {b}
  2* <put> {a} (in|at|to) the (spot|place|position|location) where {b} (is|was|used to be|stood|started)
  2* <grab> {a} and <put> {it} where {b} (is|was|used to be)
  substitute {a} for {b}
  (make|have|let) {a} (take the place of {b}|take {b}'s (place|spot)|replace {b}|take over from {b})
  <put> {a} (at|to|in) the (original|old|former|current|starting) (position|location|spot) of {b}
  use {a} (to replace|as a replacement for|as a stand-in for) {b}
  give {b}'s (place|spot|seat) to {a}
  <put> {a} (in|on|at) the (spot|place) (that |){b} (occupies|occupied|had|came from)
say in place of: |
  3* {a} (goes|<should> go|<should> be|belongs|<should> end up) where {b} (is|was|used to be|is now)
  3* {a} (takes|<should> take|gets) ({b}'s (place|spot)|the place of {b})
  2* {a} (replaces|<should> replace|is the replacement for) {b}
  2* <want> {a} (where {b} (is|was)|in {b}'s (place|spot))
  {b} <should> be replaced (with|by) {a}
  <want> {b} replaced (with|by) {a}
  where {b} (is|was|used to be)(,|:) (<put>|<want>) {a}
  {a}(|,|:| ->) where {b} (is|was)
  (see|you know|remember|note) where {b} (is|was)(?|.) (<put> {a} there|{a} goes there)
  {b}'s (spot|place|position) (goes to|is for|now belongs to) {a}
  in {b}'s place(,|) (put|I want|goes) {a}

upright way: (upright|upright|the right way up|right way up|right side up|the correct way up|straight)
do upright: |
  6* (straighten|straighten|straighten up|straighten out|right) {a}
  6* (turn|rotate|set|put|spin|twist|orient|get) {a} <upright way>
  4* (turn|rotate|spin|orient) {a} so (that |)(it reads (properly|correctly|normally|right)|I can read it|it's readable|it is <upright way>|it's legible)
  2* make {a} (upright|straight|readable|read properly|face the right way|the right way up)
  (fix|correct) the (orientation|rotation|angle|tilt) of {a}
  (turn|rotate) {a} (until|till) it (is <upright way>|reads properly|looks like a normal letter)
  straighten {a} (up|out)
  (turn|rotate) {a} (to|into) (its upright|the normal reading|an upright) (position|orientation)
say upright: |
  3* {a} <should> (be <upright way>|read properly|be straightened|be readable)
  3* {a} {is} (crooked|wonky|tilted|askew|skewed|at an angle|the wrong way up|lopsided)(,|;|.) (straighten it|fix it|set it straight|turn it upright|put it right)
  2* <want> {a} (<upright way>|straightened|to read properly)
  I can't read {a}(| like that)(,|;|.) (turn it the right way up|straighten it|turn it so I can)
  {a}(:|,|) (upright|right way up|right side up)
turn little: (a bit|a bit|a little|a little|slightly|slightly|a little bit|a tad|a touch|just a bit|a tiny bit|a smidge|a few degrees|by a small angle|by a small amount|ever so slightly)
do turn bit: |
  8* <rotate> {a} <turn little> {way}
  6* <rotate> {a} {way} <turn little>
  3* give {a} a (little|small|slight|tiny|wee) (turn|twist|spin|rotation) {way}
  2* <grab> {a} and <rotate> {it} <turn little> {way}
  (slightly|barely) (rotate|turn|twist) {a} {way}
  <rotate> {a} {way}(, but|,) (not much|not by much|not too far|only a little)
  (tweak|adjust) the (angle|rotation|orientation) of {a} <turn little> {way}
say turn bit: |
  2* {a} <should> (turn|rotate|be turned|be rotated) <turn little> {way}
  2* <want> {a} (turned|rotated|twisted) <turn little> {way}
  {a} (needs|could use|could do with) a (slight|small|little) (turn|twist|rotation) {way}
  (small|slight|tiny) (turn|rotation|twist) {way} (for|of) {a}
  <rotate> {a} {way}. (Just a little|Not much|Only slightly|A few degrees will do)
do turn some: |
  14* (rotate|rotate|rotate|turn|turn|spin|twist|swivel|pivot|twirl) {a} {way}
  3* give {a} a (turn|spin|twist|twirl|whirl) {way}
  2* <grab> {a} and (rotate|turn|spin|twist) {it} {way}
  (rotate|turn|spin) {a} {way} (in place|on the spot|by any angle|by some amount|however much you like)
  (make|have|let) {a} (rotate|spin|turn|twirl) {way}
  (apply|do|perform) a rotation {way} (to|on) {a}
say turn some: |
  2* {a} <should> (be rotated|be turned|rotate|spin|turn) {way}
  2* <want> {a} (rotated|turned|spun) {way}
  {a} (needs|could use) (a turn|a spin|rotating|turning) {way}
  {a}(:|,) (rotate|spin|turn) {way}
  (rotate|turn|spin) {a} {way}(.|,) (any angle|I don't mind how much|you pick the angle)
do turn half: |
  8* (turn|turn|turn|spin|rotate|swing|swivel) {a} (around|round|right around|right round)
  5* (turn|turn|rotate|spin) {a} (upside down|upside down|upside-down)
  4* (turn|rotate|spin) {a} (so (that |)it faces|to face|so it points|to point) the (other way|opposite way|opposite direction)
  2* make {a} (face|point) (the other way|the opposite way|in the opposite direction)
  (turn|rotate|spin) {a} (the other way round|back to front|end for end|on its head)
  (reverse|invert) the (orientation|direction|heading) of {a}
  (turn|spin) (around|round) {a}
  <grab> {a} and (turn|spin) {it} (around|round|upside down)
  (make|have) {a} do (an about-face|an about-turn|a u-turn)
say turn half: |
  3* {a} <should> (face the other way|be turned around|point the opposite way|be upside down|be turned round)
  2* <want> {a} (turned around|upside down|facing the other way|pointing the opposite way)
  {a} {is} (facing|pointing) the wrong way(,|;|.) (turn|spin) {it} (around|round)
  {a}(:|,) (about-face|about turn|turn around|upside down)
do turn signed: |
  10* (rotate|rotate|turn|spin) {a} by {signed} degrees
  6* (rotate|rotate|turn|spin|twist) {a} {signed} degrees
  3* (rotate|turn|yaw) {a} (by |){signed}(°| deg|)
  <grab> {a} and (rotate|turn) {it} (by |){signed} degrees
  (apply|give|add) a (rotation|yaw|turn) of {signed}( degrees|°) to {a}
  give {a} a {signed}( degree|°) (turn|rotation)
  (change|adjust) the (angle|orientation|yaw|heading) of {a} by {signed} degrees
  (rotate|turn) {a} (through|by an angle of) {signed} degrees(| in place| about the vertical axis)
say turn signed: |
  2* {a}(:|,) (rotate |turn |yaw |rotation |){signed}( degrees|°| deg)
  2* {a} <should> (be rotated|be turned|rotate|turn) (by |){signed} degrees
  <want> {a} (rotated|turned) (by |){signed} degrees
  (rotate|turn) {a}(,|;) angle(:| =|) {signed}
  (rotation|turn) of {signed} degrees (for|on) {a}

area at: (in|in|at|at|in|on)
area to: (to|to|in|in|into|at|over to)
do area: |
  10* <put> {a} <area to> the {place}(|| of the <table>)
  3* <grab> {a} and <put> {it} <area to> the {place}
  2* <put> {a} somewhere (in|around|at) the {place}(| of the <table>)
  2* <put> {a} <area to> the {place} (area|region|part|section|zone)(| of the <table>)
  use the {place}(| of the <table>) (for|as the spot for|as a home for|to park|to hold) {a}
  make the {place} (the new home of|the spot for|the destination of|home to) {a}
  (go to|find|look at|head for) the {place} and (put|leave|drop|place) {a} there
  <put>(,|) <area to> the {place}(,|:) {a}
  (assign|allocate|deliver|dispatch|route|consign) {a} to the {place}
  give the {place} to {a}
  (find|make) (room|a spot|space|a place) <area at> the {place} for {a}
  (find|pick|choose) a (spot|place) for {a} <area at> the {place}
  (move|shift|arrange) {a} so (that |){it} (ends up|sits|lands) <area at> the {place}
  (decorate|occupy|furnish) the {place} with {a}
  (carry|take|bring) {a} (over |)to the {place} and (leave|drop|release) {it} there
  (make|have|let) {a} (sit|wait|live|rest|end up) <area at> the {place}
  (put|set|lay) {a} down (over |right |)<area at> the {place}
  <put> {a} <area to> the <table>'s {place}
  (pick|lift) {a} up and (head|go|travel) to the {place} with {it}
say area: |
  3* the {place}(| of the <table>) is where (<want> {a}|{a} <should> (go|be|end up)|you should put {a}|{a} goes)
  3* <area to> the {place}(| of the <table>)(,|:|) (<put>|<want>|goes|please put) {a}
  2* (the |){place}(:| -| <-|,) {a}
  2* {a}(:| ->|,| -| =>) (the |){place}
  2* the {place} (is for|gets|needs|should get|is reserved for|is waiting for|should hold|is the place for) {a}
  2* {a}(?|.|,|:| -) ({it} <should> go|<put> {it}|<want> {it}) <area to> the {place}
  2* {a} (goes|belongs|<should> be|<should> go|<should> end up) <area at> the {place}
  (see|you see|look at|you know) the {place}(?|.|,) (<put> {a} there|that's where {a} goes|<want> {a} there)
  (what|the thing|all) (I want|that goes|that belongs|I need) <area at> the {place} is {a}
  where (does {a}|should {a}|do I want {a} to) go? (The|In the|To the) {place}
  what goes <area at> the {place}? {a}
  (destination|target|goal|where|location|drop zone)(:| =) (the |){place}(,|;|.) (object|item|what|pick)(:| =) {a}
  (object|item|what|pick)(:| =) {a}(,|;|.) (area|region|destination|location)(:| =) (the |){place}
  (there's|there is|I see|I left) (room|space|a free spot) <area at> the {place}(,|;|.) (so |)<put> {a} there
  the {place} (looks|is|seems) (empty|bare|free)(,|;|.) <put> {a} there
  (as for|regarding|about|when it comes to|concerning) {a}, the {place} (is the place|will do|is best|would be good)
  (off|over|away) to the {place} (with|goes) {a}
  it's the {place} (for|where I want|that should get) {a}
  it is <area at> the {place} that (I want {a}|{a} <should> be)
  the (best|right|new|final) (place|home|spot|position) for {a} (is|would be) the {place}
  (I've picked|I chose|I have in mind|let's use) the {place} for {a}
  (when you're done|at the end|in the end), the {place} should (have|contain|hold) {a}(| in it)
  I'd like to (find|see) {a} <area at> the {place}(| when I get back| afterwards)
  (how about|what about|why not) the {place} for {a}
  {a} (has|have) a new home(:|,| -) the {place}
  (take|grab|find) {a}. (The {place} is where {it} <should> go|Destination: the {place}|Then over to the {place} with {it})
  {a} would (look|be) (good|better|happier|best) <area at> the {place}
  (next stop|last stop|destination) for {a}(:|,| is) the {place}

under word: (under|under|under|underneath|underneath|beneath|beneath|directly under|right under|right underneath)
do under: |
  12* (put|put|place|get|position|set) {b} <under word> {a}
  2* (slide|slip|tuck|stick|fit) {b} <under word> {a}
  2* stack {b} (<under word>|below) {a}
  2* (make|have|let) {b} (sit|be|end up|lie|go) <under word> {a}
  (stack|arrange|pile) (things|them|it) so (that |){b} is <under word> {a}
  (move|place|put|stack) {a} so (that |){b} is <under word> {it}
  (hide|bury) {b} (under|beneath|underneath) {a}
  (build|make) a (stack|tower|pile) with {b} (<under word>|below) {a}
  put {b} below {a} in a (stack|tower|pile)
  use {b} as (a|the) (base|support|stand) <under word> {a}
  (lift|pick up|raise) {a} and get {b} <under word> {it}
say under: |
  5* <want> {b} <under word> {a}
  4* {b} (goes|belongs|<should> be|<should> go|<should> end up|<should> sit) <under word> {a}
  2* {b} <under word> {a}
  2* <ensure> {b} (is|ends up|sits) <under word> {a}
  2* {a} (<should> have|needs|gets|wants) {b} <under word> {it}
  <under word> {a}(,|) (put|goes|I want|there should be) {b}
  (a stack|tower|stack them|pile them up)(:|,) {b} (below|<under word>) {a}
  {b} <should> be (directly |right |)below {a}, (holding {it} up|supporting {it}|as the base|stacked)
  (what|the thing that) (goes|belongs) <under word> {a} is {b}
  <want> {a} with {b} <under word> {it}
  (can|could) {b} (go|be) <under word> {a}

dare: (bet you can't|I bet you can't|betcha can't|I dare you to|let's see you|let's see if you can|show me you can|prove you can|think you can|I challenge you to|I wonder if you can|ten points if you)
some reason: (I'm tidying up|we're packing up|it's for a photo|my teacher said so|I can't reach|my hands are full|it looks messy|guests are coming|I need the space|it's part of the game|I'm running a test)
pretend role: (a crane|a waiter|a pirate|my butler|a builder|a delivery driver|a warehouse robot|a chef|a wizard|a claw machine)
do into: |
  2* pick {a} and (place|put|drop) {it} (in|into|inside) {b}
  (grasp|grip|hold) {a} and (release|lower) {it} (in|inside|into) {b}
  (carry|bring|move) {a} (over|above) {b} and (drop {it} in|let {it} fall in|lower {it} inside)
  (make|let) {a} (jump|hop|dive|climb|go plop|go) (in|into) {b}
  (put|tuck) {a} to (bed|sleep) in {b}
  (serve|cook|bury|hide|park|post|pot) {a} in {b}
  (score|shoot|sink|slam dunk) {a} into {b}
  (put|place|move) {a} (at the inside of|in the interior of|to inside|inside to|into the inside of) {b}
  (give|find) {a} a (home|place|new home) (in|inside) {b}
  (perform|execute|do) a (pick-and-place|transfer) of {a} into {b}
  help {a} (get |climb |)(into|inside) {b}
  <put> {a} (in|into) {b} (for safekeeping|so nothing gets lost|to keep things tidy|for later)
say into: |
  3* <dare> (get|put|drop|land) {a} (in|into|inside) {b}
  2* <some reason>, so (put|drop|pop) {a} (in|into) {b}
  (put|drop) {a} (in|into) {b}(,|) (because|since|cos) <some reason>
  2* (pretend you're|you are|imagine you're) <pretend role>(.|,|:| and) (put|drop|load) {a} (in|into) {b}
  {b} is (hungry|starving)(,|!|.) (feed it|give it|let it eat) {a}
  {a} {is} (the treasure|the cargo|the ball), {b} is (the chest|the ship|the basket)(.|,|:) (in it goes|put it in|load it in)
  {a} (wants to|wanna|would like to) (go|sleep|hide|live|have a bath) (in|inside) {b}
  in(to|) {b} (you go,|with|hops|jumps) {a}
  2* (hold|grasp|grip|pick) {a}, (move|carry) {it} (to|over) {b}, (release inside|drop {it} in|lower {it} in|let go inside)
  (you put|please to put|you are putting|I want that you put|is possible put|must to put) {a} (in|inside|inside of) {b}
  {a} (you put|put|please put|is to putting) (in|inside) {b}
  {b} (looks|is) (empty|lonely) without {a} (in it|inside)
  why (isn't|is not) {a} in {b} yet(?|? Fix that|? Go on)
do onto: |
  3* pick {a} and (place|put|set) {it} (on the top of|on top of|on) {b}
  2* (move|place|put) {a} over {b}
  (move|bring|hold) {a} (over|above) {b} and (lower {it} onto it|set {it} down on top|release {it} on top)
  (grasp|grip|hold) {a} and (release|lower|seat) {it} on {b}
  (make|let|help) {a} (climb|jump|hop|ride|sit|stand) (on|onto|on top of) {b}
  give {a} a (ride|piggyback|seat) on {b}
  (put|place|use) {a} (as a hat|as a roof|as a lid|like a cherry) on {b}
  (put|place) {a} on the (top|upper|topmost) (face|surface) of {b}
  (put|place|move) {a} (on top|up on|at the top of|on the up of|to top of|on top from) {b}
  (land|dock|seat|superpose|plant) {a} (on|atop) {b}
  (perform|execute|do) a (stacking|placement) of {a} (on|onto) {b}
  (put|stack) {a} on {b} (to make a tower|to save space|so it's taller|like a pancake)
say onto: |
  3* <dare> (balance|stack|get|put) {a} (on|on top of|onto) {b}
  2* <some reason>, so (stack|put|set) {a} (on|on top of) {b}
  (stack|put) {a} on top of {b}(,|) (because|since|cos) <some reason>
  2* (pretend you're|you are|imagine you're) <pretend role>(.|,|:| and) (stack|lower|hoist) {a} (on|onto) {b}
  {b} is (a horse|a boat|a throne|a chair|a mountain)(,|.| and) {a} (sits|rides|goes) on (it|top)
  {a} (wants to|wanna|would like to) (sit|ride|stand|climb) on (top of |){b}
  {b} (wears|gets|needs) {a} (as|like|for) a hat
  up (onto|on top of) {b} (goes|with|hops) {a}
  2* (hold|grasp|grip|pick) {a}, (move|carry) {it} (over|above) {b}, (lower {it} on top|release on top|set {it} down on it)
  (you put|please to put|you are putting|I want that you put|is possible put|must to put) {a} (on|on the top of|upon) {b}
  {a} (you put|put|please put) on (the |)top of {b}
  (base|bottom|lower layer)(:| =) {b}(,|;) (top|upper layer)(:| =) {a}
  (let's build|we're building|time for) a tower(!|:|.) {a} (on|on top of) {b}
do place: |
  3* pick {a} and (place|put) {it} {at}
  (grasp|grip|hold|acquire|secure) {a} and (release|deposit|lower) {it} {at}
  (suck up|suction|latch onto) {a} and (let {it} go|drop {it} off|set {it} down) {at}
  (make|help|let) {a} (hop|jump|fly|walk|zoom|travel) {to}
  (fly|whizz|zoom|march|escort|airlift|teleport|magic) {a} {to}
  (find|give) {a} a (new |)(home|spot|place) {at}
  (perform|execute|carry out) a (transfer|move|relocation) of {a} {to}
  (change|update|set) the (position|location) of {a} to be {at}
  (drop|leave) {a} off {at}
  <put> {a} {to} (for the photo|to tidy up|so it looks nicer|like a good robot|as a test)
  have a go at (putting|placing|getting) {a} {at}
say place: |
  3* <dare> (get|put|move|place) {a} {to}
  2* <some reason>, so <put> {a} {to}
  <put> {a} {to}(,|) (because|since|cos) <some reason>
  2* (pretend you're|you are|imagine you're|play) <pretend role>(.|,|:| and) <put> {a} {to}
  (simon says|your mission:|the captain orders:|for your next trick,|abracadabra,|robot's turn:) <put> {a} {to}
  {a} (wants to|wanna|would like to|is asking to) (be|sit|live|play) {at}
  2* (hold|grasp|grip|pick|lift) {a}, (move|carry|bring) {it} {to}, (release|let go|then release|open the gripper|suction off)
  (approach|go to|locate) {a}, (grasp|grip|pick), (lift, |)(place|deposit|release) {at}
  2* (you put|please to put|you are putting|I want that you put|is possible put|must to put|kindly do put|make to go) {a} {at}
  {a} (you put|you must put|please to move|is need to be|should to be|must to go) {at}
  (you win|you get a point|you pass|I'll be impressed) (if|when|once) {a} {is} {at}
  (wouldn't it be nice|it would help|it'd be funny|I'd be grateful) if {a} (were|was|ended up) {at}
  (special delivery|order up|parcel)(!|:) {a}, {to}
  (would you mind|how about|fancy|what about) (putting|moving|placing) {a} {to}
do swap: |
  (swap|switch|exchange) {a}'s (place|position|spot) with {b}'s
  (swap|switch) (around|round|over) {a} and {b}
  (do|perform|execute|make) a (swap|switch|switcheroo|position exchange) (of|between|with) {a} and {b}
  (make|let|have) {a} and {b} (take each other's (places|spots)|swap seats|trade homes|do swapsies)
  (change|invert|permute|interchange) the (places|positions) (of|between) {a} and {b}
  (put|place|move) {a} and {b} (in|into) each other's (places|spots|positions)
  (change|exchange) the (place|position) of {a} with (that of |the one of |){b}
  (pick|take|grab) {a} and (swap|switch|exchange) {it} with {b}
  give {a} and {b} each other's (spots|places)
  play (swapsies|switcheroo|trading places) with {a} and {b}
  (swap|switch) {a} (with|and) {b} (to confuse my friend|like a magician|so each is where the other was)
  (swap|switch|trade) (places|positions|spots) (of|between|for) {a} and {b}
do out_of: |
  2* pick {a} (from inside|from within|out from|out of) {b} and (place|put) {it} (on the table|outside)
  (grasp|grip|hold) {a} and (lift|raise|pull) {it} (out of|out from inside) {b}
  (help|let|make) {a} (escape|climb out of|jump out of|hop out of|get out of|leave) {b}
  (save|liberate|release|spring|bail out) {a} from (inside |){b}
  (scoop|dig|pluck|yank|kick|hoist|winch) {a} out of {b}
  (take|put|move|bring) {a} (outside from|to outside of|to the outside of|out off|from inside of) {b}
  (perform|execute|do) (an extraction|a removal) of {a} from {b}
  (take|get) {a} out of {b} (to make room|so I can wash it|because I need the space|like a claw machine)
  (go|dive|look) (in|into|inside) {b} and (fetch|pull|bring) {a} out
  make room in {b} by (removing|taking out) {a}
  (make|have) {b} (spit out|give up|let go of) {a}
  (break|bust|set) {a} (free from|loose from|free of) {b}
do off: |
  2* pick {a} (from the top of|off the top of|up off|up from) {b} and (place|put) {it} on the table
  (grasp|grip|hold) {a} and (lift|raise|take) {it} (off|off the top of) {b}
  (help|let|make) {a} (climb down from|jump off|hop off|get off|get down from|come off) {b}
  (rescue|unload|dismount|unpile|destack) {a} from (the top of|on top of) {b}
  (pluck|peel|yank|hoist|whisk|clear) {a} off {b}
  (bring|get|take|lower) {a} down (off|from the top of) {b}
  (take|remove|move) {a} (off from|from over|from up of|from atop) {b}
  (clear|free up|expose) the top of {b} by (removing|moving|taking away) {a}
  (take|get) {a} off {b} (so it doesn't fall|because it's wobbly|so I can see|to undo the stack)
  (perform|execute|do) an unstack(ing|) of {a} from {b}
  (relieve|unburden) {b} by lifting {a} off(| it)
  (move|transfer) {a} from (the top of|on top of) {b} (down |)(to|onto) the table
order 2: |
  3* {do 2}(, and|, but|;|. But) do (it|that|this|so) after (you {bare 1}|{doing 1}|you've {done 1})
  3* {do 1}(, and|, but|;|. But) do (it|that|this|so) before (you {bare 2}|{doing 2})
  3* {do 2}(, and| and|;|.|. And) before (that|this|doing that|you do that|then)(,|) {do 1}
  3* {do 1}(, and| and|;|.|. And) after (that|this|doing that|you do that)(,|) {do 2}
  2* {say 2}. {doing 1} (should|must|has to|needs to) (happen|come|be done) (first|before that|beforehand|earlier)
  2* {say 1}. {doing 2} (should|must|has to|needs to) (happen|come|be done) (second|after that|afterwards|later|last)
  2* {say 2}. (That|This) (comes|happens|should happen|must come|is for) after (you {bare 1}|{doing 1})
  2* {say 1}. (That|This) (comes|happens|should happen|must come|is for) before (you {bare 2}|{doing 2})
  2* {do 2}(,|) and {do 1}(, but|.|;) (do the second (one|part|thing) first|in reverse order|in the opposite order|start with the latter|the latter first|do the first (one|part) last)
  2* {do 1}(,|) and {do 2}(,|.|;) (do the first (one|part|thing) first|in that order|in the order given|start with the former|the former first|do the second (one|part) last)
  2* {say 2}. (Oh, but|Wait,|Actually,|Oh wait,|Hang on,|Sorry,) (first|before that,|before you do,) {do 1}
  {say 1}. (Oh, and|Oh, then|And) (afterwards|after that,|once you have,) {do 2}
  {say 2}. (Also|And|Oh, and) {do 1}(, and do that first| - that one first|, which comes first|. Do that one first|, that goes before the other)
  {say 1}. (Also|And|Oh, and) {do 2}(, and do that last| - that one last|, which comes second|. Do that one afterwards|, that goes after the other)
  {do 2}(, but|;|, though) not (before|until) (you {bare 1}|you've {done 1}|{state 1})
  {do 1}(,|;) and (not until then|only after that|only at that point) {do 2}
  {do 2}(, having first|, having already|, after first having) {done 1}
  {do 2}(, preceded by|, after first|, following|, subsequent to) {doing 1}
  {say 2}(.|;) (earlier than that|ahead of that|prior to this|just before|one step earlier), {do 1}
  {say 1}(.|;) (later than that|following this|subsequent to this|just after|one step later), {do 2}
  {say 2}(.|;) (that's step two|that is the second step|that comes last|but that's for later)(.|;|,) (step one is to|the first step is to|for now,|right now,) {bare 1}
  {say 1}(.|;) (that's step one|that is the first step|that comes first)(.|;|,) (step two is to|the second step is to|the last step is to) {bare 2}
  (the last thing to do is|your final job is to|eventually you'll|in a moment you will) {bare 2}(, but|.|;) (the first thing is to|first|right now) {bare 1}
  {do 2}(, provided|, as long as|, making sure|. Make sure) (you've|you have) (already|first) {done 1}
  by the time you {bare 2}, you (should|must) (already |)have {done 1}
  {do 2}(.|;) I forgot(:|,| to say:) {do 1} (first|before that|beforehand)
  (save|leave) {doing 2} (for last|until the end|for later)(,|;|.) {do 1} (now|first)
