import { Contact } from "./contact.js";
import { Unit } from "./unit.js";

/** The fields that hold fractions. */
const BLOCK = ["x", "y", "faceX", "faceY", "stepX", "stepY", "radius", "halfFront", "halfDepth"] as const;
const VALUES = ["strength", "zone", "offence", "defenceValue"] as const;
const MARCH = ["goalX", "goalY", "keep", "wish", "going", "veer", "endurance"] as const;
const STATION = ["turnX", "turnY", "postX", "postY", "lane"] as const;
const FIGHT = ["height", "defile", "wound", "frontTaken", "flanksTaken", "shock", "jolt", "impact"] as const;

/** They are kept, since a layout with no instance left is forgotten. */
const specimens: object[] = [];

/**
 * Shows V8 the final layout of units and contacts before any rule is compiled. Otherwise it throws away the compiled
 * rules, and rebuilds every unit, each time that a field first changes or first holds a fraction. Only speed depends on it.
 */
export function settleLayouts(): void {
  if (specimens.length > 0) return;
  const none = undefined as never;
  specimens.push(
    rewritten(new Unit(none, none), [...BLOCK, ...VALUES, ...MARCH, ...STATION, ...FIGHT]),
    rewritten(new Contact(none), [...BLOCK, ...VALUES]),
  );
}

function rewritten<T extends object>(specimen: T, fractional: readonly (keyof T)[]): T {
  const fields = specimen as Record<keyof T, unknown>;
  for (const key of Object.keys(specimen) as (keyof T)[])
    fields[key] = fractional.includes(key) ? 0.5 : typeof fields[key] === "number" ? 2 ** 20 : {};
  return specimen;
}
