import { COUNT_LIMIT } from "../../../engine/core/fields.js";
import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import { countOf, isUnseen, isWithParty } from "../../../engine/encounter/combatant.js";
import { FARTHEST } from "../../../engine/encounter/entries/attack-type.js";
import { whoIs } from "../../../engine/encounter/events.js";
import { canBeTargeted } from "../../../engine/encounter/play.js";
import { begin, takeOutOfFight } from "../../../engine/encounter/roster/muster.js";
import { reveal as revealOne } from "../../../engine/encounter/roster/reveal.js";
import { dismiss, mergeGroups, splitGroup } from "../../../engine/encounter/roster/split-merge.js";
import { knownField } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { optional, required } from "../../frame/option.js";
import { flag, integer, newName } from "../../options/basic.js";
import { anybody, combatant, creature, draft } from "../../options/combatant.js";
import { times } from "../../wording/phrases.js";
import { ORDERING, orderText, reordered } from "../party/order.js";
import { playAround, playOf, stagedField } from "./find-fight.js";
import { makePeace } from "./peace.js";

export const DRAFT = optional(draft, "In this draft, not in the fight");

/** For the channel, unless the players are not to know. */
export function told(call: Call, text: string, unseen = false): Reply {
  return call.secret || unseen ? { private: text } : { public: text };
}

export const remove = command({
  name: "encounter remove",
  summary: "Take somebody out of the fight, with no death and no loot",
  who: "gm",
  options: { target: required(anybody, "Whom; a character stays in the party"), draft: DRAFT },
  examples: ["/encounter remove target:orc"],
  run(call, { target, draft }) {
    call.secret = draft !== undefined;
    const play = playAround(call, target);
    const { field } = play;
    if (target.side === "character" && !field)
      refuse(`${target.name} is in no fight. See /party away and /character retire.`);
    if (field || isUnseen(target) || !isWithParty(target)) call.emit({ type: "left", who: whoIs(target) });
    else call.emit({ type: "note", text: `${target.name} leaves the party.` });
    if (target.side !== "character") dismiss(play, target);
    else if (field) takeOutOfFight(play, field, target);
    if (!field || isWithParty(target)) return;
    if (field.foes.length === 0 || (target.side === "foe" && canBeTargeted(target))) makePeace(call, field);
  },
});

export const reveal = command({
  name: "encounter reveal",
  summary: "Show the players a hidden foe, or all of them",
  who: "gm",
  options: { target: optional(combatant(isUnseen), "Whom; all that are hidden if left out") },
  examples: ["/encounter add monster:goblin hidden:true", "/encounter reveal target:goblin"],
  form: () => ({ title: "Reveal" }),
  run(call, { target }) {
    const field = stagedField(call);
    const hidden = (
      target ? [target] : [...field.party, ...field.foes].filter(({ status }) => status === "standing")
    ).filter(isUnseen);
    if (hidden.length === 0)
      refuse(target ? `${target.name} is in plain sight already.` : "Nobody here is hidden.");
    call.secret = false;
    const play = playOf(call, field);
    if (field.encounter.round === 0) begin(play, field);
    for (const who of hidden) {
      revealOne(play, who);
      followSources(play, who);
    }
  },
});

export const split = command({
  name: "encounter split",
  summary: "Make a separate entry of some members of a group",
  who: "gm",
  options: {
    target: required(creature, "Which group"),
    count: optional(integer(1, COUNT_LIMIT), "How many go; half if left out"),
    name: optional(newName, "What to call them"),
  },
  examples: ["/encounter split target:orc count:1 name:Orc Chief"],
  run(call, { target, count, name }) {
    if (target.encounter !== undefined) stagedField(call);
    const twin = splitGroup(
      playAround(call, target),
      target,
      count ?? Math.max(Math.floor(countOf(target) / 2), 1),
      name,
    );
    return told(
      call,
      `${bold(times(twin.name, countOf(twin)))} breaks away from ${bold(times(target.name, countOf(target)))}.`,
      isUnseen(target),
    );
  },
});

export const merge = command({
  name: "encounter merge",
  summary: "Join two entries of one kind into a group",
  who: "gm",
  options: {
    target: required(creature, "Which entry goes"),
    into: required(creature, "Which entry it joins"),
  },
  examples: ["/encounter add monster:orc count:2", "/encounter merge target:Orc 2 into:Orc"],
  run(call, { target, into }) {
    if (target.encounter !== into.encounter) refuse("They are not in the same fight.");
    mergeGroups(playAround(call, target), into, target);
    return told(
      call,
      `${bold(target.name)} falls in with ${bold(into.name)}, now ${countOf(into)} strong.`,
      isUnseen(target),
    );
  },
});

export const order = command({
  name: "encounter order",
  summary: "Show or change the foes' marching order",
  who: "gm",
  options: { ...ORDERING, draft: DRAFT },
  examples: ["/encounter add monster:captain", "/encounter order names:captain"],
  run(call, { names = [], place, draft }) {
    const { encounter } = stagedField(call, draft);
    encounter.party = reordered(call, encounter.party, names, place);
    encounter.foes = reordered(call, encounter.foes, names, place);
    const { party, foes } = knownField(call.state, TABLE, encounter);
    const ours = names.length > 0 && names.every(isWithParty);
    return told(
      call,
      orderText(call, ours ? "Marching order" : "The foes’ order", ours ? party : foes),
      names.every(isUnseen),
    );
  },
});

export const distance = command({
  name: "encounter distance",
  summary: "Set how far apart the sides are; it shrinks by one each round unless held",
  who: "gm",
  options: {
    distance: required(integer(0, FARTHEST), "0 is melee, 1 a throw, 3 the longest shot"),
    hold: optional(flag, "Keep it so until you say otherwise"),
    draft: DRAFT,
  },
  examples: ["/encounter distance distance:2 hold:true"],
  run(call, { distance, hold, draft }) {
    const { encounter } = stagedField(call, draft);
    if (encounter.binding)
      refuse("The map gives the distances in this fight. Move somebody with /marker move.");
    encounter.distance = distance;
    encounter.distanceHeld = hold || undefined;
    call.emit({ type: "distance", distance });
  },
});
