# Model-written patterns for the next prompt, after the robot has just done something; the syntax is in patterns.py.
reply no: (no,|no,|no,|no,|no|no.|no!|nope,|no no,|not quite,|oops,|sorry,|wait,|oh,|hmm, no,|actually,|actually|hang on,|whoops,|nah,|oh no,|no, sorry,|my bad,|wrong,|stop,|um,)
reply good: (ok,|ok|okay,|good,|good.|great,|great!|nice,|nice.|thanks,|thanks.|perfect,|cool,|yes,|yep,|well done,|good job,|lovely,|right,|alright,|brilliant,|awesome,|fine,|thank you.)
reply last: (last|last|last|previous|latest|most recent)
reply move: (move|move|step|action|command|change|thing|one|instruction|operation)
reply start: (start|start|beginning|very start|very beginning|outset)
reply meant: (I meant|I meant|I meant|I mean|I wanted|I want|I was talking about|I asked for|I need|I was thinking of|I was referring to)
follow undo: |
  8* undo
  8* undo (that|that|that|it|this)
  7* put (it|it|that|that one|them) back
  5* <reply no> (undo that|undo|undo it|put it back|put that back)
  4* (undo|undo|revert|reverse|take back|roll back|cancel) (the|your|that) <reply last> <reply move>
  4* (put|move|place|set|take|bring) (it|it|that) back (where it was|where it was before|to where it was|where you found it|where it came from|where you got it|how it was|in its old place)
  3* (go back|step back|back up|rewind|revert|roll back) (one|a|1) (step|move|action)
  3* (undo|revert|reverse|take back) what you (just did|did last|have just done|did just now)
  2* (revert|revert that|revert it|take that back|roll that back|roll back|rollback|go back|reverse that move|backtrack)
  2* return (it|that) to (where it was|its previous (position|place|spot)|its old (spot|place)|where it came from|its last position)
  2* (never mind|nevermind|forget it|I changed my mind|on second thought|scratch that|bad idea|that was a mistake|I didn't mean that)(,|.| -) (put it back|undo|undo that|undo it|change it back)
  (ctrl z|ctrl+z|ctrl-z|control z|cmd z|hit undo|press undo)
  (undo|revert|cancel) (last|previous)(| <reply move>)
  (I liked it|it was|it looked) better (before|where it was|the way it was)(|, put it back|, undo that)
  (I want|I'd like|I need) (it back where it was|that undone|to undo that|to take that back|the last move undone)
  (that|the last move|that last step) (was wrong|was a mistake|shouldn't have happened)(,|;|.) (undo it|reverse it|take it back|revert it)
  (go back|return|get back) to (how|the way) (it was|things were) (before that|a moment ago|just before|before the last move|one step ago)
  (restore|go back to|return to|revert to) the (previous|last|prior) (state|position|layout|arrangement)
  (change|switch|set) it back(| to how it was| like it was| like before)
  back (where it was|to where it was|where it came from|one step|to how it was before that)
  (one step back|one move back|undo once|undo one step|undo just that)
  (you shouldn't have (done|moved) that|I didn't want that|why did you move that)(,|.|!) (put it back|undo it)
  (whatever|the thing|the one) you just moved(,|) (put it back|goes back|should go back where it was)
  (pretend|act like|make it as if) (that|the last move) (never happened|didn't happen)
  (it|that) (should|has to|needs to|can) go back (where it was|to its old spot|to where it came from)
follow reset: |
  7* reset
  6* (start|start|begin) (over|over|again|afresh|from scratch|all over again|again from the beginning|from the beginning)
  6* reset (everything|everything|the <table>|the table|the scene|it all|all|the whole thing|all the objects|all positions)
  6* put everything back
  5* (put|move|set|get) (everything|it all|them all|all the (objects|pieces|things)) back (where|how|the way|as|like) (it was|it all was|things were) (at the <reply start>|originally|in the beginning|at first|to begin with)
  4* (undo|undo|revert|roll back|reverse|take back) (everything|everything|all|it all|all of it|all of that|all the moves|all your moves|every step|all changes|the whole lot)
  4* (go back|back|return|rewind|revert|reset|go all the way back) to the <reply start>
  3* (<reply no>|<reply good>) (reset|start over|let's start over|put everything back|reset everything|undo everything)
  3* (restore|go back to|return to|revert to|reset to|bring back|recreate) the (original|initial|starting|very first) (layout|state|arrangement|setup|positions|scene|configuration)
  3* (return|restore|move|put) (everything|each object|every piece) (back |)to its (original|starting|initial) (position|place|spot|location)
  2* let's (start over|start again|begin again|reset|start from scratch|go back to the beginning|take it from the top)
  2* (undo|revert|reverse) (everything|all) (you did|you've done|we did|we've done|that you have done)(| so far| since the start)
  2* (everything|all|all of it|everything goes|all pieces) back(| to the start| where it started| to how it began| as it was at first)
  (restart|full reset|hard reset|total reset|fresh start|reset all|back to square one|from the top|undo all)
  make (the <table>|it|everything) (look like it did|look as it did|like it was|as it was) (at the <reply start>|when we started|before we began|before you touched anything)
  (I want|I'd like|I need|can I have) (everything|the <table>|it all) (back |)(as|how|the way) it was (at the <reply start>|originally|when we began)
  (forget|scrap|never mind|cancel) (all that|all of this|everything|the whole thing)(,|.| and) (start over|reset|put it all back|go back to the start)
  (this is a mess|what a mess|that's all wrong|we messed up|I've lost track)(,|.|!) (start over|reset|put everything back|start again)
  (all the objects|all the pieces|everything) (should|must|can) (go back|return) to (the starting positions|the original places|square one)
  (we're done|that's it|game over|finished)(,|.) (put everything back|reset the table|put it all back as you found it)
  (leave|set up) the <table> (as|the way|how) (you first found it|it was at the start|it started)
  (put|move) (them all|all the objects|all of them|all the pieces) back(| where they started| where they were at first| in their original places)
  (pretend|act as if) (none of (that|this) happened|we never started|nothing was ever moved)
follow again: |
  7* again
  7* do (it|that|that|the same|the same thing) again
  6* (a bit|a bit|a little|a little bit|a touch|a tad|slightly|some|bit|little) more
  5* (one more time|once more|once again|another time|1 more time|same again)
  4* (keep going|keep going|continue|carry on|go on|keep on going|keep it going)
  4* (more|more|further|farther|even more|more still|further still)
  4* repeat(|| that| it| the last <reply move>| that move| the same| what you just did)
  4* <reply good> (again|once more|do it again|a bit more|one more time|keep going|more|a little further|same again)
  3* (a bit|a little|a little bit|slightly|a touch|just a bit) (further|farther)
  3* (and again|and once more|and a bit more|now again|and one more time|again, again)
  2* do (it|that|the same) (once more|one more time|another time|a second time)
  2* (not enough|not far enough|not quite enough|almost|nearly there|that's too little|still not enough)(,|.|!) (more|a bit more|keep going|again|go further)
  2* (go|move it|keep moving it|take it) (a bit |a little |)(further|farther)(| that way| in the same direction| the same way)
  (same|same thing|same move|the same|same as before|just like that,) (again|once more|one more time)
  (more of the same|more of that|more like that|encore|another one like that|ditto)
  (keep going|continue|carry on|more|further|a bit more) (that way|in that direction|in the same direction|the same way|like that)
  (I want|I'd like|I need|give me|let's have) (a bit more|a little more|that again|the same again|that once more)
  (it needs|it could use|needs|it could do with) (a bit|a little|some) more
  (that's not enough|not enough|not far enough|that isn't far enough)
  (run|perform|execute|make) (that|the same|the last|the previous) (move|command|action|step) (again|once more)
  (give it|give that) (another go|a bit more|one more go|the same again)
  (let's|try to) do (that|it) (again|once more)
  (what you just did|that move|that last thing)(,| -) (again|do it again|once more)
  (don't stop|don't stop there|you're getting there)(,|.) (keep going|a bit more|go on)
follow reverse: |
  8* <reply no> (the |the |)other way
  6* (the |)other way
  5* (|<reply no> )(the |the |)(other|opposite) direction
  5* wrong (way|direction)
  4* wrong (way|direction)(,|.|!| -) (go|try|do it|I meant|it should go) the (other|opposite) way
  4* (|<reply no> )<reply meant> the (other|opposite) (way|direction)
  3* (|<reply no> )(the |)other way (round|around)
  3* (go|do it|try|try it|make it go) the (other|opposite) way(|| instead)
  3* not that (way|direction)(,|.|!| -) the (other|opposite) (way|direction)
  2* (that's|that was|you went|you're going|it went|you did it) the wrong (way|direction|way round)
  2* (do it|go|do that|do the same but) in the (opposite|other|reverse) direction(|| instead)
  2* (reverse|flip|switch|change|invert) (the |)direction
  2* <reply no> (the opposite|opposite|opposite way|the reverse|do the opposite)
  (it should|it was supposed to|it has to|it needs to|it was meant to) go the (other|opposite) way
  (it should have|you should have|it ought to have) gone the (other|opposite) way
  (right|correct) (object|piece|thing|amount|distance), (but |)wrong (way|direction)
  (same|same thing|same amount|like that|that much)(,| but|, but|, only) (the other way|in the opposite direction|the opposite way)
  I (got the direction wrong|mixed up the directions|had it backwards|said it backwards)(,|.|;) (the other way|go the other way|do the opposite)
  (you've got it|you got it|you have it|that's) (backwards|the wrong way round|back to front)(|, other way)
  (other|opposite) (way|direction) (instead|actually|I mean|I meant|sorry)
  (not that way|not in that direction|not this way)
  (I said it wrong|my mistake|I misspoke|silly me)(,|.) (it's|I meant|make it) the (other|opposite) (way|direction)
  (how about|what about|let's try|let's go) the (other|opposite) (way|direction)(| instead)
reply other: (the other one|the other one|the other one|the other {shape}|the other {shape}|the other|other one)
follow other: |
  9* <reply no> [the other one]
  6* <reply no> [the other {shape}]
  5* [<reply other>]
  6* (|<reply no> )<reply meant> [<reply other>]
  5* not that one(,|,|.|!| -) [<reply other>]
  3* not (that|this) {shape}(,|.| -) [the other(| one| one)]
  4* wrong {shape}(,|.|!| -) (I meant |I meant |take |use |I wanted |)[the other(| one| one)]
  4* wrong (one|one|object|piece|thing)(,|.|!| -) (I meant |take |use |try |I want |)[<reply other>]
  3* (|<reply no> )(use|take|do|try|move|pick|grab) [<reply other>] instead
  2* (that's|that was|you took|you picked|you moved|you got|you grabbed) the wrong one(,|.|;) (<reply meant>|take|use|it's) [<reply other>]
  2* (that's|that was|you took|you picked|you moved|you got) the wrong {shape}(,|.|;) (<reply meant>|take|use|it's) [the other(| one)]
  2* [<reply other>](,| -|) (not that one|not this one|instead|I meant|actually|sorry)
  2* (it should have been|it was supposed to be|it's meant to be|it should be|you should have taken|you were meant to move) [<reply other>]
  (put|move) (it|that|that one) back and (take|use|do|move) [<reply other>](| instead)
  undo (that|it)(,| and) (use|do it with|take) [<reply other>](| instead)
  (I didn't mean|I don't want|I wasn't talking about) (that|this) one(,|.|;) (I meant|I want|but) [<reply other>]
  (do it|do that|try again|redo it|try that) with [<reply other>] instead
  (right place|right spot|right idea|good move), (but |)wrong (one|object|piece)(,|.|:) (use |I meant |)[<reply other>]
  there are two(| of them)(,|;| and) I (meant|wanted) [<reply other>]
  (close|almost|nearly|nice try|good guess)(, but|,|.) (I meant|it's|I wanted) [<reply other>]
  (switch|change) to [<reply other>](|, that's the one I meant|, you took the wrong one)
  <reply no> [(its twin|the one you didn't (take|pick|move)|the {shape} you didn't (take|move|touch)|the remaining {shape})]
  [<reply other>] (is the one I meant|is what I wanted|was the right one|is the one)
  (why that one?|that one? No,|huh? No,) (I meant |)[<reply other>]
follow other place: |
  9* <reply no> [the other {shape}]
  6* <reply no> (in|into|in|on|to) [the other {shape}]
  4* (in |into |to ||)[(the |the |)other {shape}]
  5* (|<reply no> )<reply meant> (||in |into )[the other {shape}]
  5* (|<reply no> )(put|move|place|drop) it (in|into|in|on|to) [the other {shape}](| instead)
  4* wrong {shape}(,|.|!| -) (put it in|use|I meant|it goes in|try) [the other(| one| one)]
  3* not (that|this|in that|into that) {shape}(,|.| -) [the other(| one| one)]
  3* (not there|not in there|not in that one|not that one)(,|.|!| -) (in |into |)[the other {shape}]
  3* wrong (place|spot|container|destination|target)(,|.|!| -) (use |I meant |put it in |)[the other {shape}]
  3* it (goes|belongs|should go|should be|has to go|was meant to go|needs to be) in [the other {shape}]
  2* (use|try|choose|go for) [the other {shape}](| instead| for it)
  2* (that's|that was|you used|you chose|you put it in|it's in) the wrong {shape}(,|.|;) (<reply meant>|use|move it to) [the other(| one)]
  2* (I wanted|I want|I need|I'd like|I meant for you to put) it in [the other {shape}]
  (right|correct) (object|piece|thing), (but |)wrong {shape}(,|.|:) (use |it goes in |)[the other one]
  (take|get|lift) it (out|back out|out of there) and (put|drop) it in [the other {shape}]
  (it should have gone|you should have put it|it was supposed to end up) (in|into) [the other {shape}]
  [the other {shape}](,| -|) (not that one|instead|I meant|actually|is where it goes|is where I wanted it)
  (close|almost|nearly|nice try)(, but|,|.) (it goes in|I meant|I wanted it in) [the other {shape}]
  (transfer|shift|switch|move) it (over |across |)to [the other {shape}]
  I didn't mean (that|this) {shape}(,|.|;) (I meant|put it in|use) [the other(| one)]
  <reply no> (in |)[the {shape} you didn't (use|choose|pick)]
  (same thing|same object|do that|like that)(,|) but (in|into) [the other {shape}](| instead)
follow instead: |
  9* <reply no> (I meant|I meant|I mean) {a}
  6* <reply no> {a}
  6* <reply meant> {a}
  5* (|<reply no> ){a} instead
  5* not (that one|that one|that|this one|those)(,|,|.|!| -) {a}
  4* wrong (one|one|object|thing|piece)(,|.|!| -) (I meant |I meant |take |use |I wanted |){a}
  4* (|<reply no> )(use|take|do|try|move|pick|grab) {a} instead
  3* (do it|do that|try again|redo it|try that|do the same) with {a} instead
  2* (that's|that was|you took|you picked|you moved|you got|you grabbed) the wrong (one|thing|object|piece)(,|.|;) (<reply meant>|take|use|it's) {a}
  3* (it should have been|it was supposed to be|it's meant to be|it should be|that should be|you should have taken|you were meant to move) {a}
  2* {a}(,| -) not (that one|that|this one|the one you took)
  2* (sorry|oops|my mistake|my bad|typo|I misspoke)(,|.| -) (I meant to say|I should have said|make that|make it|I wanted) {a}
  2* (put|move) (it|that|that one) back and (take|use|do|move) {a} instead
  undo (that|it)(,| and) (use|do it with|take) {a}(| instead)
  (I didn't mean|I don't want|I wasn't talking about|I didn't ask for) (that|that one|this one)(,|.|;) (I meant|I want|but) {a}
  (right place|right spot|right idea|good move), (but |)wrong (one|object|piece)(,|.|:) (use |I meant |){a}
  (I changed my mind|I've changed my mind|on second thought|change of plan)(,|:|.) (use|make it|let's do|I want) {a}(| instead)
  (close|almost|nearly|nice try)(, but|,|.) (I meant|it's|I wanted) {a}
  {a} {is} (what I meant|what I wanted|what I asked for|what you should have moved)
  (it's|it was) {a} (I meant|I wanted|that I was after|that should move)
  (correction|fix|edit|I said)(:|,) {a}
  (instead of|rather than|in place of) (that|that one)(,|) (use |take |do |){a}
  (what|the one) I (meant|wanted|had in mind) (was|is) {a}
  (I'd rather you|better to|better if you) (use|move|take) {a}(| instead)
follow instead place: |
  9* <reply no> {to}
  7* (|<reply no> )(I meant|I meant|I mean|I said) {to}
  7* (|<reply no> )(put|put|move|place) it {to} instead
  5* <reply no> (put|move|place) it {to}
  5* (|<reply no> ){to} instead
  5* not (there|there|here|over there|in that spot)(,|,|.|!| -) {to}
  4* wrong (place|spot|position|location|destination)(,|.|!| -) (put it |it goes |I meant |){to}
  3* (|<reply no> )it (goes|should go|has to go|needs to go|was meant to go|was supposed to go) {to}
  3* (I wanted|I meant for you to put|I asked you to put|I'd rather have|I'd prefer) it {to}
  2* (it should have gone|you should have put it|you were supposed to put it|you were meant to move it) {to}
  2* {to}(,| -) not (there|where you put it|where it is now)
  2* (that's|that is) (the wrong (place|spot)|not where I wanted it|not where it goes|not the place)(,|.|;) (put it|move it|it goes) {to}
  2* (sorry|oops|my mistake|my bad|I misspoke)(,|.| -) (I meant to say|I should have said|make that|it goes) {to}
  (right|correct) (object|piece|thing|one), (but |)wrong (place|spot)(,|.|:) (put it |it goes |){to}
  (I changed my mind|I've changed my mind|on second thought|on second thoughts|change of plan)(,|:|.) (put it |move it |){to}
  (close|almost|nearly|nice try)(, but|,|.) (I meant|it goes|I wanted it) {to}
  (pick it up again|take it back|get it again|undo that) and (put|move|place) it {to}(| instead)
  (it doesn't go|it doesn't belong|I don't want it|I didn't mean|don't leave it) there(,|.|;) (put it|it goes|move it) {to}
  (same thing|same object|same one|do that|like that)(,|) but {to}
  (correction|fix|new destination|better)(:|,) {to}
  (instead of|rather than) there(,|) (put it |){to}
  (how about|what about|let's try|try|maybe) (it |putting it |){to} instead
  it would (be|look) better {to}(| instead)
follow too: |
  8* (and |and |){a} too
  7* now {a}
  6* (and |now |){a} as well
  7* (|now |and )do the same (with|with|for|to) {a}
  6* (|now the |and the |the )same (for|with|thing with|thing for|goes for|again with) {a}
  4* and {a}
  4* (also|and also|also do|plus) {a}
  4* <reply good> (now {a}|and {a}|now {a} too|{a} as well|{a} next|same with {a})
  3* (now |)(do|move) {a} (too|as well|also|the same way|next)
  3* (repeat|repeat that|repeat it|do that again|do it again|again|once more|one more time) (with|for) {a}
  2* (do|do that|do it|do this) (with|to|for) {a} (too|as well|also)
  2* ({a} next|next {a}|next, {a}|next up, {a}|then {a}|and now {a}|and then {a})
  2* (likewise|ditto|similarly|same deal|same story|same procedure) (for|with) {a}
  2* (don't forget|you forgot|you missed|what about|how about|and what about) {a}
  {a} (also|likewise|the same way|the same|in the same way|same thing)
  (do|now do) (what you just did|exactly that|the same thing|likewise) (with|to|for) {a}(| too)
  (apply|repeat) (that|the same (move|action|step|operation)) (to|on) {a}
  (give|and give) {a} the same treatment
  (treat|handle) {a} (the same|the same way|likewise|just like that)
  (I want|I'd like|I need) (the same|that) (done |)(for|with) {a}(| too)
  (that|the same) (goes for|applies to|holds for) {a}(| too| as well)
  (while you're at it|while you are there|oh|one more), (do |and |){a} (too|as well)
  (now it's|it's|next it's) ({a}'s turn|the turn of {a}|time for {a})
  {a} (should|can|must) (follow|get the same|do the same)(| too)
follow opening: |
  12* now
  6* (ok|okay|ok,|okay,) now
  6* <reply good> now
  5* (and then|then|then)
  4* (next|next,|next:|next up,|and next,)
  4* and now
  3* and
  3* <reply good> (next|next,|then|and now|and then|after that,)
  3* <reply good>
  2* (after that|after that,|afterwards,|after this,|following that,)
  2* (also|also,|and also|plus,|in addition,|additionally,)
  (great|good|perfect|nice|excellent|super|wonderful|very good|nice one|good work|well done|thanks|thank you)(.|!) (now|now,|next,|then)
  (that's|that is|that looks) (it|right|good|great|better|perfect|fine)(,|.|!) (now|next,)
  (that worked|that's done|looks good|so far so good|exactly|spot on|there we go)(,|.|!) (now|next,|and now)
  (now that that's done,|with that done,|once that's done,|now that you've done that,|having done that,|since that's finished,)
  (next step|next task|next one|next thing|next job|step two|second step|new task|another one)(:|,| -)
  (one more thing|one more|another thing|one last thing|just one more|something else)(:|,| -)
  (finally|finally,|lastly,|and finally|last of all,|to finish,|and last,)
  (so|so now|right, so|alright, so now|well, now|ok so now|now then,)
  (oh and|oh, and|oh, also|ah, and now|by the way,|while you're at it,)
  (this time|this time,|now this time|for the next step,|for your next move,|from there,|from here,)
  (moving on,|moving on:|let's continue:|let's go on.|carrying on,|on to the next:)
  (k|kk|ok then|okay then,|k now|thx, now|ty. now|cheers, now|ta, now)
  (good robot|good boy|clever robot|yay|wow|haha nice)(,|!|.) now
