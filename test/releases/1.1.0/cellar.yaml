name: The Cellar
text: Something is drinking the innkeeper's beer.
rooms:
  - id: stairs
    name: Cellar stairs
    text: Wet steps go down between the barrels.
    things:
      - { name: candle, light: 30 }
    exits: { up: out, north: vault }
  - id: vault
    name: Beer vault
    text: Every tap is running. One barrel is dry.
    dark: true
    foes:
      - monster: Giant Rat
        count: 2
        carries: [{ name: brass key }]
    exits:
      south: stairs
      east: { to: den, secret: true, door: { name: dry barrel } }
  - id: den
    name: Smugglers' den
    things:
      - name: chest
        key: brass key
        holds: [{ name: pearls, value: 60 }]
        triggers: [{ when: open, say: A needle!, wound: 1d4, whom: self }]
    exits:
      west: { to: vault, door: dry barrel }
