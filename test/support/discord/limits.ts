import { existsSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { type Component, type Modal, TYPE, within } from "./components.js";
import { ApiError, type Body, FLAG, type Message, type Sent } from "./world.js";

export interface Definition {
  type?: number;
  name: string;
  description: string;
  options?: Definition[];
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  min_value?: number;
  max_value?: number;
  max_length?: number;
}

const OPENAPI = new URL("../../../../shared/samples/discord/openapi.json", import.meta.url);
const hasOpenApi = existsSync(OPENAPI);
let ajv: Ajv2020 | undefined;

function demand(holds: unknown, rule: string) {
  if (!holds) throw new ApiError(400, 50_035, `Invalid Form Body: ${rule}`);
}

function sized(text: string | undefined, least: number, most: number, what: string) {
  const { length } = text ?? "";
  demand(length >= least && length <= most, `${what} has ${length} characters`);
  demand(!/\p{Cs}/u.test(text ?? ""), `${what} has half a character`);
}

function unique(values: unknown[], what: string) {
  demand(new Set(values).size === values.length, `${what} must be unique`);
}

/** Checks a body against Discord's own description of a route, where that is at hand. */
export function checkSchema(method: string, route: string, body: unknown) {
  if (!hasOpenApi) return;
  ajv ??= new Ajv2020({
    strict: false,
    validateFormats: false,
    inlineRefs: false,
    code: { optimize: false },
  }).addSchema(JSON.parse(readFileSync(OPENAPI, "utf8")), "discord", undefined, false);
  const path = ["paths", route, method.toLowerCase(), "requestBody", "content", "application/json", "schema"];
  const validate = ajv.getSchema(
    `discord#/${path.map((key) => encodeURIComponent(key.replaceAll("/", "~1"))).join("/")}`,
  );
  if (!validate) throw new Error(`Discord takes no body at ${method} ${route}.`);
  if (!validate(body)) demand(false, ajv.errorsText(validate.errors));
}

/** `edited` is the message that it is written over. */
export function checkMessage(body: Body, files: Sent[], edited?: Message) {
  const content = body.content ?? "";
  const { embeds = [], components = [], attachments = [], allowed_mentions, nonce } = body;
  if (!edited && content.trim() === "" && embeds.length + components.length + files.length === 0) {
    throw new ApiError(400, 50_006, "Cannot send an empty message");
  }
  sized(content, 0, 2000, "the content");
  sized(nonce, 0, 25, "the nonce");
  demand(embeds.length <= 10, "at most 10 embeds");
  const texts = embeds.flatMap(({ title, description, fields = [] }) => {
    sized(description, title || fields.length > 0 ? 0 : 1, 4096, "a description");
    demand(fields.length <= 25, "at most 25 fields");
    for (const { value } of fields) sized(value, 1, 1024, "a field");
    return [title, description, ...fields.flatMap(({ name, value }) => [name, value])];
  });
  sized(texts.join(""), 0, 6000, "the sum of the embeds");
  demand(files.length <= 10, "at most 10 files");
  demand(attachments.length <= files.length, "an attachment has no file");
  for (const { description } of attachments) sized(description, 0, 1024, "an alt text");
  demand((allowed_mentions?.users ?? []).length <= 100, "at most 100 users mentioned");
  for (const user of allowed_mentions?.users ?? []) demand(/^\d+$/.test(user), "a mention is no id");
  if (edited?.isCard || (body.flags ?? 0) & FLAG.card) {
    const kept = body.attachments ? [] : (edited?.files ?? []);
    checkCard({ ...edited?.body, ...body }, [...kept, ...files]);
  } else {
    demand(components.length <= 5, "at most 5 rows");
    holds(components, [TYPE.row], "a plain message");
  }
  checkComponents(components);
}

const IN_CONTAINER = [TYPE.row, TYPE.text, TYPE.section, TYPE.gallery, TYPE.separator, TYPE.file];

function holds(parts: (Component | undefined)[], types: number[], what: string) {
  for (const part of parts)
    demand(part && types.includes(part.type), `${what} cannot hold type ${part?.type}`);
}

function counted(parts: unknown[], most: number, what: string) {
  demand(parts.length >= 1 && parts.length <= most, `${what} holds 1 to ${most}, not ${parts.length}`);
}

function checkCard({ content, embeds = [], components = [] }: Body, files: Sent[]) {
  demand(!content && embeds.length === 0, "Components V2 allow no content or embeds");
  holds(components, [...IN_CONTAINER, TYPE.container], "a message");
  const all = within(components);
  counted(all, 40, "a message of components");
  sized(all.map(({ content }) => content).join(""), 0, 4000, "the sum of the texts");
  const urls = all.flatMap(({ media, file, items = [] }) =>
    [media, file, ...items.map(({ media }) => media)].flatMap((one) => one?.url ?? []),
  );
  // Discord rewrites any other name.
  const attached = files.flatMap(({ name }) => (/^[\w.-]+$/.test(name) ? `attachment://${name}` : []));
  unique(attached, "the names of files");
  for (const url of urls) demand(attached.includes(url), `${url} is not attached`);
  for (const { name } of files) demand(urls.includes(`attachment://${name}`), `no component shows ${name}`);
}

function checkComponents(components: Component[]) {
  const all = within(components);
  unique(
    all.flatMap(({ custom_id }) => custom_id ?? []),
    "custom ids",
  );
  for (const part of all) {
    const { type, components: inner = [], options = [], min_values = 1, max_values = 1 } = part;
    if ([TYPE.button, TYPE.select, TYPE.input, TYPE.upload].includes(type))
      sized(part.custom_id, 1, 100, "a custom id");
    if (type === TYPE.row) {
      holds(inner, [TYPE.button, TYPE.select], "a row");
      counted(inner, inner.every(({ type }) => type === TYPE.button) ? 5 : 1, "a row");
    } else if (type === TYPE.container) {
      holds(inner, IN_CONTAINER, "a container");
      counted(inner, 40, "a container");
    } else if (type === TYPE.section) {
      holds(inner, [TYPE.text], "a section");
      counted(inner, 3, "a section");
      holds([part.accessory], [TYPE.button, TYPE.thumbnail], "a section's side");
    } else if (type === TYPE.label) {
      holds([part.component], [TYPE.input, TYPE.select, TYPE.upload], "a label");
      sized(part.label, 1, 45, "an input's label");
      sized(part.description, 0, 100, "an input's description");
    } else if (type === TYPE.select) {
      counted(options, 25, "a list");
      demand(
        min_values <= max_values && max_values <= options.length,
        "a list has too few choices for its picks",
      );
      sized(part.placeholder, 0, 150, "a placeholder");
      unique(
        options.map(({ value }) => value),
        "choices",
      );
      for (const option of options) {
        for (const text of [option.label, option.value]) sized(text, 1, 100, "a choice");
        sized(option.description, 0, 100, "a choice's description");
      }
    } else if (type === TYPE.input)
      sized(part.value, 0, Math.min(part.max_length ?? 4000, 4000), "an input's value");
    else if (type === TYPE.button) sized(part.label, 1, 80, "a label");
    else if (type === TYPE.text) sized(part.content?.trim(), 1, 4000, "a text");
    else if (type === TYPE.gallery) counted(part.items ?? [], 10, "a gallery");
  }
}

export function checkModal({ custom_id, title, components }: Modal) {
  sized(custom_id, 1, 100, "a custom id");
  sized(title, 1, 45, "a modal's title");
  counted(components, 5, "a modal");
  holds(components, [TYPE.label], "a modal");
  for (const { required = true, min_values } of within(components))
    demand(!required || min_values !== 0, "a required input cannot take 0 values");
  checkComponents(components);
}

export function checkDeferral({ flags = 0 }: Body) {
  demand((flags & ~FLAG.ephemeral) === 0, "a deferral may only be ephemeral");
}

export function checkChoices(choices: NonNullable<Definition["choices"]>) {
  demand(choices.length <= 25, "at most 25 choices");
  for (const { name, value } of choices)
    for (const text of [name, `${value}`]) sized(text, 1, 100, "a choice");
}

/** Answers how many characters count towards the command's 8,000. */
function checkDefinition(
  { name, description, options = [], choices = [], autocomplete }: Definition,
  own?: number,
): number {
  demand(/^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name), `“${name}” is not a valid name`);
  sized(description, 1, 100, `the description of ${name}`);
  demand(options.length <= 25, `${name} has more than 25 options`);
  unique(
    options.map((option) => option.name),
    `the options of ${name}`,
  );
  checkChoices(choices);
  demand(!(autocomplete && choices.length > 0), `${name} has both choices and autocomplete`);
  const branches = options.filter(({ type }) => type === 1 || type === 2);
  demand(
    branches.length === 0 || branches.length === options.length,
    `${name} mixes subcommands and options`,
  );
  demand(own !== 1 || branches.length === 0, `the subcommand ${name} has subcommands`);
  demand(
    own !== 2 || options.every(({ type }) => type === 1),
    `the group ${name} holds more than subcommands`,
  );
  const firstOptional = options.findIndex(({ required }) => !required);
  demand(
    firstOptional < 0 || !options.slice(firstOptional).some(({ required }) => required),
    `${name} has a required option after an optional one`,
  );
  const words = [name, description, ...choices.flatMap((choice) => [choice.name, choice.value])].join("");
  return options.reduce((sum, option) => sum + checkDefinition(option, option.type), words.length);
}

export function checkCommands(commands: Definition[]) {
  demand(commands.length <= 100, "at most 100 commands");
  unique(
    commands.map(({ name }) => name),
    "commands",
  );
  for (const command of commands) {
    const size = checkDefinition(command);
    demand(size <= 8000, `${command.name} has ${size} characters`);
  }
}
