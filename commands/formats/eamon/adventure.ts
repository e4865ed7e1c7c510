import { COUNT_LIMIT, HP_LIMIT, STAT_LIMIT } from "../../../engine/core/fields.js";
import type { Table } from "../../../engine/core/json.js";
import { isObject } from "../../../engine/core/json.js";
import { fold, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import type { Gear } from "../../../engine/encounter/entries/gear.js";
import { type Monster, monsterSchema } from "../../../engine/encounter/entries/monster.js";
import { agilityBonus } from "../../../engine/encounter/stats.js";
import { counted, signed } from "../../wording/phrases.js";
import { emptyAccount } from "../account.js";
import { isRecord } from "../data.js";
import { shown } from "../fields/form.js";
import { isBlank } from "../fields/phrases.js";
import type { LibraryImport } from "../library/haul.js";
import { numberer } from "../library/names.js";
import { checkLimit, ROW_LIMIT } from "../limits.js";
import { clampFor, convertWeapon, diceBonus } from "./figures.js";
import { weaponGear, wearGear } from "./gear.js";
import { ARTIFACT, Remastered } from "./remastered.js";

const NEVER_FIGHTS = -2;
/** Eamon's code for what "attacks" without a word for how: beasts, mostly. */
const BEAST = 1;

export function isAdventure(data: unknown): data is unknown[] {
  return Array.isArray(data) && data.some((row) => modelOf(row).startsWith("adventure."));
}

function modelOf(row: unknown): string {
  return (isRecord(row) && new Remastered(row).text("model")?.toLowerCase()) || "";
}

/**
 * Every monster, weapon, armour and shield of an Eamon Remastered adventure. Gear with one of the `reserved` names
 * has the adventure's added, or one cave's rusty sword would become the sword of every kit.
 */
export function readAdventure(rows: readonly unknown[], reserved: readonly string[]): LibraryImport {
  checkLimit(rows.length, ROW_LIMIT, "records");
  const haul: LibraryImport = { ...emptyAccount(), found: [] };
  const left = new Map<string, number>();
  const leave = (what: string): void => void left.set(what, (left.get(what) ?? 0) + 1);
  const [monsters, artifacts]: [Remastered[], Remastered[]] = [[], []];
  let title = "Eamon";
  for (const row of rows) {
    const [model, fields] = [modelOf(row), isRecord(row) ? new Remastered(row).get("fields") : undefined];
    const into =
      model === "adventure.monster" ? monsters : model === "adventure.artifact" ? artifacts : undefined;
    if (model === "adventure.adventure" && isRecord(fields))
      title = new Remastered(fields).text("name", 30) ?? title;
    else if (into && isRecord(fields)) into.push(new Remastered(fields));
    else leave(/^adventure\.(room|effect|hint)$/.exec(model)?.[1] ?? "other record");
  }

  const attempt = (record: Remastered, where: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      haul.skipped.push({ name: record.name ?? where, reason: `${where}: ${error.message}` });
    }
  };
  const number = numberer(monsters.map(({ name = "" }) => ({ kind: "monster", name })));
  const numberGear = numberer(artifacts.map(({ name = "" }) => ({ kind: "gear", name })));
  const taken = new Set(reserved.map(fold));
  const nameGear = (name: string): string =>
    numberGear({
      kind: "gear",
      name: taken.has(fold(name)) ? shorten(`${name} of ${title}`, NAME_LIMIT) : name,
    });
  const armoury: Armoury = { byId: new Map(), byHolder: new Map() };
  const gear: LibraryImport = { ...haul, found: [], converted: [] };
  for (const [at, artifact] of artifacts.entries()) {
    const where = `artifact ${artifact.text("artifact_id", 12) ?? at + 1}`;
    attempt(artifact, where, () => {
      const entry = gearIn(artifact, where, gear, nameGear);
      if (!entry) return leave("other artifact");
      const [id, holder] = [artifact.number("artifact_id"), artifact.number("monster_id")];
      gear.found.push({ entry, where });
      if (id !== undefined) armoury.byId.set(id, entry);
      if (holder !== undefined)
        armoury.byHolder.set(holder, [...(armoury.byHolder.get(holder) ?? []).slice(0, 40), entry]);
    });
  }
  for (const [at, monster] of monsters.entries()) {
    const where = `monster ${monster.text("monster_id", 12) ?? at + 1}`;
    attempt(monster, where, () => {
      const given = monster.name ?? refuse("it has no name");
      const name = number({ kind: "monster", name: given });
      if (name !== given) haul.changed.push(`${where}: ${given} is there already, so this one is ${name}`);
      haul.found.push({ entry: monsterOf(monster, name, armoury, haul), where });
    });
  }
  return {
    ...haul,
    found: [...haul.found, ...gear.found],
    converted: [...haul.converted, ...gear.converted],
    left: [...haul.left, ...[...left].map(([what, count]) => counted(count, what))],
  };
}

interface Armoury {
  byId: Map<number, Gear>;
  byHolder: Map<number, Gear[]>;
}

function gearIn(
  artifact: Remastered,
  where: string,
  haul: LibraryImport,
  rename: (name: string) => string,
): Gear | undefined {
  const clamp = clampFor(where, haul.changed);
  const [weapon, wear] = [artifact.weapon(), artifact.wear()];
  const old = weapon ?? wear;
  const unknown = artifact.unknownCode(
    weapon ? "weapon_type" : artifact.number("type") === ARTIFACT.wearable ? "armor_type" : "type",
  );
  if (unknown) haul.changed.push(`${where}: ${unknown}`);
  if (!old) return undefined;
  const name = rename(old.name);
  if (name !== old.name) haul.changed.push(`${where}: ${old.name} is there already, so this one is ${name}`);
  old.name = name;
  if (!weapon) return wear && wearGear(wear, clamp);
  const converted = convertWeapon(weapon, clamp);
  haul.converted.push(converted.told);
  return weaponGear(weapon, converted, clamp);
}

const ATTITUDES: Table<Pick<Monster, "side" | "friendliness">> = {
  friend: { side: "ally", friendliness: 100 },
  neutral: { side: "neutral", friendliness: 50 },
  hostile: { side: "foe", friendliness: 0 },
};

function friendlinessOf(monster: Remastered): string {
  const given = monster.get("friendliness");
  return isBlank(given)
    ? "hostile"
    : tidy(isObject(given) ? JSON.stringify(given) : `${given}`).toLowerCase();
}

/** Nothing, if it is left to the dice. */
export function attitudeOf(monster: Remastered): (typeof ATTITUDES)[string] | undefined {
  const word = friendlinessOf(monster);
  return Object.hasOwn(ATTITUDES, word) ? ATTITUDES[word] : undefined;
}

function monsterOf(old: Remastered, name: string, armoury: Armoury, haul: LibraryImport): Monster {
  const clamp = clampFor(name, haul.changed);
  const [hardiness, agility] = [
    old.number("hardiness") ?? refuse("it has no hardiness"),
    old.number("agility") ?? 0,
  ];
  const [id, odds, code] = [
    old.number("weapon_id") ?? 0,
    old.number("attack_odds") ?? 50,
    old.number("combat_code"),
  ];
  const held = id > 0 ? armoury.byId.get(id) : undefined;
  const weapon = held?.type === "armour" || held?.type === "shield" ? undefined : held;
  if (id > 0 && !weapon)
    haul.left.push(`${name}'s weapon ${id}, which is no weapon of this file; it has its own dice`);
  const [dice, sides] = [old.number("weapon_dice") ?? 0, old.number("weapon_sides") ?? 0];
  const offence = clamp("offence", 2 * agility + odds - 50 + (weapon?.offence ?? 0), -20, 80);
  const [attitude, word, unknown] = [attitudeOf(old), friendlinessOf(old), old.unknownCode("combat_code")];
  if (!attitude && word !== "random")
    haul.changed.push(`${name}: Eamon has no friendliness ${shown(word)}, so it is taken for random`);
  if (unknown) haul.changed.push(`${name}: ${unknown}`);
  const carried = armoury.byHolder.get(old.number("monster_id") ?? Number.NaN) ?? [];
  const text = old.text("description");
  const monster = monsterSchema.parse({
    kind: "monster",
    name,
    ...(text && { text }),
    hp: clamp("hp", hardiness, 1, HP_LIMIT),
    armour: clamp("armour", old.number("armor_class") ?? 0, 0, STAT_LIMIT),
    size: clamp("size", -Math.floor(Math.max(hardiness - 20, 0) / 10), -10, 0),
    natural: clamp(
      "natural defence",
      (old.number("defense_bonus") ?? 0) + agilityBonus(agility),
      -STAT_LIMIT,
      STAT_LIMIT,
    ),
    parry: weapon && weapon.type !== "projected" ? Math.max(Math.floor(offence / 2), 0) : 0,
    offence,
    damage: weapon?.damage ?? diceBonus(dice, sides),
    attacks: [{ type: weapon?.type ?? (code === BEAST ? "claw" : "unarmed") }],
    count: clamp("count", old.number("count") ?? 1, 1, COUNT_LIMIT),
    // From 100 up Eamon's courage only tells how keenly a monster gives chase.
    courage: clamp("courage", Math.min(old.number("courage") ?? 100, 100), 0, 100),
    ...(attitude ?? { friendliness: clamp("friendliness", old.number("friend_odds") ?? 50, 0, 100) }),
    ...(code === NEVER_FIGHTS && { peaceful: true }),
    loot: [...new Set([...(weapon ? [weapon] : []), ...carried].map((gear) => gear.name))],
  });
  const courage = old.number("courage") ?? 100;
  haul.converted.push(
    `${name}${monster.count > 1 ? ` ×${monster.count}` : ""}: hardiness ${hardiness} → hp ${monster.hp}` +
      `${monster.size < 0 ? `, size ${signed(monster.size)}` : ""}; agility ${agility}, odds ${odds} → offence ${signed(offence)}` +
      `${monster.parry > 0 ? `, parry ${monster.parry}` : ""}${monster.natural === 0 ? "" : `, natural ${monster.natural}`}; ` +
      `${weapon?.name ?? `${dice}d${sides}`} → damage ${signed(monster.damage)}` +
      `${courage === monster.courage ? "" : `; courage ${courage} → ${monster.courage}`}`,
  );
  return monster;
}
