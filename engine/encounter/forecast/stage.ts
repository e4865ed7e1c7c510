import type { Campaign } from "../../campaign/campaign.js";
import type { Entry, Kind } from "../../campaign/entries.js";
import { copy, pick, type Table, tableOf } from "../../core/json.js";
import { effectSchema } from "../../effects/effect.js";
import type { Character, Combatant, Creature } from "../combatant.js";
import type { Encounter } from "../encounter.js";
import { abilitySchema } from "../entries/ability.js";
import { gearSchema } from "../entries/gear.js";
import { monsterSchema } from "../entries/monster.js";
import { mapped } from "../mapped.js";
import { lookUp } from "../play.js";
import { copyOfPart } from "../roster/groups.js";

/**
 * A copy of a campaign with just one of its fights, which can be played out and thrown away. It shares the library
 * entries that no rule edits, and so takes a small part of the time that a full copy would.
 */
export function stage(state: Campaign, encounter: Encounter): Campaign {
  // Ids are the referee's own, so these tables can be plain objects, which are quicker.
  const combatants: Table<Combatant> = {};
  for (const who of lookUp(state, [...encounter.party, ...encounter.foes]))
    combatants[who.id] = understudy(who);
  const fight = twinOf(encounter);
  fight.party = [...encounter.party];
  fight.foes = [...encounter.foes];
  fight.last = { ...encounter.last };
  fight.spent = [];
  fight.intents = copy(encounter.intents);
  fight.faced = encounter.faced;
  fight.held = undefined;
  fight.score = {};
  const encounters: Table<Encounter> = tableOf();
  encounters[fight.key] = fight;
  const party = { ...state.party, order: [...state.party.order], pile: [] };
  const staged = { ...state, combatants, encounters, party, declarations: tableOf(state.declarations) };
  return fight.binding ? { ...staged, ...stageMap(state, fight) } : staged;
}

/** Its own copy of what a fight changes on a binding map. */
function stageMap({ maps, boards, positions }: Campaign, fight: Encounter): Partial<Campaign> {
  fight.binding = copy(fight.binding);
  const only = <Thing>(table: Table<Thing>, id = fight.binding?.map ?? ""): Table<Thing> =>
    table[id] ? { [id]: copy(table[id]) } : {};
  return { maps: only(maps), boards: only(boards), positions: { ...positions } };
}

/** A spread copy takes a shape of its own in V8 as soon as it gains a field, which makes every rule twice as slow. */
function twinOf<Thing extends object>(thing: Thing): Thing {
  return Object.assign({}, thing);
}

/** For the same reason every combatant starts with every field, so that the rules meet one shape. */
function blank(): Record<keyof Character | keyof Creature, unknown> {
  return {
    id: undefined,
    seat: undefined,
    name: undefined,
    side: undefined,
    parts: undefined,
    started: undefined,
    status: undefined,
    abilities: undefined,
    recharging: undefined,
    verbs: undefined,
    surprise: undefined,
    hidden: undefined,
    away: undefined,
    encounter: undefined,
    windUp: undefined,
    fired: undefined,
    struckBy: undefined,
    owner: undefined,
    sheet: undefined,
    retired: undefined,
    monster: undefined,
    unit: undefined,
    lostBefore: undefined,
    stripped: undefined,
    hurt: undefined,
    alias: undefined,
    outOfSight: undefined,
  };
}

function understudy(who: Combatant): Combatant {
  const twin: Combatant = Object.assign(blank(), who);
  twin.parts = mapped(who.parts, copyOfPart) as Combatant["parts"];
  twin.abilities = mapped(who.abilities, ({ ability, used }) => ({ ability, used }));
  twin.recharging = mapped(who.recharging, twinOf);
  if (twin.side === "character") {
    twin.sheet = twinOf(twin.sheet);
    twin.sheet.items = mapped(twin.sheet.items, twinOf);
    twin.sheet.practised = [...twin.sheet.practised];
  }
  return twin;
}

const ENTRY_FIELDS: Partial<Record<Kind, Table<unknown>>> = {
  monster: monsterSchema.shape,
  gear: gearSchema.shape,
  effect: effectSchema.shape,
  ability: abilitySchema.shape,
};

/** Done once for many fights: the entries of a kind get one shape too, and lists of one kind that are not frozen. */
export function withEvenEntries(state: Campaign, encounter: Encounter): Campaign {
  const even = <Some extends Entry>(entry: Some): Some => {
    const fields = Object.entries(
      pick(copy(entry), (ENTRY_FIELDS[entry.kind] ?? entry) as Record<keyof Some, unknown>),
    );
    return Object.fromEntries(
      fields.map(([key, value]) => [key, Array.isArray(value) ? mapped(value, (item) => item) : value]),
    ) as Some;
  };
  const staged = stage(state, encounter);
  staged.library = tableOf();
  staged.counters = tableOf(state.counters);
  for (const [key, { entry, shipped }] of Object.entries(state.library))
    staged.library[key] = { entry: even(entry), shipped };
  for (const who of Object.values(staged.combatants)) {
    for (const known of who.abilities) known.ability = even(known.ability);
    if (who.side !== "character") who.monster = even(who.monster);
    else for (const item of who.sheet.items) item.gear = even(item.gear);
  }
  return staged;
}
