# yaml-language-server: $schema=../adventure.schema.json
name: Skerry Light
text: An evening on a tidal island, best with three or four.
intro: >-
  For three hundred years the monks of the Skerry kept a lamp for the ships. At the autumn tides it went out. A week
  later it was lit again, **green**, and low down by the water where no lamp should be. Four ships have steered for it since.

  The grain fleet is due tonight. The harbourmaster has shown you the causeway, and has not offered to come.
farewell: You splash back over the causeway with the tide at your heels. You do not stay to watch the fleet come in.
start: causeway

wandering:
  chance: 4
  table:
    - { monster: Shore crab, count: 1, perCharacter: { count: 0.5 }, weight: 2 }
    - { monster: Drowned brother, count: 1, perCharacter: { count: 0.34 } }

rooms:
  # The shore
  - id: causeway
    name: The causeway
    rest: true
    text: >-
      A road of weedy stones runs north to the island. The abbey sits on top of it like a limpet, and over the abbey
      stands the tower, with no light in it. The sea is a long way out, and very quiet.
    note: >-
      The lamp needs the lens, which the Abbot has, and the oil from the cellar. The way down to him is opened by
      ringing the bells in the order Ebb, Slack, Flood. His own name, from the register, opens the last door.
    exits: { north: strand, south: out }
    things:
      - {
          name: harbour lantern,
          aliases: [lantern],
          light: 300,
          text: "Left on a post for you, with a note that says SORRY.",
        }

  - id: strand
    name: The strand
    text: >-
      Barrels, spars and one boot lie along the tideline. Many footprints come up out of the sea, in single file and
      in sandals, and climb the steps to the north. A wreck lies on the rocks to the east. Smoke rises from a hut to the west.
    exits: { south: causeway, north: steps, east: wreck, west: hut }
    foes:
      - {
          monster: Shore crab,
          count: 1,
          perCharacter: { count: 1 },
          text: One of the barrels stands up on eight legs.,
        }

  - id: hut
    name: The kelp-burner's hut
    rest: true
    text: An upturned boat, with a stovepipe. Inside it is warm and reeks of iodine, and there is room for everybody to lie down.
    exits: { east: strand }
    things:
      - {
          name: fish stew,
          aliases: [stew, pot],
          food: 1d6,
          doses: 4,
          fixed: true,
          text: It has been on the fire since about midsummer.,
        }
    foes:
      - monster: Villager
        name: Old Nan
        side: neutral
        text: A very old woman is gutting a herring. “You'll be the next lot,” she says.
        says: “Call a dead man by the name his mother gave him, and he has to come to the door. They wrote them all down, up there.”
        triggers:
          - when: talk
            say: >-
              “It was the Abbot's brother was on the first ship, the one that sank with the lamp burning fair. After
              that he went down to the sea cave every night, to ask for him back. Well, something answered. Take this, and ask me again if you're stuck.”
            give: Nan's salve

  - id: wreck
    name: The deck of the Patience
    text: >-
      She lies on her side with her back broken. The wheel is still lashed, dead on course for where the green light
      was. From below the main hatch comes a steady banging, and some remarkable language.
    exits:
      west: strand
      east: cabin
      down:
        to: hold
        door: { name: main hatch, aliases: [hatch], force: 12, text: A fallen spar has jammed it. }
    foes:
      - {
          monster: Carrion gull,
          count: 2,
          perCharacter: { count: 1 },
          text: The gulls here have grown large and have lost all their manners.,
        }

  - id: hold
    name: The hold
    text: Light falls on black water and floating cabbages. Nine days have been scratched on a beam, and beside them a recipe for cabbage.
    exits:
      up: { to: wreck, door: main hatch }
    things:
      - { name: keg of brandy, gear: Dwarven brandy, count: 2 }
    foes:
      - monster: Marta
        side: ally
        text: >-
          A broad woman is standing on a crate with a cleaver. “Marta. Ship's cook. They took the others down under
          the rock, *singing*, and they had my good knives off me too. Are you going after them? Then so am I.”

  - id: cabin
    name: The captain's cabin
    text: The stern windows are full of grey sky. A table is bolted to what is now the wall, and a sea chest has slid into the corner.
    exits: { west: wreck }
    things:
      - name: ship's log
        aliases: [log]
        fixed: true
        writing: "*Raised Skerry Light at two bells, uncommon low and green. Mate says he hears a choir. Holding my course.*"
      - name: sea chest
        aliases: [chest]
        fixed: true
        force: 14
        holds:
          - { name: brass sextant, value: 60 }
          - { name: crew's wages, gold: 55 }
          - { name: Scimitar, gear: Scimitar }

  - id: steps
    name: The pilgrims' steps
    text: >-
      Two hundred steps, each hollowed like a spoon. Every one is wet. Halfway up stands a stone saint with a lamp,
      and somebody has turned her to face the wall.
    exits: { south: strand, north: gate }
    things:
      - name: stone saint
        aliases: [saint, statue]
        fixed: true
        text: She stands on a round base, and could be turned back to the sea.
        triggers:
          - when: use
            say: She grinds round to face the water. In the niche behind her is what the last honest monk left for whoever came.
            give: flask of holy water
            effect: blessing
            deeds: 1

  # The abbey
  - id: gate
    name: The gatehouse
    text: >-
      The gates stand open. Over the arch is carved WE KEEP THE LIGHT, and under that, in limpets, WE KEEP THE SHIPS.
      The porter's lodge is to the west, and the cloister lies ahead.
    exits: { south: steps, north: cloister, west: lodge }
    foes:
      - monster: Drowned brother
        name: The porter
        perCharacter: { hp: 20 }
        stays: true
        text: A monk comes to meet you with his hands in his sleeves. When he opens his mouth to bid you welcome, a pint of the sea falls out.
        carries:
          - { name: porter's key, aliases: [iron key], text: Its label says CELLAR. }

  - id: lodge
    name: The porter's lodge
    text: A stool, a peephole, and a tide table painted on the wall. The sea has been in here, though you are a hundred feet above it.
    exits: { east: gate }
    things:
      - name: tide table
        fixed: true
        writing: "*EBB: the water goes away. SLACK: the water stands. FLOOD: the water comes home.* Under it is scratched: *and so shall we.*"
      - name: alms box
        fixed: true
        holds:
          - { name: alms, gold: 18 }

  - id: cloister
    name: The cloister
    text: >-
      Four covered walks surround a lawn, on which starfish are lying. The church is to the north and the refectory
      to the west. East is the scriptorium. A stair goes up to the dormitory.
    exits: { south: gate, north: nave, west: refectory, east: scriptorium, up: dormitory }

  - id: refectory
    name: The refectory
    text: The long table is laid for supper. Each bowl holds a neat helping of sand. The kitchen is through an arch to the west.
    exits: { east: cloister, west: kitchen }
    things:
      - { name: silver salt cellar, aliases: [salt], value: 35, text: In the shape of a whale. }
    foes:
      - monster: Drowned brother
        count: 1
        perCharacter: { count: 1.5 }
        unwary: true
        text: The brothers are sitting with bowed heads, waiting for a grace that is not coming.

  - id: kitchen
    name: The kitchen
    text: The great hearth is cold and full of weed. A low door in the floor is stained all round with oil, and another leads north, to a garden.
    exits:
      east: refectory
      north: garden
      down:
        to: cellar
        door: { name: cellar door, key: porter's key, force: 30 }
    things:
      - {
          name: wheel of cheese,
          aliases: [cheese],
          food: 1d6+1,
          doses: 4,
          text: Sealed in wax. The sea could make nothing of it.,
        }

  - id: cellar
    name: The oil cellar
    dark: true
    darkText: The floor is slippery, and something heavy is sliding over it.
    text: Rows of great jars have been smashed, one by one, with care. On the highest shelf, one small one has been missed.
    exits:
      up: { to: kitchen, door: cellar door }
    things:
      - { name: jar of lamp oil, aliases: [oil, jar], text: Enough for one night. }
    foes:
      - monster: Conger
        perCharacter: { hp: 18 }
        surprise: 30
        stays: true
        text: What you took for a coil of rope has teeth at one end.

  - id: garden
    name: The herb garden
    rest: true
    text: >-
      Within these walls the air smells of thyme, and the ground is dry. A ring of rowan trees stands round the beds,
      and the wet footprints go the long way round it. You could sleep here.
    exits: { south: kitchen, north: infirmary }
    things:
      - { name: beehive, aliases: [hive], fixed: true, holds: [{ name: honeycomb, food: 2d4, doses: 2 }] }

  - id: infirmary
    name: The infirmary
    text: Six beds, five of them neatly made. In the sixth, under the blankets, somebody is trying not to breathe.
    exits: { south: garden }
    things:
      - name: medicine cupboard
        aliases: [cupboard]
        fixed: true
        holds:
          - { name: pair of healing potions, gear: Healing potion, count: 2 }
          - { name: Antidote, gear: Antidote }
    foes:
      - monster: Villager
        name: Novice Wren
        side: neutral
        text: It is a novice of about twelve, and alive. “I had mumps,” he whispers, “so I missed the service.”
        says: >-
          “They ring the three bells, and then the floor of the choir opens and they all go down. The order's in the
          psalter. And Father Abbot kept something behind his tapestry that he wasn't supposed to have.”

  - id: scriptorium
    name: The scriptorium
    text: >-
      Twelve desks face the window. On each lies a chart of this coast, beautifully drawn, with the rocks left out.
      The library is to the east.
    exits: { west: cloister, east: library }
    things:
      - { name: book of gold leaf, aliases: [leaf], value: 40 }
      - name: psalter
        fixed: true
        text: It lies open at the Office of the Bells.
        writing: >-
          *First ring the one that goes away,*

          *and then the one that stands all day,*

          *and last the one that's homeward bound:*

          *so shall the stair be underground.*

  - id: library
    name: The library
    text: >-
      The books have swollen until they have burst their shelves. One fat volume is chained to a lectern above the
      wet. The shadows in here are a little too many for the furniture.
    exits: { west: scriptorium }
    things:
      - name: register of vows
        aliases: [register, volume]
        fixed: true
        writing: >-
          Each monk is entered with the name that he gave up. *Abbot Clement, forty years in religion; born at
          Harrow Ford, the elder of twins; in the world,* **Tobias**.
        triggers:
          - { when: read, learn: Tobias }
      - {
          name: Wand of sparks,
          aliases: [wand, bookmark],
          gear: Wand of sparks,
          hidden: true,
          text: Somebody has been using it as a bookmark.,
        }
    foes:
      - { monster: Shadow, count: 1, perCharacter: { count: 0.75 }, stays: true }

  - id: dormitory
    name: The dormitory
    text: >-
      Twenty cots, each with a man-shaped puddle in it. At the far end, to the north, is the Abbot's door. The boards
      in front of it sag oddly.
    exits: { down: cloister, north: study }
    things:
      - {
          name: knitted sock,
          aliases: [sock],
          hidden: true,
          gold: 14,
          text: Under a mattress. So much for the vow of poverty.,
        }
    traps:
      - {
          name: rotten floor,
          exit: north,
          say: The boards give way like wet bread.,
          wound: 1d6,
          save: physical,
          whom: self,
        }

  - id: study
    name: The Abbot's study
    text: >-
      A bare, clean room. The window looks straight down on the reef. A diary lies on the desk, and on the east wall
      hangs a tapestry of Jonah, which stirs although the window is shut.
    exits:
      south: dormitory
      east:
        to: closet
        secret: true
        door: { name: tapestry, aliases: [Jonah, hanging], text: Behind the whale is a narrow door. }
    things:
      - name: diary
        fixed: true
        writing: >-
          *I trimmed the lamp myself that night. It never burned better, and he drowned in sight of it. The Voice says
          that it will give me one for every hundred. I have carried the lens down. Ninety-one.*

  - id: closet
    name: The Abbot's closet
    text: >-
      A cupboard of a room, holding all that one man could not give up: a sailor's coat, a toy boat with two names
      on its stern, and the sword that he carried before he took his vows.
    exits:
      west: { to: study, door: tapestry }
    things:
      - { name: Ember blade, aliases: [sword, blade], gear: Ember blade }
      - name: toy boat
        aliases: [boat]
        text: TOBIAS AND TAM, in a child's capitals. The Abbot would know it anywhere.
        triggers:
          - { when: take, set: boat-found }

  - id: nave
    name: The nave
    text: >-
      Green light wavers on the vault, as it does on the roof of a cave. The pews are furred with mussels. The choir
      is to the north and the belfry to the west, and in the east wall is the foot of the lamp tower.
    exits: { south: cloister, north: choir, west: belfry, east: stair }
    foes:
      - monster: Drowned sailor
        count: 2
        perCharacter: { count: 1.5 }
        text: The congregation turns round. They still wear the jerseys of four different ships.

  - id: belfry
    name: The belfry
    text: Three ropes hang from the dark, each with a name worked in its woollen grip. They are all swaying slightly.
    note: Ebb, Slack, Flood. A wrong bell starts the order again.
    exits: { east: nave }
    things:
      - name: Flood bell
        aliases: [flood]
        fixed: true
        triggers:
          - when: use
            if: slack-rung
            say: The great bell speaks, and the three notes lock together. From the choir comes a long grinding of stone.
            open: tomb slab
            unset: [ebb-rung, slack-rung]
            deeds: 2
          - {
              when: use,
              unless: slack-rung,
              always: true,
              say: "The great bell clangs flat, and the air goes dead.",
              unset: ebb-rung,
            }
      - name: Ebb bell
        aliases: [ebb]
        fixed: true
        triggers:
          - {
              when: use,
              always: true,
              say: "A high, thin note goes out over the sea, and hangs there.",
              set: ebb-rung,
              unset: slack-rung,
            }
      - name: Slack bell
        aliases: [slack]
        fixed: true
        triggers:
          - {
              when: use,
              if: ebb-rung,
              always: true,
              say: "A level note joins the first. The two hang together, waiting.",
              set: slack-rung,
            }
          - { when: use, unless: ebb-rung, always: true, say: "The bell gives a sour clank, like a bucket." }

  - id: choir
    name: The choir
    text: >-
      All the wet footprints end here, at a slab in the floor as big as a barn door. It has no ring and no keyhole.
      Three bells are carved on it.
    exits:
      south: nave
      down:
        to: crypt
        door:
          {
            name: tomb slab,
            aliases: [slab],
            sealed: true,
            text: "Three bells, and a wavy line. Chains run from under it towards the belfry.",
          }
    things:
      - { name: altar candlesticks, aliases: [candlesticks], value: 50 }

  # The tower
  - id: stair
    name: The tower stair
    text: The stair winds up and up, past slits full of wind. Far out, where the sky meets the sea, is a row of tiny sails.
    exits: { west: nave, up: gallery }

  - id: gallery
    name: The gallery
    text: An iron balcony runs round the tower. Somebody has built a nest on it, out of rigging and ribs. A ladder leads to the lamp.
    exits: { down: stair, up: lamp }
    things:
      - name: nest
        fixed: true
        shut: false
        holds:
          - { name: pearl earring, value: 45 }
          - { name: Moonstone pendant, gear: Moonstone pendant }
    foes:
      - {
          monster: Harpy,
          perCharacter: { hp: 18 },
          stays: true,
          text: "“*I* like the new light,” says the owner of the nest. “It brings such nice things.”",
        }

  - id: lamp
    name: The lamp room
    rest: true
    text: >-
      Glass on every side, and all the sea below. In the middle stands the great brass lamp. Its bowl has been
      drained, and the frame that held its lens is empty.
    exits: { down: gallery }
    things:
      - name: great lamp
        aliases: [lamp]
        fixed: true
        text: It needs oil, and it needs its lens.
        triggers:
          - when: use
            has: [great lens, jar of lamp oil]
            give: harbourmaster's reward
            deeds: 5
            end: >-
              The wick catches. A white beam swings out across the water, and one after another, so close to the reef
              that you can hear the men shouting, thirty ships put their helms over.

              Down on the strand a line of figures is walking into the sea. The last of them looks up at the light
              for a long time. Then somebody who has been waiting in the shallows takes his arm.
          - {
              when: use,
              unless: lens-won,
              always: true,
              say: "Without its lens it would not be seen from the beach. It needs oil, too.",
            }
          - { when: use, if: lens-won, always: true, say: It needs both the lens and a jar of oil. }

  # Under the rock
  - id: crypt
    name: The crypt
    dark: true
    darkText: You can hear singing, a long way down. Nearer at hand, something clicks.
    text: The old abbots lie on shelves, and have been rolled over to face the wall. A passage goes east, and a stair north.
    exits:
      up: { to: choir, door: tomb slab }
      east: ossuary
      north: cistern
    foes:
      - {
          monster: Skeleton,
          count: 1,
          perCharacter: { count: 1.25 },
          text: Not all of them have stayed on their shelves.,
        }

  - id: ossuary
    name: The ossuary
    dark: true
    text: >-
      Skulls are stacked to the roof, every drowned stranger that the monks ever buried. On a plinth stands a gilt
      reliquary. The skulls nearest to it have small holes in them.
    exits: { west: crypt }
    things:
      - name: reliquary
        fixed: true
        holds:
          - { name: saint's ring, gear: Ring of protection }
          - { name: jewelled lamp-hook, value: 90 }
    traps:
      - {
          name: spring darts,
          when: open,
          thing: reliquary,
          say: Darts hiss out of the eye sockets.,
          wound: 1d4,
          effect: poison,
          whom: self,
        }

  - id: cistern
    name: The cistern
    dark: true
    rest: true
    text: >-
      Rainwater drips into a round pool, sweet and cold. The drowned will not come near fresh water, so this is the
      last place where you could rest. Below, to the north, the singing is much louder.
    exits: { south: crypt, north: grotto }
    things:
      - { name: sweet water, aliases: [water, pool], fixed: true, food: 1d4, doses: 10 }

  - id: grotto
    name: The wreckers' grotto
    text: >-
      The cargoes of four ships are piled in the green glow, unopened and unwanted. In the north wall is a door made
      of a ship's rudder, with no latch on this side. Beyond it, one voice is leading the psalm.
    exits:
      south: cistern
      north:
        to: chapel
        door:
          {
            name: rudder door,
            aliases: [rudder, door],
            sealed: true,
            force: 45,
            text: "Scratched on it: *Abbot Clement is not at home.*",
          }
    things:
      - { name: bale of silk, aliases: [silk], value: 70 }
      - { name: Marta's good knives, aliases: [knives], gear: Throwing knife, count: 4 }
    foes:
      - {
          monster: Drowned brother,
          count: 1,
          perCharacter: { count: 1.25 },
          text: The brothers who are counting the barrels put down their slates.,
        }
    triggers:
      - when: say
        word: Tobias
        say: The psalm stops. Slow steps cross the floor, and the bar is lifted, by somebody who has not been called that for forty years.
        open: rudder door

  - id: chapel
    name: The chapel of the tide
    text: >-
      The cave opens on the sea, level with the reef. On an altar of anchors the great lens has been set up, and behind it,
      in a pool, burns something green that is not a flame.
    note: With the toy boat in the party's hands, the Abbot fights without his choir.
    exits:
      south: { to: grotto, door: rudder door }
    triggers:
      - when: enter
        has: toy boat
        say: He sees the toy boat, and his hand falls. Behind him the choir loses its place, and sinks back into the pool.
        remove: toy boat
        deeds: 2
      - { when: enter, unless: boat-found, summon: choir }
      - when: won
        say: The green light gutters and sinks, with a sound like a disappointed sigh. Outside, the tide has turned. The fleet will not be long.
        set: lens-won
    foes:
      - monster: Drowned Abbot
        perCharacter: { hp: 28 }
        stays: true
        text: >-
          The Abbot's robes float about him as though he were under water. “Ninety-one,” he says, quite gently. “I
          need only nine more, and there are thirty ships. Could you not have come tomorrow?”
        carries:
          - {
              name: great lens,
              aliases: [lens],
              text: "As wide as a shield, and ringed like a tree. It belongs at the top of the tower.",
            }
          - { name: abbot's cross, value: 80 }

offstage:
  things:
    - { name: Nan's salve, gear: Healing potion }
    - { name: flask of holy water, gear: Holy water }
    - { name: harbourmaster's reward, gold: 200 }
  foes:
    - { id: choir, monster: Drowned sailor, name: Chorister, count: 1, perCharacter: { count: 1 } }

library:
  - {
      kind: monster,
      name: Shore crab,
      text: "As big as a dog, and better armed.",
      hp: 5,
      armour: 2,
      offence: 10,
      damage: -2,
      courage: 60,
      attacks: [{ type: claw }],
    }
  - {
      kind: monster,
      name: Carrion gull,
      hp: 2,
      natural: 10,
      offence: 10,
      damage: -3,
      courage: 50,
      attacks: [{ type: bite }],
    }
  - {
      kind: monster,
      name: Drowned brother,
      text: His habit streams with water that never runs out.,
      hp: 12,
      armour: 1,
      offence: 20,
      damage: -1,
      immune: [blood],
      gold: 1d4,
      attacks: [{ type: blunt }],
    }
  - {
      kind: monster,
      name: Drowned sailor,
      hp: 6,
      offence: 15,
      damage: -2,
      immune: [blood],
      gold: 1d6,
      attacks: [{ type: edged }],
    }
  - { kind: monster, name: Conger, hp: 20, size: -6, offence: 20, damage: -1, attacks: [{ type: bite }] }
  - {
      kind: monster,
      name: Marta,
      text: Cook of the Patience.,
      hp: 18,
      armour: 1,
      parry: 10,
      offence: 20,
      damage: -1,
      attacks: [{ type: edged, name: cleaver }],
    }
  - kind: monster
    name: Drowned Abbot
    hp: 30
    armour: 2
    size: -10
    offence: 40
    damage: 2
    immune: [blood]
    attacks: [{ type: blunt, name: crozier }, { type: blunt, name: anchor chain, damage: -2, targets: 2 }]
    triggers:
      - when: round
        round: 2
        every: 3
        say: A wave bursts over the altar and sweeps the floor.
        wound: 1d4
        save: physical
        whom: enemies
      - {
          when: bloodied,
          say: "“Ninety-one!” he cries, and two of them climb out of the pool.",
          summon: Drowned sailor,
          count: 2,
        }
