# Model-written patterns that join, negate and frame clauses; the syntax is in patterns.py.
# {do} is a clause as an order, {bare} the same with no further sentence, {doing} its gerund,
# {done} its participle, {state} its result, {say} any form.
dont: (don't|don't|don't|do not|do not|do not|dont|never|please don't|you must not|you mustn't|you shouldn't|be sure not to|make sure you don't|take care not to|try not to|no need to|you may not|be careful not to|remember not to|you're not to|under no circumstances|on no account)
touch: (move|move|move|touch|touch|disturb|shift|pick up|bump|use|take|grab|lift|mess with|displace|bother|include|nudge)
touching: (moving|moving|moving|touching|touching|disturbing|shifting|picking up|bumping|displacing|lifting|knocking)
alone: (alone|alone|alone|where it is|where they are|be|untouched|in place|as it is|as is|put|out|out of it|undisturbed|still|in its place|exactly where it is)
keep: |
  6* leave {c} <alone>
  6* <dont> <touch> {c}
  (keep|let) {c} (where it is|in place|still|be|stay)
  (ignore|skip|avoid|forget|forget about|never mind|disregard|hands off|stay away from|steer clear of|spare|exclude|mind) {c}
  2* {c} (stays|stays put|stays where it is|must stay|should stay put|must not move|must not be moved|shouldn't be touched|is off limits|is not to be moved|remains in place|doesn't move|can stay|isn't involved|is fine where it is|should be left alone)
  avoid <touching> {c}
spare: |
  7* {do}(, but| but|, and| and|,|;|.|. But| -|, just|. However,) <keep>
  4* <keep>(, and| and|,|;|.|, just|. Just|, but|. Only|:) {do}
  2* {say}(.|;|,|, but) <keep>
  <keep>(.|;|,) {say}
  5* {do}(|,) without <touching> {c}
  2* without <touching> {c}(,|) {do}
  {do}(,| while|, while) (leaving {c} <alone>|keeping {c} (still|in place|where it is)|not <touching> {c}|avoiding {c}|ignoring {c})
  (leaving {c} <alone>|keeping {c} still|with {c} left <alone>|ignoring {c}), {do}
  2* {do}(,|, but|, and| -|;| but) not {c}
spare landmark: |
  3* {do}(|,) without (moving|moving|disturbing|shifting|picking up|lifting) {c}
  without moving {c}(,|) {do}
  3* {do}(, but| but|, and|;|.) (<dont> (move|shift|disturb) {c}|leave {c} (where it is|in place)|keep {c} still|{c} (stays put|must not move))
except: |
  6* {a}(|||,) (except|except|except for|but|but not|apart from|other than|aside from|besides|excluding|with the exception of|save|save for|bar|barring|minus|that isn't|that is not|which is not|not counting|leaving out) {c}
excepted: |
  5* {do}(|,|,) (except|except for|but not|apart from|other than|aside from|excluding|with the exception of|all but|not) {c}
  2* (except for|apart from|other than|aside from|with the exception of|excluding|besides) {c}, {say}
  4* <spare>
  {say}(.|;|,) (the (only |one |)exception is {c}|only {c} stays|{c} is the exception|not {c} though)
not this: |
  3* {a}(, not {c},| and not {c}| rather than {c}| instead of {c}|, rather than {c},|, instead of {c},| but not {c}| - not {c} -|, as opposed to {c},)
  not {c} but {a}
not there: |
  3* {to}(, not|, not| and not| rather than|, rather than| instead of|, instead of|, never| but not| - not|, as opposed to) {wrong}
  not {wrong}(,|) but (|rather ){to}
other object: |
  4* {do}(, not|, not| and not| rather than| instead of|, instead of|; not|. Not) {c}
  2* (instead of|rather than|not|in place of|no, not|forget) {c}(,|,|:|;| -) {say}(|| instead)
  (it's not|it isn't|I don't mean|I don't want|I didn't mean) {c}(,|;|.|:) {say}(| instead)
  {say}(.|;|,) (I don't mean {c}|{c} is the wrong one|{c} isn't the one|not {c}|{c} is not what I want)
correction: |
  6* <dont> {do wrong}(,|;|.|:| -) {do}(|| instead)
  2* <dont> {do wrong}(,|;|.) (instead|instead,|rather|just|but) {do}
  3* {do}(,|;|.|, but|, and) <dont> {do wrong}
  3* (instead of|rather than) {doing wrong}(,|) {do}
  3* {do}(|,) (instead of|rather than) {doing wrong}
  (I was going to say|I thought you should|earlier I said to) {do wrong}, but (no,|actually|instead) {do}
other way: |
  {do}(, not|, and not| rather than| instead of|; not) {wrong}
  not {wrong}(:|,| -) {do}
forbid: |
  14* <dont> {do}
  2* (avoid|refrain from|no|stop|forget about|skip|I don't want you|there is no need for|hold off on|abstain from|don't bother|don't even think about|resist) {doing}
  2* (I don't want you to|I'd rather you didn't|you are not allowed to|it is forbidden to|I forbid you to|there's no need to|you don't need to|you cannot|you can't|you should never|I'm asking you not to|better not|let's not|I do not want you to|whatever you do, don't|could you not|you had better not|it would be wrong to|you won't|we will not) {do}
  {doing} is (forbidden|not allowed|a bad idea|prohibited|not what I want|off limits|banned|not needed)
  {do}(? No, don't|... actually, don't|. No wait, cancel that|? Never.|. Actually no, never mind)
forbid place: |
  {a} (must not|should not|shouldn't|mustn't|does not|doesn't|can't|cannot|may not|is not to|must never|will not) (go|be put|be placed|end up|be moved) {to}
  (I don't want|I do not want|we don't need|I never want) {a} {at}
  (<put> {a} not|{a} not|no {a}) {to}
forbid all: |
  <keep>
  {do}(|,) without (moving|touching|picking up) ({it}|anything)
  {do}(, but|;|, and) <dont> (move|touch) ({it}|anything)

then: (then|then|then|then|and then|and then|next|after that|afterwards|and after that|after which|following that|subsequently|and afterwards|and next|later|and only then|and|and|and also|and finally)
Then: (Then|Then|Then|Then,|Next|Next,|After that|After that,|Afterwards,|And then|Now|Following that,|Once that's done,|When that is done,|When you're done,|After this,|With that done,|Having done that,|Once you've done that,|Only then|Also|Done? Then|After you finish,|As soon as that's finished,|)
first: (first|first|first,|first of all,|firstly,|to start,|to begin,|to begin with,|for a start,|first off,|initially,|before anything else,|step one:|1st)
finally: (finally|finally,|lastly,|last,|last of all,|at the end,|and finally|to finish,|in the end,|then finally|to wrap up,|as the last step,)
after: (after|after|after|only after|right after|just after)
once: (once|once|after|when|as soon as|only once|only when)
before: (before|before|before|just before|right before)
join: (, <then>|, <then>| <then>|. <Then>|. <Then>|; <then>|;|,|.)
order inner: |
  9* {do 1}<join> {do 2}
  3* {say 1}(. <Then>|; then|, then|, and then) {say 2}
  3* {do 1}(|,) <before> ({doing 2}|{doing 2}|you {bare 2})
  3* (before|before|prior to) {doing 2}(,|,|) {do 1}
  2* before you {bare 2}, ({do 1}|{say 1})
  3* {do 2}(|,|, but) <after> ({doing 1}|{doing 1}|you {bare 1}|you have {done 1}|you've {done 1}|having {done 1})
  3* after ({doing 1}|{doing 1}|you {bare 1}|you've {done 1}|you have {done 1})(,|,|) {do 2}
  2* <once> ({state 1}|{state 1}|you have {done 1}|you've {done 1}|you're done {doing 1}), ({do 2}|{say 2})
  2* {do 2}(|,) <once> ({state 1}|{state 1}|you have {done 1}|you've finished {doing 1})
  {say 2}(,|) (but only|but not until|) after ({state 1}|{doing 1})
  {do 1}(|,) (prior to|ahead of|followed by) {doing 2}
  having {done 1}, {do 2}
order 2: |
  22* <order inner>
  6* <first> {do 1}<join> {do 2}
  2* {do 1} first(,|;|.|, and) (<then> {do 2}|{do 2} (second|next|afterwards|last|after|later|after that))
  2* {say 1}(.|;|,) <finally> {say 2}
  3* {say 2}(, but| but|. But|;|, though) (first|first,|before that|before that,|before you do,|beforehand|before doing so,|before this|prior to that,|not before you|only after you) {bare 1}
  2* {do 2}(, but|. But|;) {do 1} (first|beforehand|before that|before you do)
  {do 2} (last|second|at the end|later)(,|;|.|, and) ({do 1} first|<first> {do 1}|start by {doing 1})
  before ({doing 2}|you {bare 2}), (first {do 1}|{do 1} first|make sure {state 1}|you need to {do 1}|be sure to {do 1})
  (start|begin|start off|kick off) by {doing 1}(,|;|.|, and| and) (<then> {do 2}|(finish|end|follow up|continue) by {doing 2})
  (finish|end) by {doing 2}(,|;|, but) (start|begin) by {doing 1}
  (don't|do not) {bare 2} (until|till|before) ({state 1}|you have {done 1}|you've {done 1})(|; then do it|, then go ahead)
  wait (until|till) ({state 1}|you have {done 1}), (and |)then {do 2}
  (1.|1:|step 1:|first:|a.|#1) {say 1}(|,|;|.) (2.|2:|step 2:|second:|then:|#2) {say 2}
  (step 2:|second:|last step:|second step:) {say 2}(,|;|.) (step 1:|first:|first step:) {say 1}
  (two things|two steps|two jobs|in order|in this order|do these in order)(:|.|,) {say 1}<join> {say 2}
  {doing 1} (comes first, then|comes before|precedes|is followed by|has to happen before) {doing 2}
  {doing 2} (comes after|follows|has to wait until after|should happen after) {doing 1}
  {say 1} (->|=>|>>|/|&|+) {say 2}
order 3: |
  6* (|<first> ){do 1}<join> {do 2}(<join>|, and finally|. <finally>|, and) {do 3}
  (first|firstly)(,|:|) {say 1}(.|;|,) (second|secondly)(,|:|) {say 2}(.|;|,) (third|thirdly|finally|lastly)(,|:|) {say 3}
  (|in order: |three steps: |steps: )1. {say 1} 2. {say 2} 3. {say 3}
  step 1: {say 1}. Step 2: {say 2}. Step 3: {say 3}
  (start|begin) by {doing 1}<join> {do 2}(,|.|, and) (finish|end) by {doing 3}
  (after {doing 1}|once {state 1}), {do 2}<join> {do 3}
  before ({doing 3}|you {bare 3}), (first |){do 1}(, then| and then| and) {do 2}
  {do 3}(, but only| but only|) after you(| first) {bare 1}(, then| and then| and) {bare 2}
  {do 2} after {doing 1}(,| and|, but) (and |)before {doing 3}
  {do 1} first, {do 2} (second|next), (and |){do 3} (third|last)
  {do 3} last(.|;) (before that,|<first>) {do 1}, then {do 2}
order 4: |
  6* (|<first> ){do 1}<join> {do 2}<join> {do 3}(<join>|, and finally|. <finally>|, and) {do 4}
  (first|firstly)(,|:|) {say 1}(.|;|,) (second|secondly)(,|:|) {say 2}(.|;|,) (third|thirdly)(,|:|) {say 3}(.|;|,) (fourth|finally|lastly)(,|:|) {say 4}
  (|in order: |four steps: |steps: )1. {say 1} 2. {say 2} 3. {say 3} 4. {say 4}
  step 1: {say 1}. Step 2: {say 2}. Step 3: {say 3}. Step 4: {say 4}
  (start|begin) by {doing 1}<join> {do 2}<join> {do 3}(,|.|, and) (finish|end) by {doing 4}
  before ({doing 4}|you {bare 4}), (first |){do 1}, (then |){do 2}(, then| and then|, and) {do 3}
  {do 1} first, {do 2} second, {do 3} third(,| and|, and) {do 4} (fourth|last)
  {do 4} (last|at the very end)(.|;) (before that,|<first>) {do 1}, then {do 2}, then {do 3}
order parts: |
  12* {early}(. <Then>|. <Then>|; then|; after that,|. <finally>) {late}
order first last: "{late}(. But|.|; but) (before all that|before any of that|first of all|before anything else|before everything)(,|) {early}"

opening: |
  8* (please|please|please,|pls|plz|kindly|now|just|ok|okay,|ok so|now please|simply|carefully|gently|quickly|go|go ahead and|right,|alright,)
  5* (can you|could you|would you|will you|can you please|could you please|would you kindly|can u|could you just|would you be able to|do you think you could|is it possible to|why don't you|won't you|any chance you could)
  3* (I want you to|I need you to|I'd like you to|you should|you need to|you must|you have to|let's|try to|be sure to|make sure you|remember to|don't forget to|your task is to|your job is to|the goal is to|it's time to|all you have to do is|help me|the robot should|the arm must|we need to|I'm asking you to|feel free to|be so kind as to|do me a favour and|don't hesitate to|if you don't mind,)
greeting: |
  3* (hey|hi|hello|yo|hey there|hi there|good morning|dear robot|robot|hey robot|ok robot|excuse me|sorry|um|so|well|hmm|listen|oi|hiya|right then|no rush|not a big deal|if it's not too much trouble|when you get a chance|when you're ready|before I forget|whenever you can|first things first|one more thing|quick one|here's the thing)(,|,|!|.| -)
  (task|instruction|command|request|todo|goal|job|new task|next task|action|note|order):
  {chatter}(.|,|!|;)
closing: |
  5* (, please| please| pls| plz|, thanks| thanks|. Thanks|. Thank you| thx|, thank you| ty|, cheers| for me| now| right now| for me please|, would you|, okay|, ok|, if you can|, will you)
  2* (. That's all|. That's it|, nothing else|. Nothing more|, and that's it| and stop|, then stop|, then you're done|. No rush|, if you don't mind|. Good luck|. Be careful|. Be gentle|, carefully| slowly| asap| when you can|, don't drop it|, no hurry|. Don't touch anything else|, leaving the rest alone|. Leave everything else where it is| without moving anything else|, and nothing else| lol| :D)
  . {chatter}
remark: |
  {a} (is|looks|seems) (nice|pretty|lovely|ugly|heavy|my favourite|new|old|shiny|boring|great|strange|expensive|cute)
  (I like|I love|I hate|I bought|I can see|I made|my friend has|tell me about|describe|who made|what is|what colour is|how heavy is|where is|how big is|do you like|why is there|think about) {a}(|?)
  {chatter} {a}
  {a} {chatter}
  {salad} {a} {salad}
  {salad} {a} {salad} {c}(| {salad})
  ({a} and {c}|{a} or {c}) (are nice|look good|are my favourites|?|, which is prettier?)
nonsense: |
  4* {salad}
  3* {mash}
  4* {chatter}
  {chatter}. {chatter}
  4* <remark>
  2* (stop|wait|nothing|take a break|no|never mind|cancel|stand by|relax|just watch|hello|test|help|thanks|lorem ipsum dolor sit amet|blah blah blah|...|???|123|asdf)(|| please|, thanks)
