# The collections that every library has. Their prompts and notes are model-written.
# `outcome` is the verdict of its `policy`, or of the default one: success unless it is given. A test holds each prompt to it.
# `was` is the released name of a file that has moved, so that its links and forks keep their prompt.
# `compare` gives the outcomes of several policies, and makes a prompt for each.
# The page steps through `how-vima-works`, and opens on its first prompt. `inspect` is the inspector's view for a chapter.
how-vima-works:
  title: How VIMA works
  notes: Eight real runs. Open any of them in the studio, change it, and run it again.
  prompts:
    guide/welcome.yaml:
      notes: >-
        VIMA is a neural network that reads a prompt, looks at the table through two cameras, and says where to pick and
        where to place. No rule tells it what the words mean. Run it, drag an object elsewhere, and run it again.
      tags: [guide]
    guide/one-form.yaml:
      notes: >-
        Words, pictures of objects and pictures of whole tables go into one sequence. So one model takes an instruction,
        a goal picture or a demonstration, with no mode for each. Click the star in the prompt, then the flower on the table.
      tags: [guide]
    guide/tokens.yaml:
      notes: >-
        The policy is not given pixels. A detector finds each object, and its crop and its place become one token.
        The prompt's pictures go the same way. The inspector shows the crops: add an object, run again, and count them.
      inspect: detections
      tags: [guide]
    guide/read-again.yaml:
      notes: >-
        At every step the policy attends to the whole prompt again, given what it has done so far. Click step 1 and then
        step 2 beside the video, and watch the tint on the prompt in the inspector.
      inspect: overview
      tags: [guide]
    guide/false-detection.yaml:
      notes: >-
        A detector sometimes sees an object that is not there. That is one more token, which attention can pass over.
        Click step 1, press "Add a false detection" in the inspector, and see what the policy decides.
      inspect: detections
      tags: [guide]
    guide/missed-detection.yaml:
      notes: >-
        An object that the detector misses has no token, so for the policy it does not exist. Click step 1, and hide
        the flower's crop under "The table" in the inspector. It can no longer do what was asked.
      inspect: detections
      tags: [guide]
    guide/levels.yaml:
      notes: >-
        VIMA's benchmark asks how far a policy goes beyond its training: L1 moves objects to new places, L2 pairs known shapes
        and textures anew, L3 brings new objects, and L4 new tasks. This is the policy "bench", which never saw a star or a pan.
        The buttons L1 to L4 load more.
      policy: bench
      tags: [guide]
    guide/what-l4-hides.yaml:
      notes: >-
        The paper reports 48.6% at L4, which sounds like every task half done. It is the mean of four tasks: 100%, 94.5%, 0% and 0%.
        This is one of the zeros, and our "bench" fails it too, as nothing in its training goes around a line. Choose the policy
        "studio", which trained on the task, and run again.
      policy: bench
      outcome: failure
      tags: [guide]
first-steps:
  title: First steps
  notes: Open one, press Run, change one thing, and run it again.
  prompts:
    star-into-bowl.yaml:
      notes: The picture decides which object moves. Click the red star in the prompt, and then the yellow one on the table.
      tags: [first steps]
    quarter-turn.yaml:
      notes: With no direction, a turn is clockwise. Try another angle, or add "anticlockwise".
      tags: [first steps, turning]
    a-new-word.yaml:
      notes: The first sentence gives a made-up word its meaning. Swap its two pictures, and the other heart moves.
      tags: [first steps, new words]
    sweep-two.yaml:
      notes: The spatula pushes, and the policy has to count.
      tags: [first steps, sweeping]
tasks:
  title: The 17 tasks
  notes: One episode of each task of VIMA-Bench, in its own prompt template.
  prompts:
    tasks/01-visual-manipulation.yaml: {task: visual_manipulation, tags: [17 tasks]}
    tasks/02-scene-understanding.yaml: {task: scene_understanding, tags: [17 tasks]}
    tasks/03-rotate.yaml: {task: rotate, tags: [17 tasks]}
    tasks/04-rearrange.yaml: {task: rearrange, tags: [17 tasks]}
    tasks/05-rearrange-then-restore.yaml: {task: rearrange_then_restore, tags: [17 tasks]}
    tasks/06-novel-adj.yaml: {task: novel_adj, tags: [17 tasks]}
    tasks/07-novel-noun.yaml: {task: novel_noun, tags: [17 tasks]}
    tasks/08-novel-adj-and-noun.yaml: {task: novel_adj_and_noun, tags: [17 tasks, held out in the paper]}
    tasks/09-twist.yaml: {task: twist, tags: [17 tasks]}
    tasks/10-follow-motion.yaml: {task: follow_motion, tags: [17 tasks, held out in the paper]}
    tasks/11-follow-order.yaml: {task: follow_order, tags: [17 tasks]}
    tasks/12-sweep-without-exceeding.yaml: {task: sweep_without_exceeding, tags: [17 tasks]}
    tasks/13-sweep-without-touching.yaml: {task: sweep_without_touching, tags: [17 tasks, held out in the paper]}
    tasks/14-same-texture.yaml: {task: same_texture, tags: [17 tasks, held out in the paper]}
    tasks/15-same-shape.yaml: {task: same_shape, tags: [17 tasks]}
    tasks/16-manipulate-old-neighbor.yaml: {task: manipulate_old_neighbor, tags: [17 tasks]}
    tasks/17-pick-in-order-then-restore.yaml: {task: pick_in_order_then_restore, tags: [17 tasks]}
own-words:
  title: Own words
  notes: Plain English, with pictures or without them.
  prompts:
    writing/01-words.yaml: {tags: [own words]}
    writing/02-words-and-pictures.yaml: {tags: [own words]}
    writing/03-leftmost.yaml: {tags: [own words]}
    writing/04-beside.yaml: {tags: [own words]}
    writing/05-out-and-away.yaml: {tags: [own words]}
    writing/06-swap-and-turn.yaml: {tags: [own words, turning]}
    writing/07-sets.yaml: {tags: [own words]}
    writing/08-except.yaml: {tags: [own words, negation]}
    writing/09-same-colour.yaml: {tags: [own words]}
    writing/10-not.yaml: {tags: [own words, negation]}
    writing/11-before.yaml: {tags: [own words, order]}
    writing/13-sweep.yaml: {tags: [own words, sweeping]}
    writing/14-absent.yaml: {tags: [own words]}
    writing/15-distance.yaml: {tags: [own words], was: writing/fails-distance.yaml}
    writing/16-closest.yaml: {tags: [own words], was: writing/fails-closest.yaml}
    writing/17-if.yaml: {tags: [own words]}
    writing/18-tower.yaml: {tags: [own words], was: writing/fails-tower.yaml}
    writing/19-absent-clause.yaml: {tags: [own words], was: writing/fails-absent-clause.yaml}
    writing/20-unless.yaml: {tags: [own words], was: writing/fails-unless.yaml}
demo-frames:
  title: Demo frames
  notes: Show the table as it should be, and the policy works out the moves.
  prompts:
    frames/a-row.yaml: {tags: [frames], notes: A frame says exactly where the row goes.}
    clear-the-way.yaml: {tags: [frames], notes: The block is in the way and is parked first.}
    build-a-tower.yaml: {tags: [frames, order]}
    frames/a-journey.yaml: {tags: [frames, order]}
    frames/there-and-back.yaml: {tags: [frames, order], notes: The way back comes from its memory of the start.}
    writing/12-frames.yaml: {tags: [frames, own words]}
own-pictures:
  title: Own pictures
  notes: Each of these objects is cut out of a drawing that the policy never trained on. Drop a picture of yours on the studio.
  prompts:
    pictures/a-strawberry.yaml: {tags: [own pictures]}
    pictures/a-crown.yaml: {tags: [own pictures]}
    pictures/turn-the-rocket.yaml: {tags: [own pictures, turning]}
    pictures/four-pictures.yaml: {tags: [own pictures, order]}
three-models:
  title: Three models, side by side
  notes: >-
    The same prompts under three small models that learned from the same demonstrations. "strict" is our design. "vima-plain" is
    the paper's, with a token for each object. "vima-gato" sees patches of pixels. Open a run to see what it attended to.
    These four were chosen to differ, and are no fair sample.
  prompts:
    tasks/11-follow-order.yaml:
      tags: [three models]
      compare: {strict: success, vima-plain: success, vima-gato: success}
    tasks/02-scene-understanding.yaml:
      tags: [three models]
      compare: {strict: success, vima-plain: failure, vima-gato: success}
    tasks/04-rearrange.yaml:
      tags: [three models]
      compare: {strict: success, vima-plain: failure, vima-gato: failure}
    tasks/03-rotate.yaml:
      tags: [three models]
      compare: {strict: failure, vima-plain: failure, vima-gato: failure}
where-it-breaks:
  title: Where it breaks
  notes: The scripted expert meets each of these goals, and the policy does not.
  prompts:
    writing/fails-riddle.yaml:
      notes: It knows names and looks, and little of the world. Name the object.
      outcome: failure
      tags: [failure]
    writing/fails-later-table.yaml:
      notes: It finds every object on the table as it is at the start. Give the second order as a follow-up.
      outcome: failure
      tags: [failure]
    writing/fails-repeat.yaml:
      notes: It does not count repetitions. Give the whole distance.
      outcome: failure
      tags: [failure]
