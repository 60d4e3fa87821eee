"""Model-written paraphrases of the tasks' prompts, for training. VIMA-Bench's own are in the samplers."""

PUT = [
    f"{start} {way} {article}{{base}}."
    for start in (
        "Put the {mover}",
        "Put {mover}",
        "Place the {mover}",
        "Move the {mover}",
        "Drop the {mover}",
        "Pick up the {mover} and put it",
        "Take the {mover} and place it",
        "Please put the {mover}",
    )
    for way in ("into", "in", "inside", "on", "onto", "on top of")
    for article in ("the ", "the ", "")
]
ROTATE = [
    f"{start} {amount}{{direction}}."
    for start in ("Rotate the {mover}", "Rotate {mover}", "Turn the {mover}", "Please rotate the {mover}")
    for amount in ("{angle} degrees", "by {angle} degrees")
]
REARRANGE = [
    "Rearrange to {scene}.",
    "Rearrange to this: {scene}.",
    "Rearrange objects to this setup {scene}.",
    "Rearrange the objects to match {scene}.",
    "Rearrange like this {scene}.",
    "Arrange things like {scene}.",
    "Make the table look like {scene}.",
]
RESTORE = [
    f"{start[:-1]}{end}"
    for start in REARRANGE
    for end in (" and then restore.", ", then put everything back.", ". Then restore.", " and then undo it.")
]
STACK = [
    f"{start}{colon} {{frames}}."
    for start in (
        "Stack objects in this order",
        "Stack the objects in this order",
        "Stack in this order",
        "Stack them like this",
        "Follow this order",
        "Follow these steps",
        "Copy this demonstration",
        "Repeat what you see here",
        "Imitate this sequence",
        "Do as the pictures show",
        "Build the piles step by step",
        "Starting with {first}, stack in this order",
        "Follow this stacking order, beginning with {first}",
        "Copy these steps with {first} and the others",
        "Stack {first} and the rest like this",
    )
    for colon in ("", ":")
]
MOTION = [
    "Move the {first} like this: {frames}.",
    "Follow this path with {first}: {frames}.",
    "Follow this motion: {frames}.",
]
IN_SCENE = [
    f"{verb} the {{mover}} {noun} {source} {{scene}} {way} the {{base}} {noun}."
    for verb in ("Put", "Place", "Move")
    for noun in ("object", "one")
    for source, way in (("in", "into"), ("from", "in"))
]
COMPARE = ["{first} is {word} than {second}.", "The {first} is {word} than the {second}."]
NAME = [
    "This is a {word} {thing}.",
    "Here is a {word} {thing}.",
    "This {thing} is a {word}.",
    "{thing} is called a {word}.",
]
PUT_NAMED = [
    f"{verb} {a} {{mover}} {way} {a} {{base}}."
    for verb in ("Put", "Place")
    for a in ("a", "the")
    for way in ("into", "in")
]
TWIST = [
    f"{definition} {{examples}} {order}"
    for definition in (
        '"Twist" is defined as rotating object a specific angle. For example:',
        "To twist is to turn like this:",
    )
    for order in ("Now twist all {texture} objects.", "Twist every {texture} object.")
]
SWEEP = [
    f"{verb} {{count}} {{block}} into {the}{{bounds}} without {{way}} {the}{{line}}."
    for verb in ("Sweep", "Push")
    for the in ("", "the ")
]
ALIKE = [
    "Put all objects with the same {trait} as the {base} into it.",
    "Place everything with the same {trait} as {base} in it.",
    "Move all things that have the same {trait} as {base} into it.",
]
NEIGHBOUR = [
    "First put the {mover} into the {base} then put the object that was previously at its {side} "
    "into the same {base}.",
    "Put {mover} into {base}, then put the object that was to its {side} into {base} too.",
    "Move {mover} into {base}. Then move its old neighbour on the {side} into {base}.",
]
TOUR = [
    "Put the {mover} into the {bases}. Finally restore it into its original container.",
    "Move {mover} into {bases}, and then put it back.",
    "Place {mover} in {bases}. Finally return it to where it started.",
]
