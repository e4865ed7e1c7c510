import { beforeAll, expect, test } from "vitest";
import { COMMANDS } from "../../commands/catalogue.js";
import { readLine } from "../../commands/frame/line.js";
import { perform, prepare } from "../../commands/run/perform.js";
import { Refusal } from "../../engine/core/refusal.js";
import { Table } from "../support/table.js";

const OPEN = [
  "@player /character create name:Brenna hardiness:16 agility:20 kit:fighter",
  "@friend /character create name:Mira kit:mage",
  "/library define kind:effect name:omen",
  "/adventure import file:keep.yaml",
  "/adventure start name:Keep",
  "/map create Meadow",
  "/marker add name:Mill at:C3",
  "/encounter add monster:orc count:3",
  "/map deploy party:D7 foes:G7",
  "/battle start scenario:river-crossing",
  "@player /battle join force:Red",
] as const;

/** One secret of every sort, each with “lich” in its name. */
const SECRET = [
  "/library define kind:effect name:Lich curse text:The mayor is the lich",
  "/library define kind:monster name:Lich king hp:40",
  "/library define kind:gear name:Lich blade type:edged",
  "/library define kind:ability name:Lich touch",
  "/encounter add monster:orc name:Lich hidden:true",
  "/encounter add monster:Lich king draft:Lich lair",
  "@gm #crypt /encounter add monster:orc name:Lich guard hidden:true",
  "/effect apply effect:Lich curse target:Brenna secret:true",
  "/effect apply effect:Lich curse target:Orc secret:true",
  "/effect area effect:Lich curse secret:true",
  "/marker move marker:Lich to:H8",
  "/map create Lich tomb hidden:true",
  "/marker add name:Lich door at:B2 map:Meadow seen-by:gm",
  "/marker add name:Lich throne at:B2 map:Lich tomb",
  "/chain add name:Lich road through:A1 B2 map:Meadow seen-by:gm",
  "/item add name:Lich gem",
  "/scenario create name:Lich war from:siege",
  "/rule note text:The lich waits secret:true",
] as const;

const KEEP = `
name: Keep
rooms:
  - { id: hall, name: Hall, exits: { north: beyond }, things: [] }
  - { id: beyond, name: Kitchen }
`;
const HIDDEN_IN_THE_KEEP = "note: The lich waits, things: [{ name: phylactery, hidden: true }]";

const [plain, haunted] = [new Table(), new Table()];

beforeAll(async () => {
  plain.files.set("keep.yaml", KEEP);
  haunted.files.set(
    "keep.yaml",
    KEEP.replace("things: []", HIDDEN_IN_THE_KEEP).replace("Kitchen", "Lich crypt"),
  );
  for (const table of [plain, haunted]) await table.say(...OPEN);
  await haunted.say(...SECRET);
});

/** What the player is answered. Nothing is committed, so every probe meets the same campaign. */
async function answerAt(table: Table, command, options, pressed?) {
  const { host, store } = table.session;
  const [{ id }] = host.campaignsOf(table.server);
  const stored = {
    ...table.session.campaign(id),
    log: store.log.of(id),
    blob: (hash) => store.blob(id, hash),
    blobs: () => store.blobs.sizes(id),
  };
  const request = { ...table.request(command.name, options, "player"), pressed };
  try {
    return perform(command, request, stored, host, await prepare(command, request, stored, host)).answer;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

const typed = COMMANDS.filter(({ who }) => who !== "referee");

test.each(typed)("/$name suggests nothing hidden to a player", ({ name, options }) => {
  const suggested = (table: Table) =>
    Object.keys(options).flatMap((option) =>
      ["", "lich"].map((text) => table.suggest(name, option, text, "player")),
    );
  expect(suggested(haunted)).toEqual(suggested(plain));
});

// A command that chooses its own campaign is about no campaign's secrets.
test.each(typed.filter(({ campaign }) => !campaign))(
  "/$name tells a player nothing hidden",
  async (command) => {
    const examples = command.examples
      .map((line) => readLine(line, COMMANDS))
      .filter((line) => line.command === command);
    const base = examples.at(-1).options;
    const texts = Object.keys(command.options).filter(
      (option) => command.options[option].kind.type === "text",
    );
    const probes = texts.flatMap((option) =>
      ["lich", "Lich curse"].map((text) => ({ ...base, [option]: text })),
    );
    for (const options of [{}, base, ...probes])
      expect(await answerAt(haunted, command, options), JSON.stringify(options)).toEqual(
        await answerAt(plain, command, options),
      );
  },
);

test.each(typed.filter(({ campaign }) => !campaign))(
  "no button or form of /$name tells a player anything hidden",
  async (command) => {
    for (const pressed of [{}, ...Object.keys(command.options).map((option) => ({ ask: [option] }))])
      expect(await answerAt(haunted, command, {}, pressed)).toEqual(
        await answerAt(plain, command, {}, pressed),
      );
  },
);

test("the GM is shown what the probes look for", async () => {
  expect(haunted.suggest("unit effect", "effect", "lich")[0].label).toContain("The mayor is the lich");
  expect(haunted.suggest("status", "who", "lich").map(({ value }) => value)).toContain("Lich");
});
