/** An event in a few words that no change of wording touches: "Ann > Orc medium 8", "Orc +sleep", "Orc hp -1". */
export function trace(event): string {
  const who =
    event.who && `${event.who.name}${event.who.group && event.members > 0 ? `×${event.members}` : ""}`;
  return wordsOf(event, who).filter(Boolean).join(" ");
}

function wordsOf(event, who) {
  switch (event.type) {
    case "blow": {
      const { attacker, defender, outcome, die, damage, killed, downed } = event;
      return [
        attacker.name,
        ">",
        defender.name,
        outcome,
        die && `${damage}`,
        killed && "kills",
        downed && "downs",
      ];
    }
    case "effect":
      return [
        who,
        event.change !== "start" && event.change,
        `${event.change === "start" ? "+" : ""}${event.effect}`,
      ];
    case "effect-end":
      return [who, `-${event.effect}`, `(${event.why})`];
    case "change":
      return [who, event.stat, `${event.amount > 0 ? "+" : ""}${event.amount}`];
    case "save":
      return [who, event.test, `${event.need}`, `${event.passed}/${event.of}`];
    case "ability":
      return [who, event.worked ? "uses" : "botches", event.name, event.target && `on ${event.target.name}`];
    case "idle":
    case "hindered":
      return [who, event.why ?? event.condition];
    case "morale":
      return [who, event.fled ? "runs" : "holds"];
    case "turned":
      return [who, "turns", event.who.side];
    case "shield":
      return [who, "shield", `${event.left}`];
    case "spoils":
    case "gathered":
      return [
        who,
        event.type,
        event.gold && `${event.gold} gold`,
        ...event.items.map(({ name, count }) => `${name}×${count}`),
      ];
    default: {
      const { type, outcome, distance, steps, item, skill, name } = event;
      return [who, type, `${outcome ?? distance ?? steps ?? item ?? skill ?? name ?? ""}`];
    }
  }
}
