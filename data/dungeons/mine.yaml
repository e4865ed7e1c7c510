name: mine
words: [mine, cave, hold, fort, keep, goblin, orc, dwar, bandit, den, halls, prison, castle]
names:
  [Grizzick, Snagga, Old Murk, Bolgra, Skarn, Nine-Toes, Krull, Mother Slag, Yazgar, Dunnock, Gorrim, Vetch]
titles: ["{name}'s Diggings", "The Mine That {name} Took", "The Deep Seam of {name}", "{name}'s Toll"]
hooks:
  - The silver mine sent up its last cart a month ago. In it was the foreman's hat, and a note that said “MINE NOW”, signed {name}. The owners cannot agree whether that was a joke.
  - Every bell in the valley has been stolen, from the church's to the cows'. The tracks lead to the old mine, where somebody called {name} is said to be building something.
  - The miners broke through into a cave, and found it taken. They would like their tools back, and their wages, and if possible their cook.
entrances:
  - name: Pithead
    text: Rails run into the hill under a sagging beam. On the tally board thirty hooks hold thirty brass tags, and one hook holds an ear.
    sign: a breath of daylight
  - name: Toll gate
    text: A pole has been laid across the adit, with a bucket and a list of charges. Going in is a penny. Coming out has been rubbed away and rewritten several times.
    sign: a breath of daylight
rooms:
  - name: Cart yard
    text: Ore carts stand nose to tail. One has been fitted with a sail, a ram and a chair, and has plainly been tried once.
    sign: a squeal of wheels
  - name: Winding house
    text: A treadwheel as high as a barn is still turning, slower and slower. Whoever was in it left a moment ago.
    sign: a wooden rumbling
  - name: Kitchen
    text: A cauldron mutters over a fire of pit props. The recipe is drawn on the wall in pictures, and you are sorry to have understood it.
    sign: a smell of onions
    things:
      - name: miners' pasty
        text: It was baked before the trouble, and built to last.
        food: 1d6
        doses: 2
  - name: Flooded level
    text: Black water stands knee deep. Planks on barrels make a way across, and something under the surface keeps pace with you, politely.
    sign: a lapping of water
    dark: true
  - name: Canary room
    text: Sixty little cages hang from the roof, all open. The birds have settled along a beam, and have learnt to imitate screaming.
    sign: a burst of birdsong
  - name: Crystal pocket
    text: The miners broke into a bubble in the rock, lined with violet points as long as swords. A thousand small parties look back at you. One is a member short.
    sign: a violet glimmer
    things:
      - name: humming crystal
        fixed: true
        text: It shivers when your hand comes near.
        triggers:
          - when: use
            say: The note goes through you like cold water, and leaves your head very clear.
            effect: clarity
  - name: Stamp mill
    text: Six iron hammers rise and fall, driven by a stream. There is no ore left, so the new owners have been trying other things.
    sign: a thudding that you feel in your feet
  - name: Mushroom beds
    text: White caps grow in rows, tenderly weeded. Each bed is about six feet long, and has a helmet at one end.
    sign: a sweetish, cellar smell
    dark: true
  - name: Rope bridge
    text: A crack splits the hill from top to bottom. The bridge over it has been mended with belts, braces and a string of sausages.
    sign: a moan of wind
  - name: Pay office
    text: The ledgers have been eaten, but the counter is still in use. A notice gives the new rates for thumbs.
    sign: a rustle of paper
  - name: Forge
    text: The coals are alive. Picks are being beaten into swords here, by somebody who has had a sword described to them.
    sign: a red glow
    things:
      - name: quenching trough
        fixed: true
        text: Dwarves cut the runes on its rim, long before the miners came.
        triggers:
          - when: use
            say: You plunge your arms in. They come out grey and gleaming, and a pin will not go into them.
            effect: protection
            whom: self
  - name: Creaking stope
    text: A forest of props holds up the roof, and every one is bent like a bow. Somebody has been taking them for firewood, from the middle.
    sign: a groan of timber
  - name: Knockers' shrine
    text: The miners left crusts in this niche for the spirits that knock before a fall. Even the raiders have kept it up.
    sign: a soft knocking
    things:
      - name: knocking stone
        fixed: true
        text: It is worn hollow by knuckles.
        triggers:
          - when: use
            say: You knock twice. From deep in the rock come two knocks back, and your bruises stop aching.
            heal: 1d6
  - name: Bunk room
    text: Hammocks hang five deep. The smallest has a doll in it, made from a miner's glove, and armed.
    sign: a fug of old blankets
  - name: Pony stable
    text: The pit ponies' names are over their stalls. You fear the worst, until you see the ribbons, the brushes and the heap of stolen apples.
    sign: a smell of hay
  - name: Old workings
    text: These tunnels are round, and smooth, and older than the mine. There are no marks of tools. They were dug from below.
    sign: a warm, slow draught
    dark: true
  - name: Trophy gallery
    text: The spoils of war are nailed up with pride. There is a weathercock, a milestone, a bishop's left shoe, and a sign that says “Beware of the Bull”.
    sign: a clank of hanging metal
  - name: Silver seam
    text: The vein crosses the roof like a frozen stroke of lightning. It ends at a half-swung pick, stuck fast, with the glove still on the handle.
    sign: a thin white glitter
    dark: true
refuges:
  - name: Foreman's cabin
    text: A hut has been built inside the mine, with a stove, a bolt and curtains. The raiders think that it is haunted, because of the cuckoo clock.
    sign: a steady ticking
  - name: Rescue chamber
    text: The miners cut this against a bad day, and stocked it with blankets and water. It has stout bars, and they are on your side.
    sign: a draught of clean air
  - name: Warm spring
    text: Hot water wells into a basin of rock. There is soap on the ledge, and so nothing that lives here will come near.
    sign: a curl of steam
vaults:
  - name: Foreman's cache
    text: For twenty years one cart in fifty went astray, and this is where it went. A deckchair faces the heap.
    sign: a draught
  - name: Dwarf strongroom
    text: The joints of the walls would not take a hair. A line of runes says that the owner has stepped out, and will be back within the century.
    sign: a draught
lairs:
  - name: Court of {name}
    text: The great cavern is hung with stolen lanterns. At the top of a slag heap stands a throne made of ore carts, with the brake on.
    sign: a roar of bad singing
  - name: The deep face
    text: Here the mine ends, at a wall of solid silver. A huge likeness of {name} is being hacked out of it, and has got as far as the scowl.
    sign: a bellowing of orders
details:
  - A rude drawing on the wall has been corrected by a ruder hand.
  - Grit sifts from the roof.
  - Somebody has dropped half a rat, and may be back for it.
  - A drum starts up far below, and is told to stop.
  - A candle stub is stuck to the rock with clay, still soft.
  - Flecks of silver wink in the floor.
  - A helmet lies here, with a bite out of it.
  - Water ticks into a tin cup.
light: { name: miner's lantern, aliases: [lantern, lamp], text: "Dented, and nearly full." }
locks:
  - door: { name: iron grille, text: It was put in to keep the miners from the silver. }
    key: { name: iron key, text: "Its label says “Do not lose”." }
  - door: { name: red door, text: "“BOSS SIDE” is daubed on it, over a great padlock." }
    key: { name: red key, text: It has been used to stir paint. }
  - door: { name: cage gate, text: "The gate of a lift, dragged here and chained across." }
    key: { name: brass key, text: It hangs on a loop of plaited beard. }
secrets:
  - clue: A pair of rails runs straight into the wall.
    door: { name: false rock face, aliases: [rails, rail, wall], text: "Canvas and plaster, on a hinge." }
  - clue: One stack of barrels has been nailed together.
    door:
      {
        name: hatch behind the barrels,
        aliases: [barrels, barrel, stack],
        text: The whole stack swings aside.,
      }
traps:
  - name: runaway cart
    clue: A loaded cart stands at the top of a ramp, chocked with a stick that has a string on it.
    say: The string twitches. The cart comes down like the end of the world.
    save: physical
  - name: rockfall
    clue: A net bulges overhead, and there is a patch of suspiciously tidy floor.
    say: The net lets go of half a ton of spoil.
    save: physical
  - name: covered pit
    clue: A rug lies on the floor, with a sign that says “SAFE”.
    say: It is not safe.
    save: physical
containers: [tool chest, pay box, ore bin, loot sack]
treasures:
  - { name: silver ingot, text: Somebody has tested it with very large teeth. }
  - { name: raw amethyst, text: It is as big as a fist. }
  - { name: assayer's weights, text: "Gilt, in a case, and all a little light." }
  - { name: silver handbell, text: It has been stuffed with a sock. }
  - { name: mayor's chain, text: It has been let out with wire. }
  - { name: nugget, text: It looks just like a potato. }
supplies: [Healing potion, Healing potion, Fire flask, Dwarven brandy, Potion of might, Salve]
prizes: [Porter's belt, Ember blade, Ring of embers, Chain mail, Great healing potion, Lion amulet]
writings:
  - name: shift book
    writing: Monday, good ore. Tuesday, knocking in the east face. Wednesday, knocked back, for a joke. Thursday,
  - name: list of rules
    fixed: true
    writing: One. {name} is boss. Two. Keys stay with key guards. Three. Key guards stay FAR from doors, so nobody gets both. Four. No asking how we get through doors then.
  - name: cook's note
    writing: To whoever comes. I have been salting the brute's dinner for a month and it has only made it cross. Get some sleep first, and when it draws back to swing, be somewhere else.
companions:
  - monster: Hireling
    name: Dorrit the cook
    side: ally
    text: A broad woman climbs out of a barrel, with a cleaver. “About time,” she says. “I have some complaints to pass on.”
  - monster: Hireling
    name: Emrys the hewer
    side: ally
    text: A miner has nearly filed through his chain. He looks at you, sighs, snaps it, and picks up his pick.
foes:
  vermin:
    ladder: [Wolf, Kobold, Rat]
    met:
      - Eyes open along the foot of the wall, low down and close together.
      - You have interrupted a quarrel over a boot. It is put aside.
  guards:
    ladder: [Orc Berserker, Orc, Hobgoblin, Goblin, Kobold]
    met:
      - Dice rattle to a stop. Somebody was meant to be watching the door.
      - “Toll!” shouts a voice, and does not say how much.
      - A whistle blows. It is the start of the shift, and you are the work.
  brutes:
    ladder: [Troll, Ogre, Orc Berserker, Hobgoblin, Goblin]
    met:
      - The snoring stops.
      - This is where they post whoever frightens the others.
boss:
  name: "{name} the Boss"
  ladder: [Hill Giant, Troll, Orc Warlord, Goblin Boss, Hobgoblin]
  met: "{name} looks up from counting, loses the place, and reaches for something heavy."
  beaten: "{name} goes down like a dropped anvil. All through the mine you hear small feet, leaving. A ladder leads up an air shaft."
  wayOut: The air shaft comes out among gorse. Down in the valley somebody has seen you, and is running to tell the others.
