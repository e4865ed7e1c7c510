import type { Direction } from "../../engine/adventure/directions.js";
import { runningExpedition } from "../../engine/adventure/expedition.js";
import type { TaleSoFar } from "../../engine/adventure/tale.js";
import { leaderOf } from "../../engine/adventure/travel.js";
import type { Campaign } from "../../engine/campaign/campaign.js";
import type { GameEvent } from "../../engine/campaign/events.js";
import { hasGm } from "../../engine/campaign/gms.js";
import { capital, shorten } from "../../engine/core/names.js";
import { isRunning } from "../../engine/encounter/encounter.js";
import { present } from "../../engine/encounter/play.js";
import type { Offer, SeenExit, SeenRoom } from "../../engine/view/adventure.js";
import { seeRoom } from "../../engine/view/adventure.js";
import { seeCombatant } from "../../engine/view/combatant.js";
import { TABLE } from "../../engine/view/viewer.js";
import type { Call, Look } from "../frame/call.js";
import { lines, small } from "../frame/markup.js";
import type { Button, Message } from "../frame/message.js";
import { buttonRows, carded, joined } from "../frame/message.js";
import { JOIN, MORE, PLAY } from "../skirmish/encounter/buttons.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { chapterOf } from "../wording/adventure.js";
import { conditionWords } from "../wording/health.js";
import { dotted } from "../wording/phrases.js";
import { moveStamp, taleSoFar } from "./find-tale.js";

const ARROWS: Record<Direction, string> = {
  north: "↑",
  east: "→",
  south: "↓",
  west: "←",
  northeast: "↗",
  southeast: "↘",
  southwest: "↙",
  northwest: "↖",
  up: "⤒",
  down: "⤓",
};
/** Beyond these, what can be done is in a list. */
const BUTTONS = 3;
const BUTTON_VERBS = ["take", "open", "force", "read", "talk to", "use"];

function exitButton({ direction, out, door }: SeenExit, stamp: string): Button {
  const mark = door?.locked ? "🔒" : door?.shut ? "🚪" : ARROWS[direction];
  const press = { command: "go", options: { direction }, stamp };
  return out
    ? { ...press, label: `${mark} Leave` }
    : { ...press, label: `${mark} ${capital(direction)}`, tone: "primary" };
}

/** `/party rest` is a GM's to give, but a room that is marked for rest needs no leave. */
export function restButton(state: Campaign): Button {
  return hasGm(state) && runningExpedition(state)
    ? { label: "Rest", command: "do", options: { text: "rest" } }
    : { label: "Rest", command: "party rest" };
}

export function offerWords({ verb, what }: Offer): string {
  return `${verb} ${what}`;
}

/** Where the known ways lead, how the party is, and what it carries. */
function standing(tale: TaleSoFar, { exits, carried }: SeenRoom): string[] {
  const { gold } = tale.state.party;
  const known = exits.flatMap(({ direction, to }) => (to ? `${ARROWS[direction]} ${to}` : []));
  const party = present(tale.state)
    .filter(({ status }) => status !== "dead")
    .map((who) => seeCombatant(tale.state, TABLE, who))
    .map((who) => `${who.name} ${conditionWords(who)}`);
  return [
    known.length > 0 && dotted(known),
    shorten(`🔹 ${dotted(party)}`, 400),
    carried.length + gold > 0 && shorten(`🎒 ${dotted(carried, gold > 0 && `${gold} gold`)}`, 400),
  ].filter((line) => line !== false);
}

/** The ways out of the room, and all that can be done in it. Lines that were `told` just before are left out. */
function roomControls(tale: TaleSoFar, told: readonly string[] = []): Message {
  if (!leaderOf(tale))
    return {
      text: "",
      buttons: [
        [
          { ...JOIN, tone: "primary" },
          { label: "Give up", command: "adventure end" },
        ],
      ],
      fleeting: true,
    };
  const room = seeRoom(tale);
  const { exits, offers, lit, restful } = room;
  const stamp = moveStamp(tale.trip);
  const doing = (label: string, text: string): Button => ({
    label: shorten(label, 28),
    command: "do",
    options: { text },
    stamp,
  });
  const urgent = offers.filter(({ verb, again }) =>
    lit ? BUTTON_VERBS.includes(verb) && !again : verb === "light",
  );
  const all = urgent.some(({ what }) => what === "all");
  const first = urgent
    .filter(({ verb, what }) => !(all && verb === "take" && what !== "all"))
    .slice(0, BUTTONS);
  const general: (Button | false)[] = [
    lit && doing("Search", "search"),
    { label: "Map", command: "adventure show", options: { map: "true" } },
    { label: "Do…", command: "do", ask: ["text"], stamp },
    MORE,
  ];
  const text = lines(standing(tale, room).flatMap((line) => (told.includes(line) ? [] : small(line))));
  const choices = offers
    .slice(0, 25)
    .map((offer) => ({ label: capital(offerWords(offer)), value: offerWords(offer) }));
  return carded(
    { accent: "place", sections: text ? [{ text, ruled: true }] : [] },
    {
      picker:
        offers.length > first.length
          ? { command: "do", option: "text", prompt: "Do something here…", stamp, choices }
          : undefined,
      buttons: buttonRows(
        exits.map((exit) => exitButton(exit, stamp)),
        [
          ...first.map((offer) => doing(capital(offerWords(offer)), offerWords(offer))),
          restful && restButton(tale.state),
          tale.state.party.pile.length > 0 && { label: "Loot", command: "gear loot" },
        ],
        general,
      ),
      fleeting: true,
    },
  );
}

/** The room as a card, with its controls unless a fight is on. */
export function roomCard(look: Look, tale: TaleSoFar): Message {
  const { title, text } = chapterOf(seeRoom(tale).description);
  const footnote = tale.trip.over
    ? `${tale.trip.name} is over: this was its last room.`
    : runningField(look) && "The party is in a fight here.";
  const card = carded({ title, accent: "place", sections: text ? [{ text }] : [], footnote });
  return joined(card, footnote ? { text: "", buttons: [[PLAY]] } : roomControls(tale)) as Message;
}

/** What a public message ends with, if the adventure has moved on and the party is free to act. */
export function callToExplore(
  call: Call,
  events: readonly GameEvent[],
  before: Campaign,
  after: Campaign,
): Message | undefined {
  const trip = after.expedition.current;
  if (!trip || isRunning(after.encounters[call.channel])) return undefined;
  if (trip.over) {
    const town = [
      { label: "Shop", command: "shop", tone: "primary" as const },
      ...(hasGm(after) ? [] : [restButton(after)]),
      PLAY,
    ];
    return runningExpedition(before) ? { text: "", buttons: [town], fleeting: true } : undefined;
  }
  const changed =
    before.expedition !== after.expedition || before.rooms !== after.rooms || before.things !== after.things;
  const stirred =
    changed || events.some(({ type }) => ["handled", "searched", "time", "joined"].includes(type));
  if (!stirred) return undefined;
  const earlier = runningExpedition(before);
  if (!earlier || events.some(({ type }) => type === "room"))
    return roomControls(taleSoFar(call, after, trip));
  const then = taleSoFar(call, before, earlier);
  return roomControls(taleSoFar(call, after, trip), standing(then, seeRoom(then)));
}
