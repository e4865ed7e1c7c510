import { expect, vi } from "vitest";
import { readLine } from "../../commands/frame/line.js";
import { lines, plainText } from "../../commands/frame/markup.js";
import { perform } from "../../commands/run/perform.js";
import { newCampaign } from "../../engine/campaign/campaign.js";
import { DiceCup } from "../../engine/campaign/dice-cup.js";
import { entrySchema } from "../../engine/campaign/entries.js";
import { Library } from "../../engine/campaign/library.js";
import { Refusal } from "../../engine/core/refusal.js";
import { type Script, ScriptedDice } from "./scripted-dice.js";
import { Table } from "./table.js";
import { trace } from "./trace.js";

const table = new Table();
const { host } = table.session;
const NO_LOG = { rows: () => [], row: () => undefined };
const HEADINGS = ["round", "ruling", "gm"];

/** A campaign that is played by real commands with scripted dice, and keeps no log. Intents start hidden. */
export class Fight {
  state = newCampaign();
  /** Of the last command: its events as the GM knows them, and its reply. */
  events = [];
  text = "";
  data;

  constructor(settings?: string) {
    this.define({ kind: "kit", name: "bare" });
    this.do("/campaign settings intents:hidden");
    if (settings) this.do(`/campaign settings ${settings}`);
  }

  get library() {
    return new Library(this.state.library, host.shipped);
  }

  define(...entries: object[]) {
    this.library.define(entries.map((entry) => entrySchema.parse(entry)));
    return this;
  }

  /**
   * A character played by a user of its name, with 18 hp, 10 mp, saves of 60 and 40, and skills of 15. With no kit
   * it has no armour or defence, and punches at offence 30 with a die of two sides.
   */
  hero(name: string, given: Record<string, string | number> = {}) {
    const all = { hardiness: 18, agility: 10, charisma: 10, kit: "bare", ...given };
    const options = Object.entries(all).map(([option, value]) => `${option}:${value}`);
    return this.and(`@${name} /character create name:${name} ${options.join(" ")}`);
  }

  /** An improvised monster of 100 hp, unless its figures say otherwise. */
  add(name: string, figures = "") {
    return this.and(
      `/encounter add name:${name} ${figures} ${/\b(hp|monster):/.test(figures) ? "" : "hp:100"}`,
    );
  }

  /** A monster that does nothing by itself. */
  dummy(name = "Dummy", figures = "") {
    return this.define({ kind: "monster", name, hp: 100, peaceful: true }).add(
      name,
      `monster:${name} ${figures}`,
    );
  }

  /** Gives library gear, and then readies or wears it. */
  gear(who: string, item: string, how?: "ready" | "wear", count = 1) {
    this.do(`/rule grant target:${who} item:${item} count:${count}`);
    return how ? this.and(`@${who} /gear ${how} item:${item}`) : this;
  }

  teach(who: string, ...abilities: string[]) {
    return this.and(...abilities.map((ability) => `/rule grant target:${who} ability:${ability}`));
  }

  /** Puts an effect on somebody, defining it first if it is more than a name. */
  afflict(who: string, effect: string | { name: string }, options = "") {
    if (typeof effect !== "string") this.define({ kind: "effect", ...effect });
    return this.and(`/effect apply effect:${effect.name ?? effect} target:${who} ${options}`);
  }

  and(...texts: string[]) {
    for (const text of texts) this.do(text);
    return this;
  }

  /** Plays a line, and answers its trace. With `seeded`, the campaign rolls its own dice. */
  do(text: string, script: Script | "seeded" = {}): string[] {
    const { command, options, speaker, channel } = readLine(text, host.commands);
    const dice = script === "seeded" ? undefined : new ScriptedDice(script);
    const cups = dice
      ? ["at", "fresh"].map((cup) => vi.spyOn(DiceCup.prototype, cup).mockReturnValue(dice))
      : [];
    try {
      const stored = { state: this.state, secret: "fight", log: NO_LOG, blob: () => new Uint8Array() };
      const { state, row, answer } = perform(
        command,
        table.request(command.name, options, speaker, channel),
        stored,
        host,
      );
      dice?.checkUsedUp();
      this.state = state;
      this.events = row?.events ?? [];
      this.text = plainText(lines(answer.public?.text, answer.private?.text));
      this.data = answer.data;
      return this.events.filter(({ type }) => !HEADINGS.includes(type)).map(trace);
    } finally {
      for (const cup of cups) cup.mockRestore();
    }
  }

  /** What a line would come to, without keeping it. */
  imagine(text: string, script: Script = {}) {
    const { state } = this;
    const traced = this.do(text, script);
    this.state = state;
    return traced;
  }

  /** The GM plays the round. */
  round(script: Script | "seeded" = {}) {
    return this.do("/encounter resolve", script);
  }

  /** Why a line is refused. */
  refusal(text: string): string {
    const before = JSON.stringify(this.state);
    try {
      this.do(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(JSON.stringify(this.state)).toBe(before);
      return error.message;
    }
    throw new Error(`${text}\nwas not refused: ${this.text}`);
  }

  /** The blows of the last command. */
  get blows() {
    return this.events.filter(({ type }) => type === "blow");
  }

  /** The data of /status, as the GM gets it. */
  status(name: string) {
    const { events, text, data } = this;
    const status = this.and(`/status who:${name}`).data;
    Object.assign(this, { events, text, data });
    return status;
  }

  who(name: string) {
    return Object.values(this.state.combatants).find((who) => who.name === name);
  }

  effects(name: string): string[] {
    return this.status(name).effects.map((effect) => effect.name);
  }

  /** A group's parts: "3 sleep hp 6". */
  parts(name: string): string[] {
    return this.who(name).parts.map(({ count, effects, hp }) =>
      [count, ...effects.map(({ effect }) => effect.name), "hp", hp].join(" "),
    );
  }

  /** What a character carries, or what lies in the pile: "Sword right", "Arrow×30". */
  items(name?: string): string[] {
    return (name ? this.who(name).sheet.items : this.state.party.pile)
      .map(
        ({ gear, count, place }) =>
          `${gear.name}${count > 1 ? `×${count}` : ""}${place === "packed" ? "" : ` ${place}`}`,
      )
      .sort();
  }
}
