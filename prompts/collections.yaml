# The collections that every library has. Their prompts and notes are model-written.
# `outcome` is the default policy's verdict, success unless it is given. A test holds each prompt to it.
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
demo-frames:
  title: Demo frames
  notes: Show the table as it should be, and the policy works out the moves.
  prompts:
    frames/a-row.yaml: {tags: [frames], notes: It has no word for a row. A frame says it.}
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
where-it-breaks:
  title: Where it breaks
  notes: The scripted expert meets each of these goals, and the policy does not.
  prompts:
    writing/fails-distance.yaml:
      notes: It knows no distances. Name a landmark, or show a frame.
      outcome: failure
      tags: [failure]
    writing/fails-closest.yaml:
      notes: It compares objects by side and size, and not by how near they are to another.
      outcome: failure
      tags: [failure]
    writing/fails-unless.yaml:
      notes: It knows no conditions.
      outcome: failure
      tags: [failure]
    writing/fails-tower.yaml:
      notes: It knows no towers, rows or tidying. Give the moves, or show a frame.
      outcome: failure
      tags: [failure]
    writing/fails-absent-clause.yaml:
      notes: Among several clauses, an absent object may be taken for another.
      outcome: failure
      tags: [failure]
