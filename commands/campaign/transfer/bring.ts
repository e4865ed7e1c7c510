import type { BattleRecord } from "../../../engine/campaign/battles.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Encounter } from "../../../engine/encounter/encounter.js";
import { lookUp } from "../../../engine/encounter/play.js";
import { openField } from "../../../engine/encounter/roster/muster.js";
import { seeWait } from "../../../engine/view/encounter.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { named } from "../../options/named.js";
import { fightButtons } from "../../skirmish/encounter/buttons.js";
import { playOf } from "../../skirmish/encounter/find-fight.js";
import { type Fight, fightsOf } from "./fights.js";

function fightsElsewhere({ state, channel }: Look): Fight[] {
  return fightsOf(state).filter((fight) => fight.channel !== channel);
}

function hintOf({ record }: Fight, { state }: Look): string {
  if (!("round" in record)) return record.name;
  const names = lookUp(state, [...record.party, ...record.foes]).map(({ name }) => name);
  return `round ${record.round}: ${some(names, 4)}`;
}

export const bring = command({
  name: "campaign bring",
  summary: "Move a fight or a battle here from another channel, such as one that an import left behind",
  who: "gm",
  options: {
    fight: optional(
      named("fight in another channel", fightsElsewhere, hintOf),
      "Which, if there are several",
    ),
  },
  examples: ["@gm #cellar /campaign bring"],
  run(call, { fight }) {
    const all = fightsElsewhere(call);
    if (!fight && all.length > 1)
      refuse(
        `Say which: ${some(
          all.map((one) => `${one.name} (${hintOf(one, call)})`),
          8,
        )}.`,
      );
    const { record, channel: from } = fight ?? all[0] ?? refuse("No fight is on in another channel.");
    const { displays } = call.state;
    const map = displays[from];
    if (map !== undefined) displays[call.channel] = map;
    return "round" in record ? bringEncounter(call, record) : bringBattle(call, record);
  },
});

function bringEncounter(call: Call, encounter: Encounter): Reply {
  const { state, channel, request } = call;
  const own = state.encounters[channel];
  if (own && !own.outcome) refuse("This channel has a fight of its own. End it, or use another channel.");
  // The last fight here makes way, as it would for a new one.
  openField(playOf(call), channel, {});
  for (const who of Object.values(state.combatants))
    if (who.encounter === encounter.key) who.encounter = channel;
  state.encounters[channel] = { ...encounter, key: channel, parent: request.place.parent, held: undefined };
  delete state.encounters[encounter.key];
  return {
    public: {
      text: `⚔️ The fight goes on here, at round ${encounter.round}.`,
      buttons: fightButtons(encounter, seeWait(state, TABLE, state.encounters[channel])),
    },
  };
}

function bringBattle({ state: { battles }, channel, request }: Call, battle: BattleRecord): Reply {
  if (battles[channel]?.over === false)
    refuse("This channel has a battle of its own. End it, or use another channel.");
  battles[channel] = { ...battle, channel, parent: request.place.parent };
  delete battles[battle.channel];
  return { public: `⚔️ ${bold(battle.name)} goes on here.` };
}
