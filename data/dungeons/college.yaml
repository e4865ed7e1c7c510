name: college
words: [tower, library, archive, wizard, mage, witch, sorcer, laborator, observator, manor, palace, magic]
names: [Quillon, Ambrosine, Pell, Zenobar, Hexley, Orrery, Malvolia, Tycho, Fenwick, Isaude, Crake, Belisar]
titles:
  [
    "The Cellars of Doctor {name}",
    "{name}'s Last Experiment",
    "The College of {name}",
    "What {name} Left Running",
  ]
hooks:
  - Doctor {name}'s tower vanished on Tuesday, with a noise like a cork. The cellars are still there. So is whatever has been making the village's milk glow.
  - Eleven years ago {name} went downstairs, saying that it would only take a minute. The college would like its keys back, and has at last found the money to send somebody.
  - It has been the same afternoon for a week in the fields round {name}'s house. The farmers were pleased at first, but the hens are exhausted.
entrances:
  - name: Porter's lodge
    text: A board shows who is in and who is out. The peg for {name} has been put in a third hole, which somebody has drilled for the purpose.
    sign: a breath of ordinary air
  - name: Foot of the tower
    text: A spiral stair goes up eleven steps and stops in the open sky. The doormat says “Go away” and, as you watch, adds “please”.
    sign: a breath of ordinary air
rooms:
  - name: Chained library
    text: The books are chained to the shelves, and you soon see why. The atlases have got to the end of their tether and are straining at the door.
    sign: a flapping of pages
  - name: Orrery
    text: Brass planets sweep round the room at the height of your head. The third has clouds on it, and very small, urgent signal fires.
    sign: a whirr of clockwork
  - name: Still room
    text: Glass tubes climb over every wall. A single golden drop has been working its way through them for years, and is just about to arrive.
    sign: a bubbling
    things:
      - name: golden drop
        fixed: true
        text: It trembles at the end of the last tube, over nothing at all.
        triggers:
          - when: use
            say: You catch it on your tongue. It is a whole summer, boiled down.
            effect: mending
            whom: self
  - name: Upside-down room
    text: The furniture is on the ceiling, with a fire burning downward in the grate. A cat up there looks at you as if the mistake were yours.
    sign: a giddy feeling
  - name: Specimen store
    text: Things float in jars, from floor to roof. The largest jar is empty, and its lid has been put back neatly from the outside.
    sign: a sting of spirits
    dark: true
  - name: Lecture hall
    text: A piece of chalk is still giving the lecture. It has filled the board, the wall and half of the floor, and has just written “But this is impossible”.
    sign: a squeak of chalk
  - name: Mirror gallery
    text: Your reflections are a few seconds ahead of you. At the far end they look round the corner, and you see them wish that they had not.
    sign: a silvery flicker
  - name: Hothouse
    text: A small sun hangs in a birdcage. Under it the plants have grown out of their pots, read their labels, and swapped them.
    sign: a hot, green smell
    things:
      - name: blue pear
        text: The label says “Probably fine”.
        food: 2d4-1
        doses: 2
  - name: Summoning room
    text: The circle on the floor is perfect, but for one place where somebody has put down a mug.
    sign: a whiff of brimstone
  - name: Weather closet
    text: Spare weather is kept here, on shelves. A small thunderstorm has fallen off and is dragging itself round the floor.
    sign: a mutter of thunder
  - name: Night store
    text: The doctor bought darkness in bulk, and some of the sacks have split. It lies in drifts, with a few stars in it.
    sign: a smell of midnight
    dark: true
  - name: Workshop
    text: A brass servant sits at the bench, mending its own arm with the other. It has been handing itself the wrong screw for years.
    sign: a patient tapping
    things:
      - name: right screw
        fixed: true
        text: It has rolled just out of the servant's sight.
        triggers:
          - when: use
            say: You push it across. The servant looks at you for a long time. Then it goes over all your buckles and straps, and they have never sat so well.
            effect: protection
  - name: Students' den
    text: Four beds, one plate, and a tower of unwashed crucibles. Something in the lowest has founded a civilisation.
    sign: a smell of burnt toast
  - name: Hall of doors
    text: Doors lean in stacks against the walls, waiting to be hung. There is snow blowing from under one, and somebody is knocking gently on another.
    sign: a gentle knocking
  - name: Slow room
    text: A dropped teapot hangs in the air, with a long brown arm of tea reaching out of it. It is a little lower than when you came in.
    sign: a very deep, drawn-out clink
    things:
      - name: tea
        fixed: true
        text: One could take a bite out of it. It is still hot.
        triggers:
          - when: use
            say: There is enough for everyone, and it does you all the good in the world.
            heal: 1d6
  - name: Echo archive
    text: Remarks are filed here in stoppered bottles. One has rolled off and cracked, and keeps saying “Oh, that should not be warm.”
    sign: a small, worried voice
    dark: true
  - name: Portrait stair
    text: The past masters of the college have all crowded into the frame nearest the way out. One of them mouths something, and points behind you.
    sign: a smell of varnish
  - name: Boiler room
    text: Pipes run from an iron stove to every part of the house. Its door is barred, and from inside somebody asks, in a reasonable tone, what year it is.
    sign: a knocking in the pipes
    dark: true
refuges:
  - name: Common room
    text: Deep chairs stand round a fire. By a statute older than the building, nothing whatever may happen here.
    sign: a smell of toasted muffins
  - name: Control room
    text: Every experiment needs a room to which nothing is done, for comparison. It is beige, and you have never been so glad of anything.
    sign: a blessed dullness
  - name: Housekeeper's parlour
    text: A rocking chair, a kettle and a broom. The horrors of the house have worn a path up to the mat, and not one has dared to cross it with those feet.
    sign: a smell of lavender
vaults:
  - name: Confiscations
    text: Here is everything that was ever taken from a student, each with a ticket. Some of the tickets say “Brilliant. Never again.”
    sign: a draught
  - name: Spare room
    text: It is folded very small, and opens out as you go in. The doctor kept here whatever the bursar was not to know about.
    sign: a draught
lairs:
  - name: Great laboratory
    text: Every pipe and wire in the house ends here, at a chair. The straps have been undone. The notebook beside it says “Success!” in two different hands.
    sign: a hum that lifts the hair
  - name: Study of {name}
    text: The far wall is missing, and so is what should be behind it. Papers drift off the desk, one by one, and out among the stars.
    sign: a scratching of several pens
details:
  - Your shadow arrives a moment after you.
  - A scorch mark on the wall is wearing spectacles.
  - A label on the floor says “Floor”.
  - Everything here tastes faintly of purple.
  - A white mouse goes by, reading something.
  - A bucket has been put under a leak of light.
  - Somewhere a clock strikes minus one.
  - The dust is arranging itself in order of size.
light: { name: jar of glow-worms, aliases: [jar, worms], text: They work in shifts. }
locks:
  - door: { name: glass door, text: "It is harder than steel, and shows the room as it was yesterday." }
    key: { name: glass key, text: It is easiest to see when you look away. }
  - door: { name: talking door, text: "“No,” it says." }
    key: { name: silver tongue, text: "A key, of a sort. It murmurs compliments." }
  - door: { name: clockwork door, text: "It is all cogs, and has run down." }
    key: { name: winding key, text: It turns slowly in your hand. }
secrets:
  - clue: A bookcase here holds nothing but the second volumes of things.
    door:
      {
        name: swinging bookcase,
        aliases: [bookcase, books, book, volumes],
        text: It is a door of the old school.,
      }
  - clue: A door has been drawn on the wall in chalk, with a very well-drawn handle.
    door: { name: chalk door, aliases: [chalk, handle, drawing], text: It comes off a little on your hand. }
traps:
  - name: lightning rod
    clue: Two copper balls face each other across the room, and your hair is rising.
    say: The copper balls settle their difference through you.
    save: physical
  - name: exploding footnote
    clue: There is a large asterisk on the floor.
    say: Somebody treads on the asterisk, and is referred below.
    save: mental
  - name: falling cabinet
    clue: A tall cabinet of bottles is leaning out from the wall, as if to listen.
    say: The cabinet has been waiting years for this.
    save: physical
containers: [specimen case, travelling trunk, desk drawer, lead box]
treasures:
  - { name: gold that was lead, text: It is still rather dull company. }
  - { name: crystal lens, text: Through it everything looks as it will when it is old. }
  - { name: clockwork finch, text: It sings the squares of numbers. }
  - { name: first edition, text: The author's corrections are still arriving. }
  - { name: bottled comet, text: It comes round every eleven minutes. }
  - { name: platinum crucible, text: Somebody has kept pencils in it. }
supplies: [Healing potion, Healing potion, Mana potion, Potion of mist, Potion of might, Fire flask]
prizes:
  [Wand of sparks, Ring of embers, Ring of mending, Phoenix feather, Moonstone pendant, Great healing potion]
writings:
  - name: notice
    fixed: true
    writing: Doctor {name} is not to be disturbed. If Doctor {name} appears to be disturbed, leave by the nearest door and lock it.
  - name: page of notes
    writing: Day 40. I have separated my faults from myself, and put them in a jar. Day 41. Feel wonderful. Day 42. It has occurred to me to wonder which of us is in the jar.
  - name: last note
    writing: I have given the keys to the things least likely to give them back. If you have got this far, sit down and have some tea first. It will say that it is me. It will be very convincing, and it will be rude.
companions:
  - monster: Hireling
    name: Tibbs the student
    side: ally
    text: A student crawls out from under something, holding a poker. “Is it still term?” she asks. “I need a signature.”
  - monster: War Dog
    name: The late bursar
    side: ally
    text: A large dog in a small academic gown looks at you with weary intelligence, and falls in behind.
foes:
  vermin:
    ladder: [Oozeling, Giant Rat, Rat]
    met:
      - Some of the results have got out.
      - Something with a numbered tag on it comes out from under the skirting.
  guards:
    ladder: [Gargoyle, Fungus Man, Imp, Giant Rat, Rat]
    met:
      - A bell rings, and a voice says that visitors must be signed for, or else dissolved.
      - The doctor's assistants have had no instructions for years, and have made up their own.
      - You are just what the next experiment needs.
  brutes:
    ladder: [Stone Golem, Gargoyle, Slime, Fungus Man, Oozeling]
    met:
      - A dust sheet slides off something that was never finished.
      - A placard says “Do not wake”. It is lying on the floor, in two halves.
boss:
  name: The Other {name}
  ladder: [Demon, Fire Elemental, Unbound Horror, Necromancer, Imp]
  met: It has the doctor's gown, and has been letting itself go. “Ah,” it says. “Volunteers.”
  beaten: It comes apart like a bad argument. On a shelf, somebody very small in a jar is applauding, and pointing to a trapdoor overhead.
  wayOut: You come up in the kitchen garden, with the doctor under one arm. The sun gives a jerk, and begins at last to set.
