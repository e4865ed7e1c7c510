import { type Button, buttonsOf, type Message } from "../../commands/frame/message.js";
import { Library } from "../../engine/campaign/library.js";
import { throwawayDice } from "../../engine/core/dice.js";
import { isSpell, powersOf } from "../../engine/encounter/abilities/powers.js";
import { type Character, isCharacter, isStanding } from "../../engine/encounter/combatant.js";
import { type Action, isRunning } from "../../engine/encounter/encounter.js";
import { stage } from "../../engine/encounter/forecast/stage.js";
import { fieldOf, type Play, present } from "../../engine/encounter/play.js";
import { statsOf } from "../../engine/encounter/stats.js";
import { plainAttack, planRound } from "../../engine/encounter/tactics/tactician.js";
import { Table } from "./table.js";

type Answer = Awaited<ReturnType<Table["send"]>>;

interface Habits {
  /** It fights by the Attack button, and so types nothing at all. */
  buttons?: boolean;
  /** When it has seen every room it goes round again, talking and trying things, until nothing new comes of it. */
  curious?: boolean;
  /** The dead are replaced, and a beaten party goes back in. */
  stubborn?: boolean;
}

interface Remembered {
  /** Where each way led. A way that did not open is tried again once the party has more. */
  ways: Map<string, { to?: string; triedWith?: number; out: boolean }>;
  done: Set<string>;
  restful: boolean;
  /** The last time round on which it was looked over. */
  round: number;
}

const WORTH_DOING = /^(light|take|open|force|read|talk to|say) /;
const MOST_PRESSES = 4000;

/** A table with a character of each kit, each of its own player, and no GM. */
export async function partyOf(kits: readonly string[], seed = "test", table = new Table({ seed })) {
  for (const [at, kit] of kits.entries())
    await table.say(`@p${at} /character create name:${kit}${"abcdefgh"[at]} kit:${kit}`);
  return table;
}

/**
 * Plays an adventure through, by the buttons and lists of the messages that players get. Its fights are the
 * tactician's. It rests when hurt, searches every room, and leaves when there is nothing more to find.
 */
export class Explorer {
  readonly transcript: string[] = [];
  readonly rooms = new Map<string, Remembered>();
  wipes = 0;
  #controls: Message | undefined;
  #round: Message | undefined;
  #room = "";
  #gains = 0;
  #time = 1;
  #presses = 0;

  constructor(
    readonly table: Table,
    readonly habits: Habits = {},
  ) {}

  /** Begins with a line such as `/adventure start`. Returns how the tale ended. */
  async play(opening: string): Promise<"ended" | "left" | "wiped"> {
    await this.#heard(await this.table.say(`@${this.#speaker} ${opening}`));
    // What is done late in one time round may only show in the next.
    for (let idle = 0; !this.#over && idle < 2; this.#time++) {
      const known = this.rooms.size + this.#gains;
      while (!this.#over && (await this.#step()));
      if (!this.habits.curious) break;
      idle = this.rooms.size + this.#gains === known ? idle + 1 : 0;
    }
    if (this.#beaten) return "wiped";
    if (this.#over) return "ended";
    const hasWayOut = ({ ways }: Remembered) => [...ways.values()].some(({ out }) => out);
    while (!this.#over) {
      if (hasWayOut(this.#here)) await this.#leave();
      else if (!(await this.#towards(hasWayOut))) throw new Error(`There is no way out.\n${this.#lately}`);
    }
    return this.#beaten ? "wiped" : "left";
  }

  get #lately() {
    return this.transcript.slice(-12).join("\n");
  }

  get #beaten() {
    return this.wipes > 0 && !this.habits.stubborn;
  }

  get #over() {
    return this.#beaten || this.table.state.expedition.current?.over === true;
  }

  get #party() {
    return present(this.table.state).filter(isCharacter);
  }

  get #speaker() {
    return this.#party.find(isStanding)?.owner ?? "p0";
  }

  get #buttons() {
    return this.#controls ? buttonsOf(this.#controls).flat() : [];
  }

  /** What its buttons and its list offer to do. */
  get #offers() {
    const pressed = this.#buttons.flatMap(
      ({ command, options }) => (command === "do" && options?.text) || [],
    );
    return [...new Set([...(this.#controls?.picker?.choices.map(({ value }) => value) ?? []), ...pressed])];
  }

  get #here() {
    const room = this.rooms.get(this.#room) as Remembered;
    for (const { command, options, label } of this.#buttons) {
      if (command === "party rest") room.restful = true;
      if (command === "go" && !room.ways.has(options.direction))
        room.ways.set(options.direction, { out: label.endsWith("Leave") });
    }
    return room;
  }

  /** The least share of hp that any of the living has. */
  get #health() {
    const living = this.#party.filter(({ status }) => status !== "dead");
    return Math.min(...living.map((who) => who.parts[0].hp / statsOf(who, this.table.state.settings).maxHp));
  }

  /** Does the next thing. Returns false if nothing is left to do this time round. */
  async #step() {
    const here = this.#here;
    const fresh = this.#offers.find(
      (offer) => WORTH_DOING.test(offer) && !here.done.has(offer) && offer !== "take all",
    );
    if (fresh) return this.#try(here, fresh);
    if (!here.done.has("search") && this.#offers.includes("search")) return this.#try(here, "search");
    if (here.round < this.#time) return this.#fiddle(here);
    if (here.restful && !here.done.has("rest")) {
      here.done.add("rest");
      return this.#press(this.#button("party rest"));
    }
    if (!here.restful && this.#health < 0.6 && (await this.#retire())) return true;
    const untried = ({ ways }: Remembered) =>
      [...ways].find(
        ([, { to, out, triedWith }]) => !to && !out && triedWith !== this.#gains + this.#time,
      )?.[0];
    const way = untried(here);
    if (way) return this.#go(way);
    return this.#towards((room) => untried(room) !== undefined || room.round < this.#time);
  }

  async #try(here: Remembered, offer: string) {
    const room = this.#room;
    here.done.add(offer);
    const { ok } = await this.#do(offer);
    if (ok && /^(take|force) /.test(offer)) this.#gains++;
    while (
      ok &&
      offer.startsWith("force") &&
      this.#room === room &&
      this.#offers.includes(offer) &&
      !this.#over
    )
      if (!(await this.#do(offer)).ok) break;
    return true;
  }

  /** Uses what can be used. A puzzle may want an order, so later times round try several. */
  async #fiddle(here: Remembered) {
    const room = this.#room;
    const uses = this.#offers.filter((offer) => offer.startsWith("use "));
    const again = this.#offers.filter((offer) => /^(talk to|say|open) /.test(offer));
    const back = uses.toReversed();
    here.round = this.#time;
    for (const offer of this.#time === 1 ? uses : [...again, ...uses, ...uses, ...back, ...back])
      if (this.#room === room && !this.#over && this.#offers.includes(offer)) await this.#do(offer);
    return true;
  }

  /** Walks to a place of rest, unless it has been there since its last fight: some ills no rest mends. */
  async #retire() {
    const unused = ({ restful, done }: Remembered) => restful && !done.has("rest");
    if (!(await this.#towards(unused))) return false;
    while (!this.#over && !this.#here.restful && (await this.#towards(unused)));
    if (!this.#over && this.#here.restful) await this.#press(this.#button("party rest"));
    for (const { done } of this.rooms.values()) done.add("rest");
    return true;
  }

  /** One move along the shortest known way to another room that is wanted. */
  async #towards(wanted: (room: Remembered) => boolean) {
    const firstWays = new Map([[this.#room, ""]]);
    for (const [id, first] of firstWays) {
      const room = id === this.#room ? this.#here : this.rooms.get(id);
      if (first && room && wanted(room)) return this.#go(first);
      for (const [way, { to }] of room?.ways ?? [])
        if (to && !firstWays.has(to)) firstWays.set(to, first || way);
    }
    return false;
  }

  async #go(direction: string) {
    const [from, way] = [this.#room, this.#here.ways.get(direction)];
    const button = this.#buttons.find(({ options }) => options?.direction === direction);
    const answer = button && (await this.table.press(this.#speaker, button));
    const to = answer?.data?.room?.id;
    Object.assign(way, to && to !== from ? { to } : { to: undefined, triedWith: this.#gains + this.#time });
    if (answer) await this.#heard(answer);
    return true;
  }

  async #leave() {
    const leave = this.#buttons.find(({ label }) => label.endsWith("Leave"));
    const asked = await this.#press(leave);
    await this.#press(buttonsOf(asked.private).flat()[0]);
  }

  #button(command: string) {
    return this.#buttons.find((button) => button.command === command);
  }

  async #do(text: string) {
    const button = this.#buttons.find(({ options }) => options?.text === text);
    return this.#heard(await this.table.press(this.#speaker, button ?? this.#controls.picker, text));
  }

  async #press(button: Button | undefined) {
    if (!button) throw new Error(`A button is missing.\n${this.#lately}`);
    return this.#heard(await this.table.press(this.#speaker, button));
  }

  #note(answer: Answer) {
    if (++this.#presses > MOST_PRESSES)
      throw new Error(`The party is going round in circles.\n${this.#lately}`);
    this.transcript.push(answer.text);
    const commands = answer.public
      ? buttonsOf(answer.public)
          .flat()
          .map(({ command }) => command)
      : [];
    if (commands.includes("attack")) this.#round = answer.public;
    else if (commands.includes("do") || commands.includes("adventure end")) this.#controls = answer.public;
    // The title of the room's card would do as well, but several rooms may have one name.
    this.#room = this.table.state.expedition.current?.room ?? "";
    if (!this.rooms.has(this.#room))
      this.rooms.set(this.#room, { ways: new Map(), done: new Set(), restful: false, round: 0 });
    if (answer.events?.some(({ type }) => type === "wiped")) this.wipes++;
    return answer;
  }

  /** Takes in an answer, and sees through any fight that it began. */
  async #heard(answer: Answer) {
    this.#note(answer);
    while (isRunning(this.table.state.encounters.table)) {
      for (const { done } of this.rooms.values()) done.delete("rest");
      await this.#fightRound();
    }
    if (this.habits.stubborn && !this.#over) await this.#replaceDead();
    return answer;
  }

  async #replaceDead() {
    for (const { owner, sheet, status } of this.#party) {
      if (status !== "dead" || this.#party.some((who) => who.owner === owner && who.status !== "dead"))
        continue;
      const join = { label: "Join", command: "party join", options: { kit: sheet.kit } };
      this.#note(await this.table.press(owner, join));
    }
  }

  async #fightRound() {
    const { session, state: committed } = this.table;
    const state = stage(committed, committed.encounters.table);
    const library = new Library(state.library, session.host.shipped);
    const field = fieldOf(state, state.encounters.table);
    const play = { state, library, field, dice: throwawayDice("unused"), emit: () => {} };
    const plans = planRound(play);
    if (plans.length === 0)
      this.#note(await this.table.press(this.#speaker, this.#roundButton("encounter go")));
    for (const [who, action] of plans) {
      const now = this.table.state.encounters.table;
      if (!isRunning(now) || now.round !== field.encounter.round) return;
      if (this.habits.buttons) await this.#pressAttack(who.owner);
      else {
        for (const choice of [action, plainAttack(play, who), { kind: "pass" } as const])
          if ((await this.#declare(play, who, choice)).ok) break;
      }
    }
  }

  #roundButton(command: string) {
    return buttonsOf(this.#round)
      .flat()
      .find((button) => button.command === command);
  }

  async #pressAttack(owner: string) {
    const pressing = async (command: string) =>
      this.#note(await this.table.press(owner, this.#roundButton(command)));
    const answer = await pressing("attack");
    const choice =
      answer.private &&
      buttonsOf(answer.private)
        .flat()
        .find(({ options }) => options?.target);
    if (choice) this.#note(await this.table.press(owner, choice));
    else if (!answer.ok) await pressing("defend");
  }

  async #declare(play: Play, who: Character, action: Action) {
    const spell =
      action.kind === "ability" &&
      powersOf(play, who).some((power) => power.name === action.name && isSpell(power));
    const [command, given] = commandFor(action, spell, this.table.state.combatants[action.target]?.name);
    const options = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    return this.#note(await this.table.send(this.table.request(command, options, who.owner)));
  }
}

function commandFor(
  action: Action,
  spell: boolean,
  target?: string,
): [string, Record<string, string | undefined>] {
  switch (action.kind) {
    case "attack":
      return ["attack", { target, weapon: action.weapon }];
    case "ability":
      return spell ? ["cast", { spell: action.name, target }] : ["use", { ability: action.name, target }];
    case "guard":
    case "swap":
      return [action.kind, { who: target }];
    case "gear":
      return ["gear stow", { item: action.item }];
    default:
      return [action.kind, { target }];
  }
}
