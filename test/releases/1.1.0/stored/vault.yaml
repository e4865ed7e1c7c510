format: ace-referee adventure
version: 1
name: Vault
rooms:
  - id: porch
    name: Porch
    rest: true
    exits:
      up: attic
      south: out
      north:
        to: hall
        door:
          name: gate
          key: brass key
          force: 12
      east:
        to: shrine
        door:
          name: loose panel
          aliases:
            - woodwork
        secret: true
      west:
        text: The river is too wide.
      down: pit
    things:
      - name: torch
        light: 3
      - name: mat
        scenery: true
        holds:
          - name: brass key
      - name: pearl
        hidden: true
        value: 31
      - name: ghost coin
        hidden: true
        unsearchable: true
        gold: 5
      - name: bad apple
        food: -4
      - name: sign
        fixed: true
        writing: Say mellon.
        triggers:
          - when: read
            learn: mellon
    triggers:
      - when: say
        word: mellon
        set:
          - friend
        open: gate
  - id: hall
    name: Hall
    effect: foul air
    exits:
      south:
        to: porch
        door: gate
      north: den
      up:
        to: loft
        if:
          - friend
    traps:
      - name: blade
        when: leave
        exit: north
        wound: 2
        whom: self
  - id: den
    name: Den
    exits:
      south: hall
    foes:
      - monster: Dummy
        count: 2
        perCharacter:
          count: 1
        stays: true
        carries:
          - name: crown
            value: 100
  - id: loft
    name: Loft
    exits:
      down: hall
    things:
      - name: lever
        fixed: true
        triggers:
          - when: use
            deeds: 5
            end: The roof opens on the stars.
    foes:
      - monster: Hireling
        side: ally
      - monster: Villager
        name: Hermit
        side: neutral
        says: Go away.
  - id: shrine
    name: Shrine
    exits:
      west: porch
    triggers:
      - when: enter
        always: true
        move: shrine
  - id: pit
    name: Pit
    text: Bones everywhere.
    dark: true
    exits:
      up: porch
    things:
      - name: skull
        value: 1
  - id: attic
    name: Attic
    exits:
      down: porch
library:
  - kind: monster
    name: Dummy
    hp: 50
    peaceful: true
