name: barrow
words: [crypt, tomb, barrow, dead, grave, mausoleum, catacomb, sepulch, burial, undead, vampire, lich]
names: [Aldreth, Osmer, Hrothwen, Caddoc, Ysmere, Wulfrun, Edwold, Maelis, Torhild, Berengar, Ulfeth, Sigrun]
titles: ["The Barrow of {name}", "{name}'s Long Sleep", "The Unquiet House of {name}", "Where {name} Lies"]
hooks:
  - For three hundred years the village left a loaf at {name}'s barrow every midwinter. Last winter it forgot. Now the sheep will not graze the hill, and somebody knocks on the doors at night.
  - A ploughman turned up a gold ring under {name}'s hill, and wore it home. In the morning the ring was gone, and so was he. His boots were found at the barrow's mouth, side by side.
  - The tax rolls say that {name} died owing the crown nine chests of silver. The crown has lost patience, and will let the bailiffs keep whatever else they find.
entrances:
  - name: Barrow mouth
    text: Three grey stones make a doorway in the turf. The slab that closed it lies on the grass outside, and the scratches are all on its inner face.
    sign: a breath of daylight
  - name: Robbers' shaft
    text: Somebody dug in through the side of the hill, and shored the hole with care. Their spades lean in a row against the wall. Their dinner is still in its cloth.
    sign: a breath of daylight
rooms:
  - name: Hall of shields
    text: Forty shields hang along the walls, each over a niche with a warrior in it. The last eleven niches are empty, and their shields are gone too.
    sign: a smell of old leather
  - name: Feast room
    text: The table was laid for a funeral and never cleared. Dust lies thick on every plate but the one at the head.
    sign: a faint clink of cutlery
    things:
      - name: horn of mead
        text: It has been filled lately.
        food: 1d6
        doses: 2
  - name: Horse grave
    text: Two horses stand in harness before a chariot, bone and bronze held up by habit. Both skulls are turned towards the door by which you came.
    sign: a jingle of harness
  - name: Weeping wall
    text: Water runs from the eyes of a hundred carved mourners, and has worn their cheeks to grooves. One of them, low in a corner, is laughing.
    sign: a steady dripping
    things:
      - name: laughing face
        fixed: true
        text: Its tongue is worn bright, like the handle of a door.
        triggers:
          - when: use
            say: The tongue sinks under your thumb. For a moment every face on the wall smiles, and your hurts seem a long time ago.
            heal: 1d6
  - name: Embalmer's room
    text: A stone table slopes to a drain. The hooks and spoons are laid out by size, and a clean sheet has been turned down, as for a guest.
    sign: a reek of resin and vinegar
  - name: Ossuary
    text: The bones are sorted by kind, skulls here and shins there. Somebody has been taking one from each heap.
    sign: a dry clicking
    dark: true
  - name: Root gallery
    text: The oak on the hilltop has sent its roots down through the roof. They have found the coffins, and lifted them, and hold them up like fruit.
    sign: a smell of wet earth
  - name: Ship room
    text: A whole longship lies here, thirty miles from any sea. Its oars are out. Its planks are wet, and taste of salt.
    sign: a creak of timbers
  - name: Harper's niche
    text: The household's harper was buried sitting up, to play for ever. The fingers have dropped off, one by one, and the tune has gaps in it.
    sign: a thread of music
    things:
      - name: harp
        fixed: true
        text: It wants only somebody to put in the missing notes.
        triggers:
          - when: use
            say: You fill the gaps as well as you can. The tune comes to its end at last, the skull nods, and you feel that someone is on your side.
            effect: resolve
  - name: Candle stair
    text: Shallow steps go down between banks of candle ends. They have been snuffed so lately that the smoke still stands over them.
    sign: a smell of warm wax
    dark: true
  - name: Hounds' pit
    text: Nine iron collars are chained to a post, and nine hollows are worn in the floor where something has turned round and round before lying down.
    sign: a rattle of chain
  - name: Painted passage
    text: The deeds of {name} march along the wall in red and black. The last panel shows some small figures with a lamp, looking at a wall. The paint is wet.
    sign: a tang of fresh paint
  - name: Urn field
    text: Clay urns cover the floor, so close that you must walk heel to toe. Each is whispering its own name, so as not to forget it.
    sign: a whispering
  - name: Fallen vault
    text: Half the roof has come down. A boot sticks out from under the largest stone, and a chalk arrow on the wall points hopefully straight at it.
    sign: a trickle of grit
    dark: true
  - name: Frost room
    text: Rime furs the walls a finger deep. It is broken by handprints, which go along at shoulder height, up the wall, and across the ceiling.
    sign: a bitter cold
  - name: Weighing room
    text: A pair of scales hangs from the roof, with pans as wide as cartwheels. One holds a feather. The other is empty, and is the lower.
    sign: a slow squeak of metal
    things:
      - name: scales
        fixed: true
        text: There is just room in the empty pan for one person.
        triggers:
          - when: use
            say: The beam trembles, thinks, and comes level. Whatever was owed, it is not owed by you.
            effect: protection
            whom: self
  - name: Nursery
    text: Three small beds of stone, and a wooden horse. There are no bones here. Whoever built the place hoped to be followed, and outlived the hope.
    sign: a sound of rocking
  - name: Black well
    text: A well without a rope. When you lean over it your reflection is slow to come, and it looks behind you before it meets your eye.
    sign: an echo of your own steps
    dark: true
refuges:
  - name: Mourners' porch
    text: The living came this far and no farther. There are benches, a hearth, and a line of salt across each sill that nothing has ever scuffed.
    sign: a smell of old woodsmoke
  - name: Priest's cell
    text: The priest who kept the barrow slept here, under a sun cut deep in the ceiling. The stone is warm, as if it had been out in the day.
    sign: an unlooked-for warmth
  - name: Rowan room
    text: A crack lets in one blade of daylight, and a rowan has grown up to meet it. The dust is full of tracks, and all of them go round.
    sign: a scent of green leaves
vaults:
  - name: Dowry room
    text: What {name} could not bear to share was walled up here. The mason's tally is on the wall, and under it, smaller, the word “unpaid”.
    sign: a draught
  - name: True tomb
    text: A plain box in a plain room, for somebody whom {name} loved and did not want found. The flowers on the lid have been changed this week.
    sign: a draught
lairs:
  - name: Throne of {name}
    text: The roof rises out of sight. Grave goods are banked against the walls like snow, and a path has been paced through them, from the throne to the door and back.
    sign: a slow, heavy pacing
  - name: Burial hall
    text: Twelve pillars stand round an open coffin. Its lining has been smoothed and its pillow plumped, by somebody who does not mean to use it again.
    sign: a cold that makes the teeth ache
details:
  - Pale moths lift from the walls as you pass.
  - A line of bare footprints crosses the dust.
  - Somebody has chalked “not this way” here, and then struck it out.
  - Your breath smokes.
  - A withered wreath hangs from a nail.
  - Far off, stone grinds on stone, and stops.
  - Small coins have been pushed into every crack.
  - The cobwebs have been parted at about the height of a crown.
light: { name: grave lamp, aliases: [lamp], text: "A clay lamp, left for the dead to find their way by." }
locks:
  - door: { name: bronze door, text: "A hound is cast on it, with a keyhole for a mouth." }
    key: { name: bronze key, text: Its bow is a running hound. }
  - door: { name: bone gate, text: "Ribs, lashed with wire. The lock is a jaw." }
    key: { name: bone key, text: It was somebody's finger. }
  - door: { name: black door, text: "Bog oak, as hard as iron, with a lock of jet." }
    key: { name: jet key, text: It is cold and will not warm. }
secrets:
  - clue: One slab of the wall has no moss on it.
    door: { name: clean slab, aliases: [slab, moss, wall], text: It turns on a pin. }
  - clue: A rotten tapestry stirs, though the air is still.
    door: { name: door behind the tapestry, aliases: [tapestry], text: It is low and narrow. }
traps:
  - name: spear trap
    clue: There is a row of neat holes in the wall, at the height of a belt.
    say: A flagstone sinks, and the holes are full of spears.
    save: physical
  - name: falling lintel
    clue: The lintels here are held up by wedges, and the wedges have cords on them.
    say: A cord snaps, and a lintel comes down.
    save: physical
  - name: grave curse
    clue: A ring of runes goes round the floor, and you have stepped inside it.
    say: The runes flare as you cross them, and a voice says your name with dislike.
    save: mental
containers: [stone coffer, cedar chest, burial urn, bronze casket]
treasures:
  - { name: gold torc, text: "Twisted gold, made for a thicker neck than yours." }
  - { name: amber beads, text: There is a gnat in each. }
  - { name: silver death mask, text: It looks as if it had just been interrupted. }
  - { name: garnet brooch, text: "An eagle, with a shred of red cloak in its pin." }
  - { name: ivory chessmen, text: One king is missing. }
  - { name: jewelled cup, text: The rim is worn thin on one side. }
supplies: [Healing potion, Healing potion, Holy water, Salve, Smelling salts, Mana potion]
prizes:
  [Ring of protection, Moonstone pendant, Lion amulet, Steel shield, Great healing potion, Last-chance locket]
writings:
  - name: threshold stone
    fixed: true
    writing: Here lies {name}, who gave up nothing. Bring bread at midwinter, and do not answer if you are called.
  - name: priest's tally
    writing: Ninth year. The sleeper turned over. Tenth year. Asked what the weather was. Eleventh year. Asked who has the keys. I have given them to the guards, and told them to wander.
  - name: scratched warning
    fixed: true
    writing: Sleep before you go in. It has had three hundred years of rest and you have not.
companions:
  - monster: Hireling
    name: Wat the digger
    side: ally
    text: A man with a spade is standing very still in a corner. “I only came to hold the ladder,” he says. “Can I walk with you?”
  - monster: War Dog
    name: Shepherd's dog
    side: ally
    text: A thin sheepdog creeps out, looks you over, and decides that you are its flock.
foes:
  vermin:
    ladder: [Giant Beetle, Giant Rat, Rat]
    met:
      - Something has been feeding here, and is glad of a change.
      - A heap of grave clothes heaves, and spills out legs.
  guards:
    ladder: [Ghoul, Skeleton, Giant Rat, Rat]
    met:
      - What you took for leavings gets up off the floor.
      - The barrow still keeps a watch, and you do not know the word.
      - There is a scrape behind you, and then one in front.
  brutes:
    ladder: [Wraith, Wight, Zombie, Skeleton, Giant Rat]
    met:
      - A lid slides off, and breaks on the floor.
      - The smell reaches you first. The rest is in no hurry.
boss:
  name: "{name} the Unsleeping"
  ladder: [Lich, Vampire, Barrow King, Wight, Skeleton]
  met: "“You are late,” says {name}, “and you have brought no bread.”"
  beaten: "{name} sits down, looks at you with something like thanks, and is dust. Overhead a stone shifts, and lets in the sky."
  wayOut: You climb out on to the hilltop. It is morning, and the sheep are already coming back.
