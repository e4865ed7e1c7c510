name: Vault
rooms:
  - id: porch
    name: Porch
    rest: true
    exits:
      south: out
      north: { to: hall, door: { name: gate, key: brass key, force: 12 } }
      east: { to: shrine, secret: true, door: { name: loose panel, aliases: [woodwork] } }
      west: { text: The river is too wide. }
      down: pit
    things:
      - { name: torch, light: 3 }
      - { name: mat, scenery: true, holds: [{ name: brass key }] }
      - { name: pearl, value: 31, hidden: true }
      - { name: ghost coin, gold: 5, hidden: true, unsearchable: true }
      - { name: bad apple, food: -4 }
      - { name: sign, fixed: true, writing: Say mellon., triggers: [{ when: read, learn: mellon }] }
    triggers:
      - { when: say, word: mellon, open: gate, set: friend }
  - id: hall
    name: Hall
    effect: foul air
    exits: { south: { to: porch, door: gate }, north: den, up: { to: loft, if: friend } }
    traps:
      - { name: blade, exit: north, wound: 2, whom: self }
  - id: den
    name: Den
    exits: { south: hall }
    foes:
      - {
          monster: Dummy,
          count: 2,
          perCharacter: { count: 1 },
          stays: true,
          carries: [{ name: crown, value: 100 }],
        }
  - id: loft
    name: Loft
    exits: { down: hall }
    foes:
      - { monster: Hireling, side: ally }
      - { monster: Villager, name: Hermit, side: neutral, says: Go away. }
    things:
      - { name: lever, fixed: true, triggers: [{ when: use, end: The roof opens on the stars., deeds: 5 }] }
  - id: shrine
    name: Shrine
    exits: { west: porch }
    triggers:
      - { when: enter, always: true, move: shrine }
  - id: pit
    name: Pit
    dark: true
    text: Bones everywhere.
    exits: { up: porch }
    things: [{ name: skull, value: 1 }]
library:
  - { kind: monster, name: Dummy, hp: 50, peaceful: true }
