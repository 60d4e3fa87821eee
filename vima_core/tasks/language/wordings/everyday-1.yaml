# Model-written patterns for the first everyday stage: the plainest ways to ask, and kinds that the reader misread on `validation`.
do place: |
  16* put {a} {to}
  4* (move|place) {a} {to}
say place: |
  5* {a} {to}
say out_of: |
  <want> {a} to be (outside|out of|outside of) {b}
order 2: |
  8* {do 1} and {do 2}
  3* {do 1}(,|, then| and then| then) {do 2}
do turn: |
  10* (rotate|turn) {a} {amount} {way}
do shift: |
  8* move {a} {far} {way}
anticlockwise: |
  2* (to the left|to the left|left|counter clockwise|counterclockwise)
clockwise: |
  2* (to the right|to the right|right|clockwise)
do turn half: |
  4* (turn|spin|rotate) {a} (around|around|round|upside down)
forbid general: |
  no (more |)(towers|stacks|stacking|lines|rows|circles|sorting|spelling|moving)(| today| please| this time| for now)
  no more (blocks|letters|things|stars|objects) (in|on) {b}
impossible: |
  (glue|tape|nail|weld|tie|screw|staple) {a} (to|onto) {b}
  (throw|toss|fling|shoot|kick) {a} (at|into) {b} from (afar|a distance|across the room|up high)
  (tip|tilt|roll|stand|balance) {a} (onto|on) its (side|edge|corner|tip)
  (make|keep|hold) {a} (hover|float|hang|in the air)(| a few cm| 5 cm| 20 cm)(| above the table)
  (juggle|paint|melt|cut|squash|wash|crush|bend|bounce|eat) {a}
  (push|knock|sweep|throw) ({a}|everything|it all) (off the table|onto the floor|over the edge)
foreign: |
  2* (请|)(把|将)(红色的|蓝色|那个|所有)(方块|星星|东西)(放到|移到|放在)(盒子里|左边|盘子上)(。|)
  2* (赤い|青い|その)(星|箱|輪)を(皿に|右に|中に)(入れて|動かして|のせて)(|ください|。)
  (빨간|파란|그) (별을|블록을) (그릇에|왼쪽에) (넣어|놓아) (줘|주세요)
unfinished: |
  2* (move|put|place|swap|stack) {a} (closer to|a bit nearer to|with|into|on top of|next to|to the left of|away from)
  {a}(,|)( please,|) (into|onto|goes in|next to)
