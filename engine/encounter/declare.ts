import type { Campaign } from "../campaign/campaign.js";
import { paceIn } from "../campaign/settings.js";
import { steadily } from "../effects/bearer.js";
import { isActive } from "./abilities/hindrance.js";
import { followThrough } from "./attack/wind-up.js";
import { type Combatant, isCharacter, isStanding } from "./combatant.js";
import type { Action, Declaration, Encounter } from "./encounter.js";
import type { Field } from "./play.js";
import { isBloodied } from "./stats.js";

/** Why it cannot choose an action this round, if it cannot. */
export function obstacleToChoosing(who: Combatant): string | undefined {
  if (who.status === "fled") return `${who.name} has fled this fight.`;
  if (!isStanding(who)) return `${who.name} is ${who.status === "dead" ? "dead" : "down"}, and cannot act.`;
  if (who.parts.some(isActive)) return undefined;
  const by = steadily(who.parts[0], "disable-action")?.effect.name;
  return `${who.name} cannot act this round: ${by ?? "off guard"}. The round will not wait.`;
}

/**
 * Its declaration, unless that is a standing order which is paused because the character is bloodied.
 * A wind-up goes on by itself.
 */
export function declarationOf(state: Campaign, who: Combatant): Declaration | undefined {
  const declared = state.declarations[who.id];
  if (who.windUp && isCharacter(who) && (!declared || declared.carried))
    return { ...declared, action: followThrough(who.windUp), carried: true };
  return declared?.carried && isCharacter(who) && isBloodied(who, state.settings) ? undefined : declared;
}

/** It may declare, but a condition will surely put something else in the place of its action. */
function isWayward({ parts: [part] }: Combatant): boolean {
  return (steadily(part, "insane") ?? steadily(part, "random-action")) !== undefined;
}

/** The characters who could choose, and have not. */
export function awaited(state: Campaign, { party }: Field): Combatant[] {
  return party.filter(
    (who) => isCharacter(who) && !obstacleToChoosing(who) && !isWayward(who) && !declarationOf(state, who),
  );
}

/** A hold or a free-text deed makes the round wait for the GM. */
export function needsGm(state: Campaign, { encounter, party }: Field): boolean {
  return encounter.held === true || party.some((who) => state.declarations[who.id]?.action.kind === "deed");
}

export type Wait = "players" | "gm" | "go" | "nothing";

/** What the round is waiting for. Standing orders alone never start one, or it would never stop. */
export function waitOf(state: Campaign, field: Field): Wait {
  if (awaited(state, field).length > 0) return "players";
  const { key, parent } = field.encounter;
  if (needsGm(state, field) || paceIn(state, key, parent).resolve === "gm") return "gm";
  const fresh = field.party.some(
    (who) => isCharacter(who) && state.declarations[who.id] && !state.declarations[who.id]?.carried,
  );
  return fresh ? "nothing" : "go";
}

/** An action as it would be done again: real dice are good for one roll only. */
function repeated(action: Action): Action | undefined {
  if (action.kind === "attack") return { kind: "attack", target: action.target, weapon: action.weapon };
  return ["ability", "defend", "guard", "pass"].includes(action.kind) ? action : undefined;
}

/** After a round: standing orders carry over, and the rest are remembered for Repeat. */
export function clearDeclaration({ declarations }: Campaign, encounter: Encounter, who: Combatant): void {
  const declared = declarations[who.id];
  if (!declared) return;
  const action = repeated(declared.action);
  if (action && isCharacter(who)) encounter.last[who.id] = action;
  if (action && declared.stands) declarations[who.id] = { action, stands: true, carried: true };
  else delete declarations[who.id];
}
