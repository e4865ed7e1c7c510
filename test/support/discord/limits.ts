import { existsSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { ApiError, type Body, type Sent } from "./world.js";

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

export function checkMessage(body: Body, files: Sent[], { edit = false } = {}) {
  const { content = "", embeds = [], components = [], attachments = [], allowed_mentions, nonce } = body;
  if (!edit && content.trim() === "" && embeds.length + components.length + files.length === 0) {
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
  demand(components.length <= 5, "at most 5 rows");
  unique(
    components.flatMap((row) => row.components.map(({ custom_id }) => custom_id)),
    "custom ids",
  );
  for (const { components: row } of components) {
    demand(
      row.length >= 1 && row.length <= (row.every(({ type }) => type === 2) ? 5 : 1),
      "a row is overfull or empty",
    );
    for (const { type, custom_id, label, placeholder, options = [] } of row) {
      sized(custom_id, 1, 100, "a custom id");
      if (type === 2) sized(label, 1, 80, "a label");
      else demand(options.length >= 1 && options.length <= 25, "a list has 1 to 25 choices");
      sized(placeholder, 0, 150, "a placeholder");
      unique(
        options.map(({ value }) => value),
        "choices",
      );
      for (const option of options) {
        for (const text of [option.label, option.value]) sized(text, 1, 100, "a choice");
        sized(option.description, 0, 100, "a choice's description");
      }
    }
  }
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
