import { fold, numbered } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import type { Character } from "../../../engine/encounter/combatant.js";
import { admitCharacters, charactersOf } from "../../../engine/encounter/roster/character.js";
import { statsOf } from "../../../engine/encounter/stats.js";
import { knownCombatants } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Account } from "../../formats/account.js";
import type { Company } from "../../formats/character/read.js";
import { convertCharacter } from "../../formats/eamon/character.js";
import { FILE_LIMIT } from "../../formats/limits.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, userMention } from "../../frame/markup.js";
import type { Message, Picker } from "../../frame/message.js";
import { optional, required } from "../../frame/option.js";
import { type ReportSection, refuseAll, report, sectionsOf, some } from "../../library/account.js";
import { file, newName } from "../../options/basic.js";
import { playOf } from "../encounter/find-fight.js";
import { enrol, needsApproval, shelveNeeds } from "./approval.js";
import { kitPicker, lacksKit } from "./outfit.js";
import { type Restored, restored } from "./saving.js";
import { checkShare } from "./shares.js";

/** Each is a job of its own, so one file brings only so many. */
const PORTRAITS_READ = 25;

type Given = Company["characters"][number];

interface Arrival {
  who: Character;
  /** Its old values beside the new. */
  section: ReportSection;
  brief: string;
  /** Set if it waits for the GM's word. */
  request?: Message;
}

export const importCharacter = command({
  name: "character import",
  summary: "Bring in characters from Eamon, or from /character export",
  who: "anybody",
  writes: true,
  options: {
    file: required(file, "Our own export, Eamon Remastered's JSON, or a classic CHARACTERS or FRESH MEAT"),
    name: optional(newName, "Another name for a lone character"),
  },
  examples: ["@friend /character import file:wren.json"],
  async prepare(look, { file }) {
    const company = await look.host.jobs.run("read-characters", await file.read(FILE_LIMIT));
    return { company, portraits: await portraitsOf(look, company) };
  },
  run(call, { name }, { company, portraits }) {
    const lone = company.characters.length === 1;
    if (name && company.characters.length > 1)
      refuse("That file holds several characters, so leave out name.");
    checkShare(call, company.characters.length);
    const account: Account = { ...company, converted: [] };
    const { state, channel } = call;
    const present = [
      ...charactersOf(state),
      ...knownCombatants(state, TABLE, channel),
      ...Object.values(state.proposals),
    ];
    const taken = new Set(present.map((other) => fold(other.name)));
    const arrivals = company.characters.flatMap(
      (given) => arrive(call, given, { lone, name, taken, portrait: portraits.get(given) }, account) ?? [],
    );
    const [first = refuseAll(sectionsOf(account), "That file holds no characters.")] = arrivals;
    const names = arrivals.map(({ who }) => who.name);
    const unarmed = arrivals.filter(({ who }) => lacksKit(who)).map(({ who }) => who.name);
    const waiting = first.request !== undefined;
    if (!waiting)
      admitCharacters(
        playOf(call),
        arrivals.map(({ who }) => who),
      );
    const advice = lines(
      waiting
        ? "The GM has been asked to approve."
        : !lone &&
            "They wait outside the party: take one up with /character switch, or hand one on with /character give.",
      unarmed.length > 0 &&
        `${some(unarmed, 10)} ${unarmed.length > 1 ? "have" : "has"} no weapon. /character outfit gives a kit's gear.`,
    );
    const told = report(
      lines(`Imported ${some(names.map(bold), 24)}.`, advice || undefined),
      [
        lone ? first.section : { title: "In brief", items: arrivals.map(({ brief }) => brief), chief: true },
        ...sectionsOf(account),
      ],
      { annex: lone ? [] : arrivals.map(({ section }) => section) },
    );
    return {
      public: lone ? first.request : announcement(call, names, waiting),
      private: { ...told, picker: waiting ? undefined : pickerFor(call, names, lone, unarmed) },
      data: {
        imported: names,
        skipped: account.skipped,
        changed: account.changed,
        left: account.left,
        waiting,
      },
    };
  },
});

/** A file's portraits are read as any upload is. A character whose portrait is no picture arrives without it. */
async function portraitsOf({ host }: Look, { characters, left }: Company): Promise<Map<Given, Uint8Array>> {
  const portraits = new Map<Given, Uint8Array>();
  let tried = 0;
  for (const given of characters) {
    if (!("saved" in given) || !given.saved.portrait) continue;
    try {
      if (++tried > PORTRAITS_READ) refuse(`One file brings at most ${PORTRAITS_READ}.`);
      portraits.set(given, await host.jobs.run("read-portrait", Buffer.from(given.saved.portrait, "base64")));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      left.push(`${given.saved.name}: the portrait. ${error.message}`);
    }
  }
  return portraits;
}

function arrive(
  call: Call,
  given: Given,
  {
    lone,
    name,
    taken,
    portrait,
  }: { lone: boolean; name?: string; taken: Set<string>; portrait?: Uint8Array },
  account: Account,
): Arrival | undefined {
  const { state, library, request } = call;
  const converted: string[] = [];
  const saved =
    "old" in given ? convertCharacter(given.old, library, { ...account, converted }) : given.saved;
  const free = name ?? (taken.has(fold(saved.name)) ? numbered(saved.name, taken) : saved.name);
  const changed = (what: string): void => void account.changed.push(`${saved.name} ${what}`);
  if (!name && free !== saved.name) changed(`is a name in use, so this one is ${free}`);
  let made: Restored;
  try {
    made = restored(playOf(call), { ...saved, name: free }, request.speaker.id, changed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    account.skipped.push({ name: saved.name, reason: error.message });
    return undefined;
  }
  const { character: who, needs } = made;
  if (!lone) who.away = true;
  if (portrait) state.portraits[who.id] = call.stash(portrait);
  taken.add(fold(free));
  const waits = needsApproval(call);
  if (!waits) shelveNeeds(call, needs);
  const { hardiness, agility, charisma } = who.sheet;
  const { maxHp, maxMp, capacity, natural, offence, damage, armour } = statsOf(who, state.settings);
  const figures = `hp ${maxHp}, armour ${armour}, offence ${offence}, damage ${damage}`;
  const brings =
    needs.length > 0
      ? `; brings ${some(
          needs.map((entry) => entry.name),
          10,
        )} to the library`
      : "";
  const items = [
    `hardiness ${hardiness} → hp ${maxHp}, capacity ${capacity}`,
    `agility ${agility} → natural defence ${natural}`,
    `charisma ${charisma} → mp ${maxMp}`,
    ...converted,
  ];
  const what = `Imported, with ${figures}${brings}`;
  return {
    who,
    section:
      "old" in given
        ? { title: `${free}: Eamon → ACE`, items, chief: true }
        : { title: free, items: [`${figures}${brings}`] },
    brief: `${bold(free)}: hardiness ${hardiness}, agility ${agility} → ${figures}`,
    request: waits ? enrol(call, who, what, needs) : undefined,
  };
}

function announcement({ request }: Call, names: readonly string[], waiting: boolean): Message {
  const [speaker, all] = [userMention(request.speaker.id), some(names.map(bold), 24)];
  if (!waiting) return { text: `📋 ${speaker} has imported ${all}.` };
  return {
    text: `📋 ${speaker} asks the GM to approve ${all}.`,
    picker: {
      command: "character approve",
      option: "who",
      prompt: "GM: approve one",
      choices: choicesOf(names),
    },
  };
}

function pickerFor(
  call: Call,
  names: readonly string[],
  lone: boolean,
  unarmed: readonly string[],
): Picker | undefined {
  if (lone) return unarmed.length > 0 ? kitPicker(call) : undefined;
  return {
    command: "character switch",
    option: "name",
    prompt: "Play one of them",
    choices: choicesOf(names),
  };
}

function choicesOf(names: readonly string[]): Picker["choices"] {
  return names.map((name) => ({ label: name, value: name }));
}
