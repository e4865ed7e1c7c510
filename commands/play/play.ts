import { runningExpedition } from "../../engine/adventure/expedition.js";
import { hasRankDue } from "../../engine/adventure/ranks.js";
import { THE_SHOP } from "../../engine/adventure/town.js";
import { hasGm } from "../../engine/campaign/gms.js";
import { isSpell, needsNoFoe, powersOf } from "../../engine/encounter/abilities/powers.js";
import type { Character } from "../../engine/encounter/combatant.js";
import { isStanding } from "../../engine/encounter/combatant.js";
import { present } from "../../engine/encounter/play.js";
import { commanderFor } from "../../engine/view/battle-access.js";
import { seeCombatant } from "../../engine/view/combatant.js";
import { restButton } from "../adventure/controls.js";
import { listedAdventures } from "../adventure/shelf.js";
import { isGm } from "../frame/access.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Button, CardSection, Message } from "../frame/message.js";
import { buttonRows, carded } from "../frame/message.js";
import { checkHere } from "../options/combatant.js";
import { AS, characterFor, ownCharacter } from "../skirmish/actions/actor.js";
import { GEAR_BUTTON, JOIN, SAY_BUTTON, SHEET } from "../skirmish/encounter/buttons.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { vitalWords } from "../wording/health.js";
import { effectTag } from "../wording/orders.js";
import { counted, dotted } from "../wording/phrases.js";
import { hand } from "./hand.js";

const HELP: Button = { label: "How to play", command: "help", options: { topic: "player" } };
const SCREEN: Button = { label: "GM’s screen", command: "gm" };

function newBattle({ state }: Look): CardSection {
  const umpire = hasGm(state) ? "" : " Starting one makes you the GM.";
  return {
    text: lines(
      bold("A battle"),
      small(`Two armies under fog of war. The computer leads the other.${umpire}`),
    ),
    button: { label: "Choose", command: "battle start", ask: ["scenario"] },
  };
}

/** With no GM, anybody says what happens next. */
function mayBegin(look: Look): boolean {
  return !hasGm(look.state) || isGm(look);
}

/** What can be begun, for whoever may begin it. */
function beginnings(look: Look): CardSection[] {
  const trip = runningExpedition(look.state);
  if (trip)
    return [
      {
        text: lines(bold(trip.name), small("The party is on this adventure.")),
        button: { label: "Look", command: "look", tone: "primary" },
      },
    ];
  if (!mayBegin(look)) return [];
  const all = listedAdventures(look);
  const next = all[all.findIndex(({ name }) => name === look.state.expedition.current?.name) + 1];
  const adventure = next && {
    text: lines(bold(next.name), small(`An adventure. ${next.text ?? ""}`)),
    button: {
      label: "Set out",
      command: "adventure start",
      options: { name: next.name },
      tone: "primary" as const,
    },
  };
  return [
    {
      text: lines(bold("A quick fight"), small("Foes matched to your party. A few minutes.")),
      button: { label: "Fight", command: "encounter quick", tone: "primary" },
    },
    ...(adventure ? [adventure] : []),
    {
      text: lines(bold("More adventures"), small("Ours, yours, or a random dungeon.")),
      button: { label: "List", command: "adventure list" },
    },
  ];
}

function battleOffer(look: Look): CardSection[] {
  const record = look.state.battles[look.channel];
  if (!record || record.over)
    return mayBegin(look) && !runningExpedition(look.state) && !runningField(look) ? [newBattle(look)] : [];
  const button =
    commanderFor(look.viewer, record) || isGm(look)
      ? { label: "Report", command: "battle report" }
      : { label: "Take a command", command: "battle join" };
  return [{ text: lines(bold(record.name), small("A battle is being fought here.")), button }];
}

function forNewcomer(look: Look, dead: Character | undefined): Message {
  const fight = runningField(look) ? " You join the fight at once." : "";
  const join: CardSection = {
    text: dead
      ? lines(bold(`${dead.name} is dead`), small(`Wait to be raised, or make another character.${fight}`))
      : lines(bold("Make a character"), small(`A name and a kit. The dice do the rest.${fight}`)),
    button: { ...JOIN, tone: "primary" },
  };
  const able = !runningField(look) && present(look.state).some(isStanding);
  const chair = hasGm(look.state)
    ? isGm(look)
      ? [SCREEN]
      : []
    : runningExpedition(look.state)
      ? []
      : [{ ...SCREEN, label: "Be the GM" }];
  return carded(
    {
      title: "⚔️ Play",
      accent: "place",
      sections: [join, ...(able ? beginnings(look) : []), ...battleOffer(look)],
    },
    { buttons: [[...chair, HELP]], replaces: true },
  );
}

function betweenFights(look: Look, who: Character): Message {
  const { state, viewer } = look;
  const seen = seeCombatant(state, viewer, who);
  const { pile, gold } = state.party;
  const options = { as: who.name };
  const leads = mayBegin(look);
  const trip = runningExpedition(state);
  const powers = powersOf(look, who).filter(needsNoFoe);
  const status: CardSection = {
    text: lines(vitalWords(seen), small(dotted(`${who.sheet.gold} gold`, seen.effects.map(effectTag)))),
    button: who.away ? { ...JOIN, label: "Come back", tone: "primary" } : SHEET,
  };
  const loot: CardSection[] =
    gold > 0 || pile.length > 0
      ? [
          {
            text: lines(
              bold("The party’s pile"),
              small(dotted(gold > 0 && `${gold} gold`, pile.length > 0 && counted(pile.length, "thing"))),
            ),
            button: { label: "Loot", command: "gear loot", options },
          },
        ]
      : [];
  const rank: CardSection[] = hasRankDue(who, state.settings)
    ? [
        {
          text: `⭐ ${bold("A new rank")}`,
          button: { label: "Choose", command: "character advance", options, tone: "good" },
        },
      ]
    : [];
  const buttons = buttonRows(
    [
      (trip ? trip.restful : leads) && restButton(state),
      powers.some(isSpell) && { label: "Cast", command: "cast", options },
      !powers.every(isSpell) && { label: "Use", command: "use", options },
      { ...GEAR_BUTTON, options },
    ],
    [
      { ...SAY_BUTTON, options },
      !trip && state.stock[THE_SHOP] !== false && { label: "Shop", command: "shop", options },
      HELP,
    ],
    [isGm(look) && SCREEN],
  );
  const footnote = leads || trip ? undefined : "The GM says what happens next.";
  return carded(
    {
      title: who.name,
      accent: "place",
      sections: [status, ...rank, ...loot, ...beginnings(look), ...battleOffer(look)],
      footnote,
    },
    { buttons, replaces: true },
  );
}

export const play = command({
  name: "play",
  summary: "Start here: all that you can do just now, on buttons",
  who: "anybody",
  options: { as: AS },
  examples: ["@friend /play", "@player /play"],
  run(look, { as }) {
    const who = as ? characterFor(look, as) : ownCharacter(look);
    if (!who || who.status === "dead") return { private: forNewcomer(look, who) };
    const field = runningField(look);
    if (!field) return { private: betweenFights(look, who) };
    if (field.party.includes(who)) return { private: hand(look, who, field) };
    checkHere(look, who);
    return {
      private: {
        text: `${bold(who.name)} is not in this fight.`,
        buttons: [[{ ...JOIN, options: { as: who.name }, tone: "primary" }]],
      },
    };
  },
});
