import { FIGHT_ENDS, lift } from "../effects/expiry.js";
import { relieveAll } from "./abilities/afflict.js";
import { releaseHold } from "./abilities/sources.js";
import { type Combatant, isCharacter, isStanding } from "./combatant.js";
import type { Outcome } from "./encounter.js";
import { type Standing, whoIs } from "./events.js";
import { gatherMissiles, lootTheFallen } from "./gear/spoils.js";
import type { Field, Play } from "./play.js";
import { healthOf, regroup } from "./roster/groups.js";
import { revive } from "./roster/revival.js";

/** How the fight has come out, once a side has nobody left. While a hidden foe stands, it goes on. */
export function outcomeOf({ party, foes }: Field): Outcome | undefined {
  if (party.length > 0 && !party.some(isStanding)) {
    // A hireling who ran does not turn the death of every character into an escape.
    const heroes = party.some(isCharacter) ? party.filter(isCharacter) : party;
    return heroes.some(({ status }) => status === "fled") ? "fled" : "lost";
  }
  let beaten = false;
  for (const foe of foes) {
    if (foe.side !== "foe") continue;
    if (isStanding(foe)) return undefined;
    beaten ||= !foe.hidden && !foe.surprise;
  }
  return beaten ? "won" : undefined;
}

/** Once it is, nobody goes on with a turn. */
export function isDecided({ field }: Play): boolean {
  return field !== undefined && outcomeOf(field) !== undefined;
}

export function endEncounter(outer: Play, field: Field, outcome: Outcome): void {
  const play = { ...outer, field, round: undefined };
  const { encounter, party, foes } = field;
  for (const who of party) if (outcome === "won" && who.status === "downed") revive(play, who, 1);
  const standings = party.map((who): Standing => {
    const { dealt = 0, kills = 0 } = encounter.score[who.id] ?? {};
    return { who: whoIs(who), status: who.status, health: healthOf(who, play.state.settings), dealt, kills };
  });
  play.emit({ type: "ended", outcome, rounds: encounter.round - 1, party: standings });

  for (const foe of foes) {
    for (const part of foe.parts) lift(part, FIGHT_ENDS);
    regroup(foe);
    delete play.state.declarations[foe.id];
    releaseHold(play, foe);
  }
  for (const who of party) standDown(play, who);
  const holdsField = outcome === "won" || outcome === "ended";
  if (holdsField) gatherMissiles(play, field);
  lootTheFallen(play, holdsField ? [...party, ...foes] : party);
  Object.assign(encounter, { outcome, held: undefined, spent: [], last: {} });
  encounter.intents = encounter.faced = undefined;
}

/** One of the party leaves the fight, keeping its wounds and its lasting effects. */
export function standDown(play: Play, who: Combatant): void {
  relieveAll(play, who, FIGHT_ENDS);
  for (const part of who.parts) Object.assign(part, { inactive: 0, lostTurn: undefined });
  regroup(who);
  if (who.status === "fled") who.status = "standing";
  if (who.side !== "character") who.hurt = undefined;
  who.surprise = who.windUp = who.fired = who.struckBy = undefined;
  who.encounter = undefined;
  delete play.state.declarations[who.id];
}
