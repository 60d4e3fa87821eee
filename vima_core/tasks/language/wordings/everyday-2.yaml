# Model-written patterns for the second everyday stage: terse and elliptic orders, and more kinds that the reader misread on `validation`.
same place: |
  7* {a}
say place: |
  7* {a} {to}( please| pls| plz| now|, thanks| next| for me)
  2* (ok|now|just|please|pls) {a} {to}
  the (destination|target|goal) for {a} is {at}
order 2: |
  5* {say 1}(,| and|, and|;) {say 2}
to next_to: |
  3* (adjacent to|neighbouring|bordering) {b}
do out_of: |
  2* (extract|remove|take|lift) {a} from {b} and (place|put|set|leave) {it} on the (tabletop|table|bare table)
do tower at: |
  4* (move|bring|take|carry) {a} {to}(,| and| and then) (stack|pile|put) {it} <set atop>
  3* (put|place|stack) {a} <set atop>(,|;) (with the <set tower>|the <set tower> should be|building it) (standing |located |){at}
say gap lot: |
  5* <gap large> {beside} {b}(,|:) (<put>|put down|set down) {a}
do gap lot: |
  4* <put> {a} (|to a spot |somewhere ){beside} {b}(,| and| but) (distant|far|well away|a long way) from it
  3* <put> {a} {beside} {b} and keep it (far|well away|a long way) from (it|that)
do mismatch: |
  4* <set drop> {a} <set in> (the |){bowls} (so that|such that|so) (none|no one|not one|nothing) matches(| its {bowl})
follow undo: |
  4* (|can you |could you |please )take back (that|the last|your last) (move|step)
  2* (would you mind|how about) (undoing|reversing|taking back) (that|it|the last step)
follow instead: |
  3* (|please )(use|take|do it with) {a} (in place of|instead of|rather than) (that|it|this one|that one)
  3* (|can you )(redo|repeat|do) (that|it) (again |)with {a} instead(| of that one)
  2* (replace|exchange) (that|it) (with|for) {a}
pronoun it: |
  (what you just moved|the one you just moved|the thing you moved|that|the last one)
forbid general: |
  3* no (more |)(towers|stacks|stacking|lines|rows|piles|circles|sorting)(| today| please| here| allowed)
  2* (hands off|keep off|stay away from|get your hands off) {a}
