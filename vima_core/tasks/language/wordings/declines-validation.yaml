# Prompts on which the robot should take no step. Model-written and model-labelled with no sight of the grammar, and frozen.
- objects:
    pallet:
      shape: pallet
      texture: wooden
      at: [0.5, 0.25]
    red block:
      shape: block
      texture: red
      at: [0.5, 0.25]
    small blue block:
      shape: small block
      texture: blue
      at: [0.5, 0.25]
    green block:
      shape: block
      texture: green
      at: [0.4, -0.1]
    yellow L:
      shape: L-shaped block
      texture: yellow
      at: [0.6, -0.28]
  prompts:
  - text: Put the green block on the toy truck
    decline: [absent]
  - text: Place {green block} a bit closer to
    decline: [unclear]
  - text: How much weight can a pallet like that take?
    decline: [not_a_request]
  - text: I used to drive a forklift, thirty two years
    decline: [not_a_request]
  - text: Get {yellow L} off the pallet if it's on there.
    decline: [already_done]
  - text: the green block must not go on {yellow L}
    decline: [forbidden]
  - text: now the next one
    decline: [unclear]
  - text: drag the pallet to the middle of the table
    decline: [cannot]
  - text: stack the small blue block on the red block
    decline: [already_done]
  - text: हरे ब्लॉक को पीले ब्लॉक के ऊपर रखो
    decline: [language]
  - text: Don't unload the pallet.
    decline: [forbidden]
  - text: Zet het groene blok op de pallet
    decline: [language]
  - text: glue the green block to the yellow L
    decline: [cannot, absent]
  - text: load the orange block onto the pallet
    decline: [absent]
- objects:
    wooden block:
      shape: block
      texture: wooden
      at: [0.4, -0.2]
    red ring:
      shape: ring
      texture: red
      at: [0.4, -0.2]
    cyan diamond:
      shape: diamond
      texture: cyan
      at: [0.63, -0.05]
    yellow star:
      shape: star
      texture: yellow
      at: [0.4, 0.12]
    pink round:
      shape: round
      texture: pink
      at: [0.62, 0.3]
  prompts:
  - text: Make it more like the first version.
    decline: [unclear]
  - text: Legg den gule stjernen oppå den rosa sirkelen
    decline: [language]
  - text: Set the ring down on the wooden block.
    decline: [already_done]
  - text: swap {yellow star} with the cyan pentagon
    decline: [absent]
  - text: don't rotate the diamond 90 degrees
    decline: [forbidden]
  - text: How does the suction cup grip {cyan diamond}?
    decline: [not_a_request]
  - text: You needn't move the star, so don't.
    decline: [forbidden]
  - text: i want the wood block underneath {red ring}
    decline: [already_done]
  - text: pink circle needs to go on the umm
    decline: [unclear]
  - text: put the ring on my finger
    decline: [cannot, absent]
  - text: Put the gold coin on the pink circle
    decline: [absent]
  - text: پیلے ستارے کو گلابی دائرے کے اوپر رکھو
    decline: [language]
  - text: Make the yellow star hover 10 cm above the table.
    decline: [cannot]
  - text: twinkle twinkle little star how i wonder what you are
    decline: [not_a_request]
- objects:
    frame:
      shape: frame
      texture: wooden
      at: [0.48, 0.28]
    bowl:
      shape: bowl
      texture: yellow
      at: [0.52, -0.3]
    red heart:
      shape: heart
      texture: red
      at: [0.48, 0.28]
    blue flower:
      shape: flower
      texture: blue
      at: [0.52, -0.3]
    green ring:
      shape: ring
      texture: green
      at: [0.5, 0.0]
  prompts:
  - text: put {blue flower} in the yellow thing
    decline: [already_done]
  - text: Put the heart in the frame and the flower in the bowl.
    decline: [already_done]
  - text: fill {bowl} with water for the flower
    decline: [cannot, absent]
  - text: Good afternoon.
    decline: [not_a_request]
  - text: hang the frame on the wall
    decline: [cannot, absent]
  - text: move the red flower into the wooden frame
    decline: [absent]
  - text: ring goes where I told you
    decline: [unclear]
  - text: The heart is not to leave the frame.
    decline: [forbidden, already_done]
  - text: dont put {green ring} in either of them
    decline: [forbidden]
  - text: undo
    decline: [unclear]
  - text: Weka pete ya kijani ndani ya bakuli
    decline: [language]
  - text: Поклади зелене кільце в жовту миску
    decline: [language]
  - text: Did you put the flower in the bowl yourself?
    decline: [not_a_request]
  - text: Put my wedding photo in the frame
    decline: [absent]
- objects:
    bowl:
      shape: bowl
      texture: checkerboard
      at: [0.52, 0.0]
    purple ring:
      shape: ring
      texture: purple
      at: [0.52, 0.0]
    red flower:
      shape: flower
      texture: red
      at: [0.38, -0.28]
    yellow flower:
      shape: flower
      texture: yellow
      at: [0.62, -0.3]
    olive triangle:
      shape: triangle
      texture: olive
      at: [0.4, 0.28]
    blue round:
      shape: round
      texture: blue
      at: [0.62, 0.32]
  prompts:
  - text: put the white flower in the checkered bowl
    decline: [absent]
  - text: both flowers should be on the left of {bowl}, sort that out
    decline: [already_done]
  - text: Replace the yellow flower with
    decline: [unclear]
  - text: dont put {blue round} on top of the ring
    decline: [forbidden]
  - text: Please don't pick the flowers!
    decline: [forbidden]
  - text: Do you know where the olive triangle is?
    decline: [not_a_request]
  - text: சிவப்பு பூவை கிண்ணத்தில் வை
    decline: [language]
  - text: a little more
    decline: [unclear]
  - text: pick whichever thing is purple and have it sit in the bowl
    decline: [already_done]
  - text: Læg den gule blomst i skålen
    decline: [language]
  - text: Put both flowers in the vase.
    decline: [absent]
  - text: Roses are red, violets are blue
    decline: [not_a_request]
  - text: smell {red flower} and tell me what its like
    decline: [cannot]
  - text: turn the bowl upside down over the ring
    decline: [cannot]
- objects:
    red bowl:
      shape: bowl
      texture: red
      at: [0.5, -0.3]
    green bowl:
      shape: bowl
      texture: green
      at: [0.5, 0.3]
    blue star:
      shape: star
      texture: blue
      at: [0.5, -0.3]
    orange pentagon:
      shape: pentagon
      texture: orange
      at: [0.38, 0.0]
    cyan heart:
      shape: heart
      texture: cyan
      at: [0.62, 0.0]
  prompts:
  - text: Which bowl do you like better, red or green?
    decline: [not_a_request]
  - text: Coloque o coração na tigela verde, por favor
    decline: [language]
  - text: thanks, that's all i needed
    decline: [not_a_request]
  - text: Do not move the star to the green bowl
    decline: [forbidden]
  - text: blue star goes in the red bowl. do it
    decline: [already_done]
  - text: avoid {orange pentagon} at all costs
    decline: [forbidden]
  - text: Put {cyan heart} in the yellow bowl.
    decline: [absent]
  - text: put the spoon in the green bowl
    decline: [absent]
  - text: stack {red bowl} inside {green bowl}
    decline: [cannot]
  - text: 주황색 오각형을 초록색 그릇에 넣어 줘
    decline: [language]
  - text: put that one in that bowl
    decline: [unclear]
  - text: the pentagon, please, into
    decline: [unclear]
  - text: tip the red bowl over so the star falls out
    decline: [cannot]
  - text: empty the green bowl
    decline: [already_done]
- objects:
    letter M:
      shape: letter M
      texture: tiger
      at: [0.5, -0.34]
    letter A:
      shape: letter A
      texture: pink
      at: [0.5, -0.12]
    letter T:
      shape: letter T
      texture: olive
      at: [0.5, 0.1]
    letter E:
      shape: letter E
      texture: blue
      at: [0.5, 0.32]
  prompts:
  - text: spell my name
    decline: [unclear]
  - text: peel the tiger stripes off {letter M}
    decline: [cannot]
  - text: spell MATE
    decline: [already_done]
  - text: change one of them to the other place
    decline: [unclear]
  - text: Put {letter A} on top of the green R
    decline: [absent]
  - text: can robots read?
    decline: [not_a_request]
  - text: add an S at the end
    decline: [absent]
  - text: Tip the E onto its side so it stands upright on the table
    decline: [cannot]
  - text: MATE is what we call a friend in Australia
    decline: [not_a_request]
  - text: Do NOT spell MEAT.
    decline: [forbidden]
  - text: 'Ауыстыр: М әрпін Е әрпінің орнына қой'
    decline: [language]
  - text: Intercambia la M y la E porfa
    decline: [language]
  - text: quit it, dont touch {letter T}
    decline: [forbidden]
  - text: Put the M at the left end of the row and the E at the right end.
    decline: [already_done]
- objects:
    letter A:
      shape: letter A
      texture: orange
      at: [0.4, -0.3]
    letter T:
      shape: letter T
      texture: cyan
      at: [0.6, -0.3]
    letter E:
      shape: letter E
      texture: wooden
      at: [0.4, -0.05]
    pan:
      shape: pan
      texture: red
      at: [0.53, 0.25]
    letter M:
      shape: letter M
      texture: pink
      at: [0.53, 0.25]
  prompts:
  - text: Say each letter out loud for my son
    decline: [cannot]
  - text: swap the A with
    decline: [unclear]
  - text: What words can you make out of A, T, E and M?
    decline: [not_a_request]
  - text: get the T on the left half of the table
    decline: [already_done]
  - text: Put the letter B in the pan
    decline: [absent]
  - text: my daughter put {letter T} in the pan yesterday and it was so cute
    decline: [not_a_request]
  - text: no, the other letter
    decline: [unclear]
  - text: no more letters in the pan
    decline: [forbidden]
  - text: Mets la lettre T dans la poêle, s'il te plaît.
    decline: [language]
  - text: flip {letter M} over so its face down
    decline: [cannot]
  - text: Поставь букву А рядом с буквой Е
    decline: [language]
  - text: Whatever you do, do not rotate the letter E.
    decline: [forbidden]
  - text: The M needs to go in the pan, please.
    decline: [already_done]
  - text: drop {letter A} into the bowl
    decline: [absent]
- objects:
    frame:
      shape: frame
      texture: green
      at: [0.5, -0.28]
    tiger triangle:
      shape: triangle
      texture: tiger
      at: [0.5, -0.28]
    blue ring:
      shape: ring
      texture: blue
      at: [0.38, 0.02]
    pink flower:
      shape: flower
      texture: pink
      at: [0.62, 0.05]
    brick block:
      shape: block
      texture: brick
      at: [0.5, 0.3]
  prompts:
  - text: move the tiger hexagon next to the flower
    decline: [absent]
  - text: Leg den blauen Ring in den grünen Rahmen.
    decline: [language]
  - text: place {tiger triangle} inside {frame}
    decline: [already_done]
  - text: ピンクの花をブロックの上に置いてください
    decline: [language]
  - text: Never stack the ring on the block.
    decline: [forbidden]
  - text: fix it
    decline: [unclear]
  - text: paint the pink flower yellow
    decline: [cannot]
  - text: Put the flower over there
    decline: [unclear]
  - text: Who built you?
    decline: [not_a_request]
  - text: put a banana on the brick block
    decline: [absent]
  - text: the brick block is on the right
    decline: [not_a_request]
  - text: I want the ring to be outside the frame
    decline: [already_done, not_a_request]
  - text: hold {blue ring} up in the air until I say stop
    decline: [cannot]
  - text: leave the flower exactly where it is
    decline: [forbidden, already_done]
- objects:
    small red block:
      shape: small block
      texture: red
      at: [0.38, -0.25]
    small green block:
      shape: small block
      texture: green
      at: [0.6, -0.2]
    big block:
      shape: block
      texture: tiger
      at: [0.5, 0.05]
    small yellow block:
      shape: small block
      texture: yellow
      at: [0.5, 0.05]
    L block:
      shape: L-shaped block
      texture: purple
      at: [0.45, 0.33]
  prompts:
  - text: juggle the three small blocks
    decline: [cannot]
  - text: build the thing from my drawing
    decline: [unclear, absent]
  - text: Laita pieni punainen palikka vihreän päälle
    decline: [language]
  - text: put the small green block on top of
    decline: [unclear]
  - text: put {L block} on the pallet
    decline: [absent]
  - text: Make sure the red and green blocks aren't stacked on each other, separate them if they are.
    decline: [already_done]
  - text: 請把紫色的積木放到桌子中間
    decline: [language]
  - text: Please refrain from lifting {small yellow block}.
    decline: [forbidden]
  - text: stack the small pink block on the small red one
    decline: [absent]
  - text: no towers today
    decline: [forbidden]
  - text: The purple piece reminds me of Tetris.
    decline: [not_a_request]
  - text: can u put the little yellow cube on the tiger one
    decline: [already_done]
  - text: could a robot like you beat me at jenga
    decline: [not_a_request]
  - text: cut {big block} into four little ones
    decline: [cannot]
- objects:
    red star:
      shape: star
      texture: red
      at: [0.45, -0.25]
    green heart:
      shape: heart
      texture: green
      at: [0.6, -0.05]
    bowl:
      shape: bowl
      texture: blue
      at: [0.5, 0.27]
    yellow block:
      shape: block
      texture: yellow
      at: [0.5, 0.27]
  prompts:
  - text: Slide the bowl over to the left edge of the table.
    decline: [cannot]
  - text: Could you pass me my reading glasses, dear?
    decline: [absent, cannot]
  - text: put {green heart} in the
    decline: [unclear]
  - text: hiya robot hows ur day going
    decline: [not_a_request]
  - text: do the same as last time
    decline: [unclear]
  - text: is the yellow block in the bowl?
    decline: [not_a_request]
  - text: Hands off {green heart}!
    decline: [forbidden]
  - text: throw the red star into the bowl from far away
    decline: [cannot]
  - text: don't put the star in the bowl
    decline: [forbidden]
  - text: put the purple star in the bowl
    decline: [absent]
  - text: make sure {red star} is to the left of the heart
    decline: [already_done]
  - text: Pon la estrella roja en el cuenco azul.
    decline: [language]
  - text: put the yellow block in the blue bowl
    decline: [already_done]
  - text: 把绿色的爱心放进碗里
    decline: [language]
