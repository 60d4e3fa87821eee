# The page's things to try, in the order in which it offers them. All are model-written.
#
# `{role}` is an object's chip and `<role>` its colour and shape in words. An entry is offered if the table
# has a different object for each of its roles, and its goal does not hold already. The roles are:
#
#   thing, other   can be picked up, and lies alone on the bare table
#   base           the same, with a flat top that is wide enough to stack on
#   dish           an empty container
#
# `goal` is as in a prompt file, with roles for names. A test has the default policy do each on the opening table.
- text: Put the <thing> in the <dish>.
  goal: [inside: [thing, dish]]
- text: Swap {thing} and {other}.
  goal: [swapped: [thing, other]]
- text: Stack {thing} on {base}.
  goal: ["on": [thing, base]]
- text: Turn {thing} 90° clockwise.
  goal: [turned: [thing, -90]]
- text: Put {thing} in {dish}, not {other}.
  goal: [inside: [thing, dish]]
- text: Move {thing} next to the <dish>.
  goal: [next_to: [thing, dish]]
- text: Put {thing} in {dish}, then put it back.
  goal: [inside: [thing, dish], then, back: thing]
- text: Put the <thing> on the <base>.
  goal: ["on": [thing, base]]
