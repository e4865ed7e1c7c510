# yaml-language-server: $schema=../adventure.schema.json
name: The Dry Mill
text: A quarter of an hour, for one to five new characters.
intro: >-
  It has not rained in Harrow Ford for seven weeks, and the millrace is as dry as a biscuit. Yet every night the
  mill wheel turns. Spoons have been vanishing all over the village, and the market is full of bad pennies.

  Yesterday the miller's boy went down to the cellar to see about the noise. He has not come up.
farewell: You take the road back to the village. Behind you, the wheel creaks on.

rooms:
  - id: yard
    name: The mill yard
    rest: true
    text: >-
      Hens scratch in the dust before a tall, tarred mill. Its kitchen door stands open to the north. To the east
      the great wheel is turning, slowly and *backwards*, over a ditch full of dead leaves.
    note: The miller ends the tale once the party brings her the coin die. Pip and the hoard are optional.
    exits: { north: kitchen, east: race, south: out }
    foes:
      - monster: Villager
        name: Miller Oda
        side: neutral
        text: >-
          The miller is sitting on an upturned bucket, with a rolling pin across her knees. “Find my Pip,” she says,
          “and bring me whatever is at the bottom of this. The lantern's in the kitchen.”
        says: “He locked the cellar from below, the noodle. There's a spare key up in the loft, if the rats have left it.”
        triggers:
          - when: talk
            has: coin die
            if: pip-free
            deeds: 3
            end: >-
              Oda hugs Pip until he squeaks, boxes his ears, and hugs him again. Then she turns the coin die over in
              her floury hand. “Is that meant to be the *Queen*?” By supper the whole village knows your names, and
              that night, at last, it rains.
          - when: talk
            has: coin die
            unless: pip-free
            always: true
            say: “So that's where the spoons went. But where is my Pip? You go back down there.”

  - id: race
    name: The dry race
    text: >-
      You climb down among the leaves, under the groaning wheel. Its axle runs into the mill's foundations, and has
      been freshly greased with butter. Something glints in the cracked mud.
    exits: { west: yard }
    things:
      - name: bad penny
        aliases: [coin, glint]
        value: 1
        text: The Queen has been given a snout. On the back, very faintly, you can make out the pattern of a teaspoon.
      - name: eel trap
        fixed: true
        text: A wicker basket, wedged under the sluice. Somebody has been using it as a hiding place.
        holds:
          - { name: Healing potion, gear: Healing potion }

  - id: kitchen
    name: The kitchen
    text: >-
      Everything shakes gently. A row of hooks over the hearth holds ladles, forks, and eleven pale patches in the
      shape of spoons. A ladder goes up to the loft, and there is a stout trapdoor in the floor.
    exits:
      south: yard
      up: loft
      down:
        to: cellar
        door:
          {
            name: trapdoor,
            key: spare key,
            force: 16,
            text: "Oak, with an iron lock. Warm air comes up through the keyhole.",
          }
    things:
      - { name: lantern, aliases: [lamp], light: 150, text: "Horn panes, and plenty of oil." }
      - name: seed cake
        aliases: [cake]
        food: 1d6+2
        doses: 3
        text: Heavy, sweet and still warm. A slice would put anybody back on their feet.

  - id: loft
    name: The grain loft
    text: >-
      Sunlight comes through the shingles in dusty rods. Half the sacks have been slit, and in the corner is the
      straw bed where the boy sleeps.
    exits: { down: kitchen }
    foes:
      - monster: Giant Rat
        perCharacter: { count: 1 }
        unwary: true
        text: One of the sacks has a tail. It is too fat and happy to have heard you.
    things:
      - { name: spare key, aliases: [key], text: On a loop of red wool. }
      - name: Pip's slate
        aliases: [slate]
        fixed: true
        writing: >-
          *Monday: scratching. Tuesday: SINGING. Wednesday: saw one! It went into the wall and the wall said
          who goes there and it said* **porridge**. *Thursday: am going to be a hero.*
        triggers:
          - { when: read, learn: porridge }

  - id: cellar
    name: The cellar
    dark: true
    darkText: It is pitch black, and smells of flour and hot metal. Somewhere to the north, gears are grinding.
    text: >-
      The mill's wooden gears fill the ceiling, all running the wrong way. Small clawed footprints cross the spilt
      flour and go into a hole in the north wall. In the east wall is a new little door, with no handle and a
      speaking slot at the height of your knee.
    exits:
      up: { to: kitchen, door: trapdoor }
      north: burrow
      east:
        to: larder
        door:
          { name: little door, sealed: true, force: 20, text: “Who goes there?” says the slot. “Password!” }
    triggers:
      - when: say
        word: porridge
        say: “About time,” says the slot. A bolt is drawn, and small feet patter away, off duty.
        open: little door

  - id: larder
    name: The kobolds' larder
    rest: true
    text: >-
      Candle ends light a snug cave hung with stolen sausages. Among them, from a hook, hangs a hen coop with a
      boy folded up inside it. Nobody seems to come here between meals, so it would be a safe place to rest.
    exits:
      west: { to: cellar, door: little door }
    things:
      - name: hen coop
        aliases: [coop, boy, Pip, cage]
        fixed: true
        shut: true
        text: “Good afternoon,” says the boy. “I have them exactly where I want them.”
        triggers:
          - { when: open, summon: pip, set: pip-free }

  - id: burrow
    name: The burrow
    dark: true
    darkText: You stoop along a tunnel in the dark. Something thin brushes your shin.
    text: >-
      The tunnel is propped with chair legs. It runs north towards the noise, and somebody has been rather too
      careful about sweeping the floor there.
    note: A search finds the tripwire.
    exits: { south: cellar, north: treadwheel }
    foes:
      - monster: Kobold
        name: Kobold sentry
        perCharacter: { count: 1 }
        text: “Stop!” says a voice from under a saucepan helmet. “This is a private mint!”
        carries:
          - { name: purse of good pennies, gold: 12 }
    traps:
      - name: tripwire
        exit: north
        say: A cord twangs, and a flatiron swings out of the roof.
        wound: 1d4
        save: physical
        whom: self

  - id: treadwheel
    name: The treadwheel
    text: >-
      So this is what turns the mill: a wooden drum as tall as a house, in a cavern lit by furnace glow. Belts run
      from it to the east.
    note: Freeing the beetle stops the press and draws off the Mintmaster's guards.
    exits: { south: burrow, east: mint }
    triggers:
      - when: enter
        unless: beetle-free
        always: true
        say: >-
          Inside the drum a beetle as big as a pony plods after a turnip on a string. At the far end of the belts,
          something goes *thump*, *thump*, *thump*.
    things:
      - name: turnip string
        aliases: [turnip, string, beetle]
        fixed: true
        text: The turnip hangs a hand's breadth from the beetle's jaws. One tug would bring it down.
        triggers:
          - when: use
            say: >-
              The turnip drops. The beetle eats it, thinks for a while, and walks out through the side of the drum
              and off to the east. You hear a crash, and a good deal of shrill running away.
            set: beetle-free
            remove: turnip string
            deeds: 1

  - id: mint
    name: The mint
    text: >-
      Spoons go into a furnace at one end, and pennies drop from a press at the other. On the north wall hangs a
      large portrait of a kobold in a crown. It hangs a little crooked, and its corner is worn with handling.
    exits:
      west: treadwheel
      north:
        to: hoard
        secret: true
        door:
          name: portrait
          aliases: [picture, painting, corner]
          text: It is on hinges.
    triggers:
      - { when: enter, unless: beetle-free, summon: guards }
    foes:
      - monster: Mintmaster
        perCharacter: { hp: 18 }
        stays: true
        text: >-
          On a stack of pudding basins stands a kobold in a paper crown, with a ladle of molten pewter.
          “Customers,” he says, “use the *front* entrance.”
        carries:
          - name: coin die
            aliases: [die]
            value: 20
            text: A steel stamp, cut with the Queen's head by somebody who had only heard her described. The miller should see this.

  - id: hoard
    name: The reserve
    text: A neat round cave, with a sign that reads NOT HERE. These are the things that were too good to melt.
    exits:
      south: { to: mint, door: portrait }
    things:
      - {
          name: silver christening spoons,
          aliases: [spoons],
          value: 45,
          text: "A dozen, each with a different saint.",
        }
      - name: tea caddy
        aliases: [caddy]
        fixed: true
        holds:
          - { name: real money, gold: 40 }
          - { name: Lion amulet, gear: Lion amulet }

offstage:
  foes:
    - id: pip
      monster: Pip
      side: ally
      text: Pip unfolds himself, takes down a toasting fork, and gets behind the largest of you. “Lead on,” he says.
    - id: guards
      monster: Kobold
      name: Press hand
      count: 1
      perCharacter: { count: 0.5 }

library:
  - {
      kind: monster,
      name: Pip,
      text: The miller's boy.,
      hp: 8,
      natural: 15,
      offence: 10,
      damage: -3,
      attacks: [{ type: thrust }],
    }
  - kind: monster
    name: Mintmaster
    hp: 12
    size: -5
    offence: 10
    damage: -3
    gold: 2d6
    attacks: [{ type: blunt, name: ladle }]
    triggers:
      - { when: bloodied, say: “I can pay!” shrieks the Mintmaster. “I can pay any amount!” }
