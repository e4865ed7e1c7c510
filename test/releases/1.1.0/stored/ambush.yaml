format: ace-referee scenario
version: 1
name: Ambush
text: A convoy on the open road, and a fort that it cannot see yet.
sightLimit: 300
maps:
  - name: Heath
    width: 200
    height: 120
    scale: 5
    cell: 100
    strokes:
      - shape: circle
        at:
          - 150
          - 550
        radius: 45
        paint: Water
modules:
  - kind: movement
    name: Feet
    speed: 2
    terrains:
      Water: 0
  - kind: movement
    name: Wheels
    speed: 4
    terrains:
      Water: 0
    capacity: 50
  - kind: movement
    name: Wings
    speed: 10
    air:
      climb: 5
      descent: 5
      acceleration: 5
      ceiling: 100
      hover: true
  - kind: tactics
    name: Drilled
  - kind: direct-weapon
    name: Pike
    type: thrust
    gap: 4
    ranges:
      - range: 3
        chance: 80
        damage: 10
  - kind: direct-weapon
    name: Yew
    type: arrow
    gap: 6
    ranges:
      - range: 120
        chance: 60
        damage: 8
  - kind: indirect-weapon
    name: Stone
    gap: 20
    range: 900
    chance: 90
    dice: 3
    area:
      radius: 10
  - kind: attack
    name: Push
    mode: melee
    weapon: Pike
  - kind: attack
    name: Volley
    mode: direct
    weapon: Yew
    ammunition: 2
  - kind: attack
    name: Lob
    mode: indirect
    indirectWeapon: Stone
    users: 1
  - kind: unit
    name: Pikemen
    manning: 40
    movement: Feet
    tactics: Drilled
    attacks:
      - Push
  - kind: unit
    name: Bowmen
    manning: 20
    movement: Feet
    tactics: Drilled
    attacks:
      - Volley
  - kind: defence
    name: Warded
    armour: 10
    script:
      name: Dawn ward
forces:
  - name: Red
    briefing: Take the keep.
    objective:
      goal: reach
      at: Keep
  - name: Blue
    briefing: Wait for them.
    password: scrypt:9aTUrJC5cJcJdvb_:gPFki5dTo0lqKN8vbX8M6I3Mt1y6IhZHeqg6OXvcWk8
    stance: static
units:
  - name: Captain
    force: Red
    template: Pikemen
    manning: 10
    at:
      - 100
      - 300
  - name: Pikes 1
    force: Red
    template: Pikemen
    at:
      - 150
      - 280
    superior: Captain
  - name: Pikes 2
    force: Red
    template: Pikemen
    at:
      - 150
      - 320
    superior: Captain
  - name: Bows
    force: Red
    template: Bowmen
    at:
      - 120
      - 200
  - name: Engine
    force: Red
    manning: 4
    attacks:
      - Lob
    at:
      - 50
      - 250
  - name: Cart
    force: Red
    manning: 1
    movement: Wheels
    at:
      - 125
      - 200
  - name: Hawks
    force: Red
    manning: 6
    movement: Wings
    at:
      x: 60
      y: 100
      altitude: 20
  - name: Sentries
    force: Blue
    template: Pikemen
    manning: 12
    defence: Warded
    at:
      - 420
      - 300
  - name: Lurkers
    force: Blue
    template: Bowmen
    at:
      - 900
      - 100
  - name: Reeve
    force: Red
    manning: 10
    at: B2
    facing: 90
  - name: Levy 1
    force: Red
    manning: 60
    at:
      - 180
      - 240
    facing: 90
    arrives: 300
    superior: Reeve
  - name: Levy 2
    force: Red
    manning: 60
    at:
      - 220
      - 240
    facing: 90
    arrives: 300
    superior: Reeve
  - name: Levy 3
    force: Red
    manning: 60
    at:
      - 260
      - 240
    facing: 90
    arrives: 300
    superior: Reeve
markers:
  - name: Keep
    at:
      - 900
      - 500
  - name: Postern
    at:
      - 950
      - 550
    seenBy:
      - Blue
depots:
  - name: Baggage
    force: Red
    at:
      - 50
      - 200
walls:
  - name: Fence
    through:
      - - 700
        - 380
      - - 700
        - 450
    owner: Blue
    height: 2
    damagePoints: 50
    armour: 0
  - name: Wicket
    through:
      - - 20
        - 20
      - - 40
        - 20
    gate: true
    owner: Red
