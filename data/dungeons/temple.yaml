name: temple
words: [temple, shrine, abbey, monastery, chapel, sanct, cult, god, sunken, drowned, flood, serpent]
names: [Ishmerai, Oolune, Vashti, Thessaly, Nerith, Saal, Ombrey, Ketterin, Marrowen, Issik, Halcyne, Dagrath]
titles:
  ["The Drowned Temple of {name}", "{name}'s Low Tide", "The Bells of {name}", "The Salt House of {name}"]
hooks:
  - Once in nineteen years the sea draws back from the temple of {name}. It went out this morning. There are already footprints on the sand, a great many, and all going in.
  - The fishing village has had full nets all year, and has stopped meeting anybody's eye. Now its children have begun to walk in their sleep, down to the old temple, where {name} is preaching again.
  - A bell is ringing under the marsh. Each night it rings one stroke fewer, and the last who heard of {name} say that it would be well to get there before it reaches none.
entrances:
  - name: Tide steps
    text: Green steps go down between two stone herons. The sea has left a line of weed across their throats, to show how high it will come back.
    sign: a cry of gulls
  - name: Pilgrims' porch
    text: Worshippers left their shoes here. There are hundreds of pairs, crusted with barnacles, and at the end of the row a dozen that are dry.
    sign: a cry of gulls
rooms:
  - name: Nave
    text: Weed hangs from the vault like banners. A crab is making its way up the aisle, and stops at each pew to bow.
    sign: a great hollow dripping
  - name: Font
    text: A clam as wide as a bed stands open on a plinth. The water in it is sweet, and perfectly still, though everything else here drips.
    sign: a pearly light
    things:
      - name: clam
        fixed: true
        text: The hinge looks strong. The water looks wonderful.
        triggers:
          - when: use
            say: You drink, quickly. It tastes of rain on the first day of the world, and the shell closes just behind your hair.
            heal: 1d8
  - name: Bell pit
    text: The great bell hangs mouth upward, brim full. It has no clapper. Something in it swims round and strikes the side.
    sign: a drowned tolling
  - name: Vestry
    text: Robes of grey silk hang on pegs. Those for novices have two sleeves. The senior clergy needed more.
    sign: a smell of wet silk
  - name: Choir
    text: The wind comes in through a thousand shells, set in the wall by size. It is a hymn, and you find that you know the next line.
    sign: a sound of many voices humming
  - name: Eel cloister
    text: A walk of slim arches goes round a pool. The pool has no water in it, you see after a moment. It is only eels.
    sign: a wet slithering
    dark: true
  - name: Scriptorium
    text: The books have gone to porridge, but the ink has got out and lives on the ceiling. It shrinks from you, spelling things.
    sign: a bitter smell of ink
  - name: Wreck chapel
    text: The bow of a ship has come in through the wall. Her figurehead has been given a candle, a shawl and a small stool.
    sign: a smell of tar
    things:
      - name: figurehead
        fixed: true
        text: Her hand is held out, and sailors have rubbed it pale.
        triggers:
          - when: use
            say: You take her hand. It grips, briefly, like that of someone who has come through worse.
            effect: resolve
  - name: Salt garden
    text: White figures kneel in rows, glittering. They are very well carved, down to the eyelashes, and the look of having changed their minds.
    sign: a taste of salt
  - name: Refectory
    text: The long tables are set with bowls of sea water. In the pulpit a skeleton is still keeping its place in the book with one finger.
    sign: a smell of fish
    things:
      - name: sealed jar of figs
        text: The wax has held.
        food: 1d6
        doses: 2
  - name: Glass tunnel
    text: The roof is a single sheet of green glass, with the sea on top of it. A shadow goes over, and goes on going over.
    sign: a wavering green light
  - name: Hall of nets
    text: Nets hang in folds from wall to wall. They are knotted with small offerings, such as rings, spoons and milk teeth, and they tighten when you speak.
    sign: a tinkle of small things
    dark: true
  - name: Tide clock
    text: Floats and chains turn a brass moon across the ceiling. Its pointer has passed Ebb and Slack, and is coming up to a word that has been chiselled off.
    sign: a clank of slow machinery
  - name: Confessional
    text: A stone ear, taller than you are, is set in the wall. The floor before it is worn into two cups. It is warm.
    sign: a listening sort of silence
    things:
      - name: stone ear
        fixed: true
        text: It would keep a secret.
        triggers:
          - when: use
            say: You whisper something that you have never told. It is taken from you, and you stand straighter without it.
            effect: strong back
            whom: self
  - name: Hatchery
    text: Soft globes are heaped in the stone cradles, each with a comma of darkness in it. All the commas turn to follow the light.
    sign: a warm, briny reek
    dark: true
  - name: Mosaic court
    text: The floor is a map of the coast, with every village in its place. The blue tiles come a good deal farther inland than they should, and some are new.
    sign: a gleam of blue
  - name: Sluice room
    text: Three bronze wheels hold back the sea. Two are chained. The third has been greased, and a rota is pinned beside it.
    sign: a hiss of water under strain
  - name: Pearl divers' stair
    text: Niches line the steps, each with a diver's stone and a number. The numbers rise as you go, from sixty breaths to nine hundred.
    sign: a long, slow breathing
    dark: true
refuges:
  - name: Air bell
    text: Steps rise into a dome that the sea has never reached. There is dust here, real dry dust, and you could kiss it.
    sign: a smell of dry stone
  - name: Heretic's cell
    text: Somebody was shut in here for believing in hills. They are drawn all over the walls, with sheep, and no damp thing will cross the sill.
    sign: a scent of heather
  - name: Lamp room
    text: The temple once kept a light for ships, and it has not been told to stop. It is warm beside the great lens, and nothing casts a shadow.
    sign: a steady golden light
vaults:
  - name: Tithe hole
    text: A tenth of every wreck came down a chute into this room. The heap has a path through it, and strata.
    sign: a draught
  - name: Older shrine
    text: The temple was built round this small, round room, to hide it. The god here is a smiling otter, and seems pleased to have company.
    sign: a draught
lairs:
  - name: Moon pool
    text: A round pool fills the sanctuary, and goes down for ever. The water stands a foot higher than its rim, and leans towards you.
    sign: a chant that keeps time with the waves
  - name: Altar of {name}
    text: The altar is the jaw of something that the sea once thought better of. Candles burn along its teeth, and the last is being lit.
    sign: a smell of incense and low tide
details:
  - A stranded fish flaps in a hollow of the floor.
  - The puddles all tremble together, and are still.
  - Limpets have spelt half a word on the wall.
  - A wet trail, as wide as a door, crosses the room.
  - Your ears pop.
  - A child's wooden boat lies on its side.
  - The weed on the walls sways as if it were still under water.
  - Somebody has marked the height of the water here, with tomorrow's date.
light: { name: whale-oil lamp, aliases: [lamp], text: "It stinks, but no damp will put it out." }
locks:
  - door: { name: coral gate, text: It has grown shut round a small lock. }
    key: { name: coral key, text: "Pink, branched, and faintly alive." }
  - door: { name: pearl door, text: "Mother-of-pearl, with a keyhole like a tear." }
    key: { name: pearl key, text: It is always wet. }
  - door: { name: green door, text: "Copper, from a ship's bottom, with the captain's own lock." }
    key: { name: anchor key, text: It is shaped like a little anchor. }
secrets:
  - clue: A trickle of water runs across the floor and in under a carved dolphin.
    door: { name: dolphin panel, aliases: [dolphin, trickle, water], text: It slides in a groove. }
  - clue: The barnacles on one wall are cracked in a tall, straight line.
    door:
      {
        name: crusted door,
        aliases: [barnacles, line, crack, wall],
        text: It has been opened once this year.,
      }
traps:
  - name: harpoon trap
    clue: A stone whaler stands in a corner, and his harpoon is not stone.
    say: The statue's arm comes over with a crack.
    save: physical
  - name: surge
    clue: The floor is scoured clean, and there is a wide pipe in the wall.
    say: The pipe coughs, and the sea hits you like a door.
    save: physical
  - name: siren shell
    clue: A great conch hangs by the way on, with a thread across its mouth.
    say: The conch sings one note, and your nose begins to bleed.
    save: mental
containers: [sea chest, offering box, sealed amphora, reliquary]
treasures:
  - { name: black pearl, text: It is like looking down a well. }
  - { name: gold censer, text: A hermit crab has just moved out. }
  - { name: coral crown, text: It was not made for a round head. }
  - { name: silver astrolabe, text: It is set for stars that you do not know. }
  - { name: narwhal staff, text: It is carved with the names of ships. }
  - { name: lump of ambergris, text: "It smells dreadful, and then expensive." }
supplies: [Healing potion, Healing potion, Antidote, Potion of mist, Mana potion, Salve]
prizes: [Moonstone pendant, Ring of mending, Adder fang, Elven mail, Great healing potion, Ring of protection]
writings:
  - name: dedication
    fixed: true
    writing: The sea lent us the land. {name} keeps the account.
  - name: novice's letter
    writing: Dear Mother, they are all very kind. I can hold my breath for an hour now. {name} says that when the last door is opened you will not need to visit, as we shall be coming to you.
  - name: order of service
    writing: First, the keys are carried to the far chapels. Second, the faithful rest. Third, {name} calls the tide, and is not on any account to be interrupted.
companions:
  - monster: Hireling
    name: Perrin the netmaker
    side: ally
    text: A young man in a grey robe is being sick behind a pillar. “I only joined for the singing,” he says, and shows you that he has kept his knife.
  - monster: Hireling
    name: Captain Maud
    side: ally
    text: A woman in the rags of a fine coat is sharpening a boathook. “They have my crew,” she says. “I am going your way.”
foes:
  vermin:
    ladder: [Giant Leech, Giant Centipede, Rat]
    met:
      - The tide has left some things behind, and they are hungry.
      - Part of the weed on the wall lets go.
  guards:
    ladder: [Lizardman, Cultist, Giant Rat, Rat]
    met:
      - The congregation turns round.
      - A prayer breaks off. You seem to be the answer to it.
      - Wet feet slap on the stone, coming quickly.
  brutes:
    ladder: [Crocodile, Python, Lizardman, Cultist]
    met:
      - The temple keeps something sacred here, and has not fed it.
      - A long ripple crosses a puddle that you had thought was shallow.
boss:
  name: "{name} the Tidecaller"
  ladder: [Hydra, Unbound Horror, Cult Leader, Lizardman, Cultist]
  met: "“Just in time,” says {name}, in a voice full of water. “It wanted somebody who had come willingly.”"
  beaten: "{name} falls, and runs away between the flagstones. Far out, the sea turns over and forgets. A bell rope hangs down from the daylight."
  wayOut: You climb out on the temple's roof, and walk ashore with the tide at your heels. It stops where it always used to.
