import type { Command } from "../../../commands/frame/command.js";
import { readLine, writeLine } from "../../../commands/frame/line.js";
import { type Component, TYPE } from "./components.js";
import type { Discord } from "./discord.js";
import type { Definition } from "./limits.js";
import { type Channel, Exchange, type Message, PERMISSION, snowflake } from "./world.js";

type Typed = Command & { definitions: Definition[] };
const typeable = new WeakMap<Definition[], Typed[]>();

/** The registered commands, in the shape that the terminal's reader of lines takes. */
function flattened(definitions: Definition[], words: string[] = []): Typed[] {
  return definitions.flatMap(({ name, options = [] }) => {
    if (options.some(({ type }) => type === 1 || type === 2)) return flattened(options, [...words, name]);
    const named = Object.fromEntries(options.map((option) => [option.name, {}]));
    return { name: [...words, name].join(" "), options: named, definitions: options } as Typed;
  });
}

function besideOf({ sections }: Message, words: string) {
  return sections.find(({ text, button }) => button && text.includes(words))?.accessory;
}

/** Somebody in a channel, who can do only what Discord's own app would let them. */
export class Member {
  /** What `file:` options can name. */
  readonly files = new Map<string, Uint8Array | string>();

  constructor(
    readonly discord: Discord,
    readonly user: { id: string; name: string; manages: boolean; roles: string[] },
    readonly channel: Channel,
  ) {}

  get id() {
    return this.user.id;
  }

  /** The same user, elsewhere. */
  in(channel: Channel) {
    return new Member(this.discord, this.user, channel);
  }

  /** All that they can read in the channel. */
  get sees() {
    return this.channel.messages.filter(({ onlyFor }) => !onlyFor || onlyFor === this.id);
  }

  /** Types a terminal-style line, and waits for the first response. */
  type(line: string) {
    return this.#answered(this.send(line));
  }

  /** Types a line without waiting. */
  send(line: string) {
    const { command, ...data } = this.#data(line);
    return Object.assign(this.#interact(2, data), { command });
  }

  /** The suggestions for the last option of a line. */
  async complete(line: string) {
    const { command: _, ...data } = this.#data(line, { typing: true });
    const { suggestions } = await this.#answered(this.#interact(4, data));
    return suggestions;
  }

  /** Types a line, but sends its last option as the label of the first suggestion, as apps do after a paste. */
  async paste(line: string) {
    const [first] = await this.complete(line);
    if (!first) throw new Error(`Nothing is suggested for ${line}.`);
    const { command, options } = this.#read(line);
    const last = `${Object.keys(options).at(-1)}`;
    return this.type(writeLine(command.name, { ...options, [last]: first.name }));
  }

  /** Presses a button: on the given message, or on the newest that has it. */
  press(label: string, on = this.sees.findLast(({ buttons }) => buttons.includes(label))) {
    const button = on?.controls.find((control) => control.label === label);
    if (!button) throw new Error(`${this.user.name} sees no button ${label}.`);
    return this.forge(`${button.custom_id}`, on);
  }

  /** Presses the button beside the section whose text holds these words. */
  pressBeside(words: string, on = this.sees.findLast((message) => besideOf(message, words))) {
    const button = on && besideOf(on, words);
    if (!button) throw new Error(`${this.user.name} sees no button beside ${words}.`);
    return this.forge(`${button.custom_id}`, on);
  }

  /** Presses a button of any id at all, as only an altered app could. */
  forge(custom_id: string, on = this.sees.at(-1)) {
    return this.#answered(this.#interact(3, { component_type: TYPE.button, custom_id }, on));
  }

  /** Picks the first choice whose label starts so; or several, from one list. */
  pick(
    wanted: string | string[],
    on = this.sees.findLast(({ choices }) =>
      choices.some((choice) => choice.startsWith(`${[wanted].flat()[0]}`)),
    ),
  ) {
    for (const { custom_id, options = [], max_values = 1 } of on?.controls ?? []) {
      const values = [wanted]
        .flat()
        .map((start) => options.find(({ label }) => label.startsWith(start))?.value);
      if (values.includes(undefined)) continue;
      if (values.length > max_values) throw new Error(`Discord lets ${max_values} be picked here.`);
      return this.#answered(this.#interact(3, { component_type: TYPE.select, custom_id, values }, on));
    }
    throw new Error(`${this.user.name} sees no choice ${wanted}.`);
  }

  /** The form that they have open: its title, and what each input holds, by its label. */
  get form() {
    const modal = this.channel.forms.get(this.id)?.modal;
    if (!modal) return undefined;
    const held = ({ label, component }: Component) => [
      label,
      component?.value ?? component?.options?.find((option) => option.default)?.label ?? "",
    ];
    return {
      title: modal.title,
      inputs: Object.fromEntries(modal.components.map(held)) as Record<string, string>,
    };
  }

  /**
   * Sends the open form. Inputs go by their label or their option, and the others keep what they hold. A choice
   * is the start of its label, and an upload one of `files`. `forgedId` takes the place of the form's own.
   */
  submit(entered: Record<string, string> = {}, forgedId?: string) {
    const { modal, pressed } = this.channel.forms.get(this.id) ?? {};
    if (!modal) throw new Error(`${this.user.name} has no form open.`);
    const [left, attachments] = [new Map(Object.entries(entered)), {}];
    const components = modal.components.map(({ type, label = "", component }) => {
      const name = left.has(label) ? label : `${component?.custom_id}`;
      const filled = this.#filled(component as Component, left.get(name), attachments);
      left.delete(name);
      return { type, component: filled };
    });
    if (left.size > 0) throw new Error(`${modal.title} has no input ${[...left.keys()]}.`);
    const data = { custom_id: forgedId ?? modal.custom_id, components, resolved: { attachments } };
    return this.#answered(this.#interact(5, data, pressed));
  }

  #filled(input: Component, given: string | undefined, attachments: Record<string, unknown>) {
    const { type, custom_id, required = true, options = [], max_length = 4000, style } = input;
    const check = (empty: boolean, holds: unknown) => {
      if ((empty && required) || !holds)
        throw new Error(`Discord will not send ${custom_id}:${given ?? ""}.`);
    };
    if (type === TYPE.input) {
      const value = given ?? input.value ?? "";
      check(value === "", value.length <= max_length && (style === 2 || !value.includes("\n")));
      return { type, custom_id, value };
    }
    const chosen = options.find((option) =>
      given === undefined
        ? option.default
        : given !== "" && (option.label.startsWith(given) || option.value === given),
    );
    const value = type === TYPE.upload && given ? this.#attach(given, attachments) : chosen?.value;
    check(!value, value || !given);
    return { type, custom_id, values: value ? [value] : [] };
  }

  #answered(exchange: Exchange) {
    let timer: NodeJS.Timeout;
    const silence = new Promise<never>((_, reject) => {
      const complaint = () =>
        new Error(`The application did not respond. ${this.discord.violations.join("\n")}`);
      timer = setTimeout(() => reject(complaint()), this.discord.firstResponseMs + 500);
    });
    return Promise.race([exchange.answered, silence]).finally(() => clearTimeout(timer));
  }

  #read(text: string) {
    const registered = this.discord.commands;
    if (!typeable.has(registered)) typeable.set(registered, flattened(registered));
    const line = readLine(text, typeable.get(registered) ?? []);
    if (!line) throw new Error(`No command in: ${text}`);
    return line;
  }

  #data(text: string, { typing = false } = {}) {
    const line = this.#read(text);
    const { name, definitions } = line.command as Typed;
    const missing = definitions.find((option) => option.required && !(option.name in line.options));
    if (missing && !typing) throw new Error(`Discord will not send /${name} without ${missing.name}.`);
    const attachments: Record<string, unknown> = {};
    let options: unknown[] = Object.entries(line.options).map(([name, given], at, all) => {
      const option = definitions.find((option) => option.name === name) as Definition;
      if (!typing || at < all.length - 1)
        return { name, type: option.type, value: this.#value(option, given, attachments) };
      if (!option.autocomplete) throw new Error(`${name} has no autocomplete.`);
      return { name, type: option.type, value: given, focused: true };
    });
    const [first, ...rest] = name.split(" ");
    for (const [depth, name] of rest.reverse().entries()) options = [{ name, type: depth + 1, options }];
    return {
      id: this.discord.application,
      type: 1,
      name: first,
      options,
      resolved: { attachments },
      command: name,
    };
  }

  #value(
    { name, type, choices, min_value = -Infinity, max_value = Infinity, max_length = 6000 }: Definition,
    given: string,
    attachments: Record<string, unknown>,
  ) {
    const valid = <T>(value: T, holds: unknown) => {
      if (!holds) throw new Error(`Discord will not send ${name}:${given}.`);
      return value;
    };
    const number = Number(given);
    if (type === 3)
      return valid(
        given,
        given.length <= max_length && (!choices || choices.some(({ value }) => value === given)),
      );
    if (type === 4)
      return valid(number, Number.isInteger(number) && number >= min_value && number <= max_value);
    if (type === 5) return valid(given === "true", given === "true" || given === "false");
    if (type !== 11) {
      const [id = given] =
        [...this.discord.names].find(([, name]) => name === given.replace(/^[@#]/, "")) ?? [];
      return valid(id, /^\d{17,19}$/.test(id));
    }
    return this.#attach(given, attachments);
  }

  #attach(given: string, attachments: Record<string, unknown>) {
    const file = this.files.get(given);
    if (file === undefined) throw new Error(`${this.user.name} has no file ${given}.`);
    const [id, bytes] = [snowflake(), Buffer.from(file)];
    this.discord.downloads.set(`/attachments/${id}`, bytes);
    attachments[id] = {
      id,
      filename: given,
      size: bytes.length,
      url: `${this.discord.origin}/attachments/${id}`,
    };
    return id;
  }

  #interact(type: number, data: unknown, pressed?: Message) {
    const { discord, channel, user } = this;
    if (pressed?.deleted || (pressed?.onlyFor ?? user.id) !== user.id)
      throw new Error(`${user.name} cannot see that message.`);
    const exchange = new Exchange(user.id, channel, type, pressed);
    channel.forms.delete(user.id);
    discord.exchanges.set(exchange.token, exchange);
    const interaction = {
      id: exchange.id,
      token: exchange.token,
      type,
      data,
      application_id: discord.application,
      guild_id: channel.server.id,
      channel,
      channel_id: channel.id,
      message: pressed,
      member: {
        user: { id: user.id, username: user.name },
        roles: user.roles,
        permissions: `${PERMISSION.view | (user.manages ? PERMISSION.manageServer : 0n)}`,
      },
      app_permissions: `${channel.granted}`,
      attachment_size_limit: channel.server.fileLimit,
      entitlements: [],
      authorizing_integration_owners: { 0: channel.server.id },
    };
    exchange.repeat = () => discord.gateway.dispatch(channel.server.id, "INTERACTION_CREATE", interaction);
    exchange.repeat();
    return exchange;
  }
}
