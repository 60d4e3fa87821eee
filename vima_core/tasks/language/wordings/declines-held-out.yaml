# Prompts on which the robot should take no step. Model-written and model-labelled with no sight of the grammar, and frozen.
# Leave this file unread, and tune on the validation one.
- objects:
    olive cross:
      shape: cross
      texture: olive
      at: [0.35, -0.35]
    pink diamond:
      shape: diamond
      texture: pink
      at: [0.5, -0.12]
    swirl round:
      shape: round
      texture: red swirl
      at: [0.66, 0.08]
    blue pentagon:
      shape: pentagon
      texture: blue
      at: [0.4, 0.15]
    orange star:
      shape: star
      texture: orange
      at: [0.4, 0.15]
    purple heart:
      shape: heart
      texture: purple
      at: [0.55, 0.37]
  prompts:
  - text: Sweep the crumbs into the dustpan
    decline: [absent, cannot]
  - text: put {pink diamond} on the blue hexagon
    decline: [absent]
  - text: orange star on top of blue pentagon please
    decline: [already_done]
  - text: I was going to ask you to move the heart but I changed my mind
    decline: [not_a_request, forbidden]
  - text: Hand me the pink diamond, I want to take it home
    decline: [cannot]
  - text: שים את הלב הסגול ליד הצלב
    decline: [language]
  - text: keep {swirl round} spinning forever like a top
    decline: [cannot]
  - text: do not swap the heart and the diamond
    decline: [forbidden]
  - text: put {purple heart} you know where
    decline: [unclear]
  - text: Taruh hati ungu di sebelah wajik merah muda
    decline: [language]
  - text: Have the cross be the leftmost thing on the table.
    decline: [already_done]
  - text: whats 17 times 23
    decline: [not_a_request, cannot]
  - text: Stay still. Don't pick anything up.
    decline: [forbidden]
  - text: Move my favourite one next to my sister's favourite.
    decline: [unclear]
- objects:
    pallet:
      shape: pallet
      texture: green
      at: [0.5, 0.0]
    tiger flower:
      shape: flower
      texture: tiger
      at: [0.5, 0.0]
    red small block:
      shape: small block
      texture: red
      at: [0.38, -0.3]
    blue heart:
      shape: heart
      texture: blue
      at: [0.62, -0.28]
    letter V:
      shape: letter V
      texture: purple
      at: [0.5, 0.3]
  prompts:
  - text: Leave the little red block alone, you hear?
    decline: [forbidden, already_done]
  - text: Set my coffee mug on {pallet}
    decline: [absent]
  - text: What time does the museum close?
    decline: [not_a_request]
  - text: put the heart on the wrong side of it
    decline: [unclear]
  - text: put the zebra flower beside the V
    decline: [absent]
  - text: move the V so its right of the pallet if it isnt already
    decline: [already_done]
  - text: no putting {blue heart} on the pallet
    decline: [forbidden]
  - text: make the tiger flower roar
    decline: [cannot]
  - text: V for victory ✌️
    decline: [not_a_request]
  - text: The flower belongs on the pallet. Put it there.
    decline: [already_done]
  - text: slide the red block underneath the pallet
    decline: [cannot]
  - text: Põe o bloco vermelho em cima do palete
    decline: [language]
  - text: yes that one
    decline: [unclear, not_a_request]
  - text: Цэнхэр зүрхийг тавцан дээр тавь
    decline: [language]
- objects:
    pallet:
      shape: pallet
      texture: brick
      at: [0.5, -0.28]
    pan:
      shape: pan
      texture: purple
      at: [0.5, 0.3]
    letter T:
      shape: letter T
      texture: red
      at: [0.5, -0.28]
    diamond:
      shape: diamond
      texture: green
      at: [0.5, 0.3]
    letter A:
      shape: letter A
      texture: blue
      at: [0.37, 0.0]
    pentagon:
      shape: pentagon
      texture: rainbow
      at: [0.63, 0.0]
  prompts:
  - text: put them in the correct ones like we agreed
    decline: [unclear]
  - text: take the blue A and
    decline: [unclear]
  - text: put {pentagon} in the square frame
    decline: [absent]
  - text: don't move the T to the pan and don't move the A either
    decline: [forbidden]
  - text: Kindly see to it that the green diamond ends up in the pan.
    decline: [already_done]
  - text: T on pallet
    decline: [already_done]
  - text: '{diamond} is off limits'
    decline: [forbidden]
  - text: swap the pan and the pallet around
    decline: [cannot]
  - text: Move the letter G from the pallet to the pan.
    decline: [absent]
  - text: toss {diamond} up out of the pan and catch it like a pancake
    decline: [cannot]
  - text: Which is heavier, the A or the pentagon?
    decline: [not_a_request]
  - text: Ilagay mo ang letrang A sa kawali
    decline: [language]
  - text: testing testing 123
    decline: [not_a_request]
  - text: Pune litera A în tigaie, te rog
    decline: [language]
- objects:
    rainbow heart:
      shape: heart
      texture: rainbow
      at: [0.64, -0.3]
    striped star:
      shape: star
      texture: red and yellow stripe
      at: [0.36, -0.1]
    dotted flower:
      shape: flower
      texture: blue and purple polka dot
      at: [0.6, 0.02]
    container:
      shape: container
      texture: olive
      at: [0.45, 0.3]
  prompts:
  - text: make the flower grow bigger
    decline: [cannot]
  - text: what would happen if the star went in the container?
    decline: [not_a_request]
  - text: put the polka dot heart in the container
    decline: [absent]
  - text: '{striped star} kutunun içine koyar mısın?'
    decline: [language]
  - text: Włóż tęczowe serce do pojemnika
    decline: [language]
  - text: wheres my teddy? put him next to {rainbow heart}
    decline: [absent]
  - text: Do to the star what you just did to the heart.
    decline: [unclear]
  - text: sing let it go!!!
    decline: [cannot]
  - text: dont you DARE put my rainbow heart in that container
    decline: [forbidden]
  - text: No spinning {striped star}.
    decline: [forbidden]
  - text: '{dotted flower} is sooooo pretty'
    decline: [not_a_request]
  - text: put the thingy by the whatsit
    decline: [unclear]
  - text: Take everything out of the container.
    decline: [already_done]
  - text: make the heart be nearer the front than the star
    decline: [already_done]
- objects:
    square:
      shape: square
      texture: purple
      at: [0.5, 0.0]
    letter G:
      shape: letter G
      texture: green
      at: [0.5, 0.0]
    letter R:
      shape: letter R
      texture: red
      at: [0.4, -0.3]
    letter V:
      shape: letter V
      texture: yellow
      at: [0.62, -0.27]
    hexagon:
      shape: hexagon
      texture: checkerboard
      at: [0.45, 0.3]
  prompts:
  - text: Why is {letter G} the only one in the square?
    decline: [not_a_request]
  - text: bend the V into a U
    decline: [cannot]
  - text: write my name on the table, its Priya
    decline: [cannot]
  - text: Đặt chữ V vào trong hình vuông màu tím
    decline: [language]
  - text: '{letter R} goes next to, um'
    decline: [unclear]
  - text: put teh G in the square
    decline: [already_done]
  - text: Βάλε το εξάγωνο δίπλα στο γράμμα R
    decline: [language]
  - text: Put the blue R inside the purple square.
    decline: [absent]
  - text: Arrange it so {hexagon} is somewhere to the right of all the letters.
    decline: [already_done]
  - text: G is for giraffe
    decline: [not_a_request]
  - text: Spell it.
    decline: [unclear]
  - text: move the number 7 beside the V
    decline: [absent]
  - text: keep away from the checkered hexagon
    decline: [forbidden]
  - text: I'd rather you didn't move the R.
    decline: [forbidden]
- objects:
    pink heart:
      shape: heart
      texture: pink
      at: [0.5, -0.3]
    cyan heart:
      shape: heart
      texture: cyan
      at: [0.5, 0.0]
    yellow heart:
      shape: heart
      texture: yellow
      at: [0.5, 0.3]
  prompts:
  - text: Is {pink heart} the same size as {yellow heart}?
    decline: [not_a_request]
  - text: Not like that!! The way I said
    decline: [unclear, forbidden]
  - text: Don't go breaking my heart
    decline: [forbidden, not_a_request]
  - text: Put all the stars in a row.
    decline: [absent]
  - text: put {cyan heart} between the other two
    decline: [already_done]
  - text: move the heart to the spot
    decline: [unclear]
  - text: give me a hug
    decline: [cannot]
  - text: turn the yellow heart red
    decline: [cannot]
  - text: move the red heart to the front
    decline: [absent]
  - text: Tedd a rózsaszín szívet a sárgára
    decline: [language]
  - text: i love you robot <3
    decline: [not_a_request]
  - text: do not change the order of the hearts
    decline: [forbidden, already_done]
  - text: 'line up the hearts left to right: pink, cyan, yellow'
    decline: [already_done]
  - text: হলুদ হৃদয়টা টেবিলের সামনে রাখো
    decline: [language]
- objects:
    bowl:
      shape: bowl
      texture: orange
      at: [0.48, 0.3]
    square:
      shape: square
      texture: cyan
      at: [0.52, -0.3]
    yellow triangle:
      shape: triangle
      texture: yellow
      at: [0.48, 0.3]
    pink ring:
      shape: ring
      texture: pink
      at: [0.52, -0.3]
    wooden E:
      shape: letter E
      texture: wooden
      at: [0.36, 0.0]
    red diamond:
      shape: diamond
      texture: red
      at: [0.6, 0.0]
    green small block:
      shape: small block
      texture: green
      at: [0.6, 0.0]
  prompts:
  - text: move the E from there to there
    decline: [unclear]
  - text: Sit die houtletter in die oranje bak asseblief
    decline: [language]
  - text: Put the small green block on the red diamond, thank you kindly.
    decline: [already_done]
  - text: Set fire to the wooden E
    decline: [cannot]
  - text: and then the rest of them too
    decline: [unclear]
  - text: Move {yellow triangle} to the purple square.
    decline: [absent]
  - text: 唔該幫我將個粉紅色圈放入個碗度
    decline: [language]
  - text: 🤖🤖🤖
    decline: [not_a_request, unclear]
  - text: bounce {pink ring} into the bowl
    decline: [cannot]
  - text: Is the diamond under the green block or on top of it?
    decline: [not_a_request]
  - text: put an apple and an orange in the bowl
    decline: [absent]
  - text: Don't swap the triangle and the ring.
    decline: [forbidden]
  - text: triangle in bowl, ring in square
    decline: [already_done]
  - text: do not, I repeat, do not put {wooden E} in the bowl
    decline: [forbidden]
- objects:
    pan:
      shape: pan
      texture: wooden
      at: [0.55, -0.3]
    container:
      shape: container
      texture: red
      at: [0.45, 0.3]
    blue triangle:
      shape: triangle
      texture: blue
      at: [0.45, 0.3]
    letter R:
      shape: letter R
      texture: rainbow
      at: [0.55, -0.3]
    striped hexagon:
      shape: hexagon
      texture: green and blue stripe
      at: [0.37, -0.03]
    yellow diamond:
      shape: diamond
      texture: yellow
      at: [0.63, 0.03]
  prompts:
  - text: put the yellow diamond in its usual place
    decline: [unclear]
  - text: Wash the pan and dry it.
    decline: [cannot]
  - text: fold {yellow diamond} in half to make a triangle
    decline: [cannot]
  - text: Don't bother moving the diamond into the pan.
    decline: [forbidden]
  - text: same thing with the hexagon
    decline: [unclear]
  - text: R is my initial!
    decline: [not_a_request]
  - text: ყვითელი რომბი ტაფაში ჩადე
    decline: [language]
  - text: Could you pop the blue triangle in the red container for me?
    decline: [already_done]
  - text: Posa el rombe groc dins la paella
    decline: [language]
  - text: rainbow letter -> pan
    decline: [already_done]
  - text: put the lid on {container}
    decline: [absent]
  - text: '{letter R} must not be taken out'
    decline: [forbidden]
  - text: Put the red and yellow striped hexagon in the pan
    decline: [absent]
  - text: Are you going to take my job?
    decline: [not_a_request]
- objects:
    square:
      shape: square
      texture: red
      at: [0.45, -0.28]
    frame:
      shape: frame
      texture: blue
      at: [0.55, 0.28]
    green star:
      shape: star
      texture: green
      at: [0.45, -0.28]
    orange block:
      shape: block
      texture: orange
      at: [0.36, 0.02]
    brick hexagon:
      shape: hexagon
      texture: brick
      at: [0.62, -0.02]
  prompts:
  - text: take the heart out of the blue frame
    decline: [absent]
  - text: Déplace {orange block} dans le cadre bleu
    decline: [language]
  - text: Somebody has left the orange block out.
    decline: [not_a_request]
  - text: rotate the blue frame 45 degrees
    decline: [cannot]
  - text: put the orange cone in the red square
    decline: [absent]
  - text: Pārvieto oranžo klucīti uz zilo rāmi
    decline: [language]
  - text: continue
    decline: [unclear]
  - text: Smash {brick hexagon} to bits
    decline: [cannot]
  - text: the hexagon mustn't go in the frame
    decline: [forbidden]
  - text: '{green star} into {square}'
    decline: [already_done]
  - text: Clear out the blue frame so there's nothing in it
    decline: [already_done]
  - text: Nothing else goes in the red square, understood?
    decline: [forbidden]
  - text: Whats the difference between a square and a frame
    decline: [not_a_request]
  - text: Put the orange block in the one I'm pointing at.
    decline: [unclear]
- objects:
    purple diamond:
      shape: diamond
      texture: purple
      at: [0.42, -0.2]
    yellow cross:
      shape: cross
      texture: yellow
      at: [0.6, 0.15]
    red round:
      shape: round
      texture: red
      at: [0.6, 0.15]
  prompts:
  - text: pls dont take the circle off the cross
    decline: [forbidden]
  - text: move the diamond to
    decline: [unclear]
  - text: ضع الدائرة الحمراء على المعين البنفسجي
    decline: [language]
  - text: asdfjkl;;; qwpo
    decline: [not_a_request, unclear, language]
  - text: put it back where it was before
    decline: [unclear]
  - text: Stack the green cross on top of the purple diamond.
    decline: [absent]
  - text: make me a cappuccino
    decline: [cannot, absent]
  - text: You are not allowed to touch anything purple.
    decline: [forbidden]
  - text: is {purple diamond} a real diamond lol
    decline: [not_a_request]
  - text: Snap the yellow cross in half.
    decline: [cannot]
  - text: put the red circle on the yellow cross
    decline: [already_done]
  - text: put the diamond in the box
    decline: [absent]
  - text: Metti il rombo viola sopra il cerchio rosso
    decline: [language]
  - text: '{purple diamond} should be further left than the cross, make it so'
    decline: [already_done]
- objects:
    container:
      shape: container
      texture: blue
      at: [0.5, -0.27]
    orange hexagon:
      shape: hexagon
      texture: orange
      at: [0.5, -0.27]
    letter E:
      shape: letter E
      texture: green and blue stripe
      at: [0.38, 0.05]
    star:
      shape: star
      texture: wooden
      at: [0.62, 0.1]
    cross:
      shape: cross
      texture: red
      at: [0.45, 0.35]
  prompts:
  - text: Push the wooden star off the table onto the floor
    decline: [cannot]
  - text: I need {cross} on the right-hand side of the table.
    decline: [already_done]
  - text: shake the container
    decline: [cannot]
  - text: Dej dřevěnou hvězdu do modré krabice
    decline: [language]
  - text: Turn the one I mentioned by the same amount as before
    decline: [unclear]
  - text: lol this is so slow
    decline: [not_a_request]
  - text: What is the wooden star made of, oak?
    decline: [not_a_request]
  - text: '{star} {cross} {letter E} the other way'
    decline: [unclear]
  - text: hexagon into the blue box
    decline: [already_done]
  - text: dont turn {letter E} around
    decline: [forbidden]
  - text: Put the striped F in the container.
    decline: [absent]
  - text: Under no circumstances should the red cross end up in the container.
    decline: [forbidden]
  - text: tidy the lego bricks and crayons into the box
    decline: [absent]
  - text: ستاره چوبی را داخل جعبه آبی بگذار
    decline: [language]
- objects:
    checker block:
      shape: block
      texture: checkerboard
      at: [0.62, -0.32]
    purple star:
      shape: star
      texture: purple
      at: [0.62, -0.32]
    letter G:
      shape: letter G
      texture: orange
      at: [0.38, -0.15]
    red pentagon:
      shape: pentagon
      texture: red
      at: [0.58, 0.03]
    cyan cross:
      shape: cross
      texture: cyan
      at: [0.36, 0.2]
    olive ring:
      shape: ring
      texture: olive
      at: [0.6, 0.34]
  prompts:
  - text: I forbid you to rotate the G
    decline: [forbidden]
  - text: Stavi crveni peterokut pored slova G
    decline: [language]
  - text: Checkmate.
    decline: [not_a_request, unclear]
  - text: stop, do not put the ring on the cross
    decline: [forbidden]
  - text: make it so nothing is on top of the red pentagon
    decline: [already_done]
  - text: if you moved the cross left would it hit the G?
    decline: [not_a_request]
  - text: cross between the G and
    decline: [unclear]
  - text: Put the orange C behind {red pentagon}.
    decline: [absent]
  - text: Option two, please.
    decline: [unclear]
  - text: move the knight onto the chessboard block
    decline: [absent]
  - text: ቀዩን ቅርጽ በቀለበቱ ላይ አስቀምጥ
    decline: [language]
  - text: Press the pentagon flat like a pancake
    decline: [cannot]
  - text: Stack {purple star} onto {checker block}
    decline: [already_done]
  - text: walk over here and bring the olive ring with you
    decline: [cannot]
- objects:
    container:
      shape: container
      texture: yellow
      at: [0.5, 0.3]
    blue L:
      shape: L-shaped block
      texture: blue
      at: [0.5, 0.3]
    red V:
      shape: letter V
      texture: red
      at: [0.36, -0.36]
    green cross:
      shape: cross
      texture: green
      at: [0.6, -0.35]
    purple pentagon:
      shape: pentagon
      texture: purple
      at: [0.38, -0.14]
    orange flower:
      shape: flower
      texture: orange
      at: [0.64, -0.12]
    dotted round:
      shape: round
      texture: blue and purple polka dot
      at: [0.48, 0.04]
  prompts:
  - text: pour everything out of the container
    decline: [cannot]
  - text: Find my car keys and put them in the box
    decline: [absent]
  - text: Has {dotted round} ever been in the container?
    decline: [not_a_request]
  - text: Sudėk gėlę į geltoną dėžę
    decline: [language]
  - text: put the ones i dont like away
    decline: [unclear]
  - text: put the green pentagon in the yellow container
    decline: [absent]
  - text: Move the purple pentagon 5 cm towards
    decline: [unclear]
  - text: Don't tidy up, I like the mess.
    decline: [forbidden]
  - text: あかい V を はこに いれて
    decline: [language]
  - text: none of the flowers or crosses go in the box ok
    decline: [forbidden]
  - text: get {red V} further back than {green cross}
    decline: [already_done]
  - text: Take a photo of the table and email it to me
    decline: [cannot]
  - text: put all the L shaped blocks in the container
    decline: [already_done]
  - text: Wow, there's a lot of stuff on this table
    decline: [not_a_request]
- objects:
    pan:
      shape: pan
      texture: cyan
      at: [0.5, -0.27]
    yellow round:
      shape: round
      texture: yellow
      at: [0.5, -0.27]
    red triangle:
      shape: triangle
      texture: red
      at: [0.38, 0.05]
    green triangle:
      shape: triangle
      texture: green
      at: [0.6, 0.1]
    wooden ring:
      shape: ring
      texture: wooden
      at: [0.45, 0.33]
  prompts:
  - text: Neither triangle is to be moved.
    decline: [forbidden]
  - text: how many triangles do you see
    decline: [not_a_request]
  - text: that yellow thing looks like a pancake
    decline: [not_a_request]
  - text: don't put {wooden ring} in the pan, it'll burn
    decline: [forbidden]
  - text: Lägg den röda triangeln i stekpannan
    decline: [language]
  - text: ช่วยวางวงแหวนไม้ลงในกระทะหน่อย
    decline: [language]
  - text: crack on and put the egg in the pan
    decline: [absent]
  - text: put the triangle
    decline: [unclear]
  - text: put the blue triangle between the other two triangles
    decline: [absent]
  - text: heat up the pan and fry the yellow circle
    decline: [cannot]
  - text: make sure there are no triangles in {pan}
    decline: [already_done]
  - text: again but better
    decline: [unclear]
  - text: Stand {wooden ring} on its edge and roll it to me
    decline: [cannot]
  - text: Please place the yellow disc in the frying pan.
    decline: [already_done]
- objects:
    bowl:
      shape: bowl
      texture: pink
      at: [0.45, -0.25]
    swirl heart:
      shape: heart
      texture: red swirl
      at: [0.6, 0.02]
    green block:
      shape: block
      texture: green
      at: [0.42, 0.25]
  prompts:
  - text: Do not fill {bowl}.
    decline: [forbidden]
  - text: never ever put the swirly heart on the block
    decline: [forbidden]
  - text: blorp fizzle wug wug
    decline: [not_a_request, unclear, language]
  - text: Lift the pink bowl and set it on the green block.
    decline: [cannot]
  - text: in the bowl or maybe not, the um
    decline: [unclear]
  - text: eat the swirly heart its a candy
    decline: [cannot]
  - text: Make sure the heart is closer to me, at the front, than the block is.
    decline: [already_done]
  - text: take {green block} out of the bowl
    decline: [already_done, absent]
  - text: put the green ball in the pink bowl
    decline: [absent]
  - text: Rho'r bloc gwyrdd yn y bowlen binc
    decline: [language]
  - text: feed the cat
    decline: [absent, cannot]
  - text: the bowl is empty
    decline: [not_a_request]
  - text: Leg bitte {swirl heart} in die Schüssel
    decline: [language]
  - text: You know what to do.
    decline: [unclear, not_a_request]
