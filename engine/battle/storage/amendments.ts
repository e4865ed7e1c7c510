import { streamAt } from "../../core/dice.js";
import type { Effect } from "../../effects/effect.js";
import { cured, type Ended, type Lifting, overruled } from "../../effects/expiry.js";
import { type Battle, unitOf } from "../battle.js";
import { afflictUnit, relieveUnit, type UnitAffliction } from "../effects.js";
import { type Aftermath, writeBack } from "../heroes.js";
import type { Unit } from "../unit.js";

/**
 * A small change between two turns. Packing a great battle anew takes too long for the event loop, so the change is
 * written in front of its blob, and made whenever that is unpacked. Units are given by id.
 */
export type BattleAmendment =
  | { do: "afflict"; units: number[]; afflictions: UnitAffliction[] }
  | { do: "relieve"; units: number[]; effect?: string; group?: NonNullable<Effect["cure"]> }
  | { do: "write-back"; sides: [Aftermath, Aftermath]; key: string };

/** A packed battle is deflated, and never begins with this byte. The length of the amendment's JSON follows it. */
const MARK = 0;
const HEAD = 5;

export function amended(blob: Uint8Array, amendment: BattleAmendment): Uint8Array {
  const json = Buffer.from(JSON.stringify(amendment));
  const head = Buffer.alloc(HEAD, MARK);
  head.writeUInt32LE(json.length, 1);
  return Buffer.concat([head, json, blob]);
}

/** A blob's packed battle, and the JSON of its amendments, oldest first. */
export function unwrapBlob(blob: Uint8Array): { packed: Uint8Array; amendments: Buffer[] } {
  let rest = Buffer.from(blob.buffer, blob.byteOffset, blob.byteLength);
  const amendments: Buffer[] = [];
  while (rest.length > HEAD && rest[0] === MARK) {
    const end = HEAD + rest.readUInt32LE(1);
    amendments.push(rest.subarray(HEAD, end));
    rest = rest.subarray(end);
  }
  return { packed: rest, amendments: amendments.reverse() };
}

function liftingOf({ effect, group }: Extract<BattleAmendment, { do: "relieve" }>): Lifting {
  return effect ? overruled(effect) : group ? cured([group]) : { why: "ruling", lifts: () => true };
}

/** Returns the effects that it ended, for each unit that lost any. */
export function amendBattle(battle: Battle, amendment: BattleAmendment): Map<Unit, Ended[]> {
  const ended = new Map<Unit, Ended[]>();
  if (amendment.do === "write-back") {
    writeBack(battle, amendment.sides, (actor) => streamAt(amendment.key, actor));
    return ended;
  }
  for (const unit of amendment.units.flatMap((id) => unitOf(battle, id) ?? [])) {
    if (amendment.do === "afflict") afflictUnit(battle, unit, amendment.afflictions);
    else ended.set(unit, relieveUnit(battle, unit, liftingOf(amendment)));
  }
  return new Map([...ended].filter(([, effects]) => effects.length > 0));
}
