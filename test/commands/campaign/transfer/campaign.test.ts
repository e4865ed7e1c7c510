import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checksumOf } from "../../../../commands/formats/campaign/archive.js";
import { damagedCopies, doctoredCopies } from "../../../support/damage.js";
import { attempt, OPENING, openLine } from "../../../support/random-play.js";
import { Table } from "../../../support/table.js";

const plain = (value) => JSON.parse(JSON.stringify(value));
const exported = async (table, line = "/campaign export") =>
  Buffer.from((await table.say(line)).private.files[0].bytes);
const historyOf = (table) => [...table.session.store.log.of(1).rows()].reverse();

function elsewhere(file) {
  const table = new Table();
  table.server = "elsewhere";
  table.files.set("f", file);
  return table;
}

/** A file as somebody who knows its checksum would edit it. */
function sealed(campaign) {
  const checksum = checksumOf(campaign);
  return JSON.stringify({ format: "ace-referee campaign", version: 1, checksum, campaign });
}

async function inRoundTwo(options = {}) {
  const table = new Table(options);
  await table.say(...OPENING, "/encounter resolve");
  return table;
}

test("export, then import, gives the same state and history, and undo goes on through it", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.oneof({ arbitrary: openLine, weight: 9 }, fc.constantFrom("/undo", "/redo")), {
      minLength: 10,
      maxLength: 30,
    }),
    async (lines) => {
      const here = new Table();
      await here.say(...OPENING);
      for (const line of lines) await attempt(here, line);
      const there = elsewhere(await exported(here));
      await there.say("/campaign import file:f");
      expect(plain(there.state)).toEqual(plain(here.state));
      expect(historyOf(there).slice(0, -1)).toEqual(historyOf(here));
      expect(plain(there.session.store.load(1).state)).toEqual(plain(here.state));
      for (const table of [here, there]) await table.say("/undo", "/undo");
      expect(plain(there.state)).toEqual(plain(here.state));
    },
  );
  await fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 8) });
});

test("the dice secret stays behind, and only the GM exports", async () => {
  const table = await inRoundTwo({ seed: undefined });
  const { secret } = table.session.campaign(1);
  const file = await exported(table);
  expect(secret).toHaveLength(64);
  expect(`${file}`).not.toContain(secret);
  expect(await table.refusal("@ann /campaign export")).toMatch(/Only the GM/);
});

test("maps come along, and without its history a campaign leaves its old pictures behind", async () => {
  const here = new Table();
  await here.say(
    "/map create name:Vale",
    "/map paint terrain:Woods shape:fill at:A1",
    "/map paint terrain:Water shape:fill at:A1",
  );
  const blobs = async (line) => Object.keys(JSON.parse(`${await exported(here, line)}`).campaign.blobs);
  expect((await blobs("/campaign export history:false")).length).toBeLessThan(
    (await blobs("/campaign export")).length,
  );
  for (const line of ["/campaign export", "/campaign export history:false"]) {
    const there = elsewhere(await exported(here, line));
    await there.say("/campaign import file:f");
    const [{ pixels }] = Object.values(there.state.maps);
    expect(there.session.store.blob(1, pixels)).toEqual(here.session.store.blob(1, pixels));
  }
});

describe("moving", () => {
  const [GM, ANN, HALL, CAVE] = ["1", "2", "3", "4"].map((digit) => digit.repeat(18));

  async function onDiscord() {
    const table = new Table();
    const asAnn = (command, options) => {
      const request = table.request(command, options, ANN, HALL);
      return table.send({ ...request, speaker: { ...request.speaker, name: "Ann B." } });
    };
    await table.say(
      `@${GM} #${HALL} /campaign settings deadline:1h`,
      `@${GM} #${HALL} /campaign gm role:555`,
    );
    await asAnn("character create", { name: "Brenna" });
    await table.say(`@${GM} #${HALL} /encounter add name:Post hp:900 count:50 offence:-100`);
    await asAnn("attack", {});
    return table;
  }

  test("to another server: the fight, its deadline and undo follow; players keep their characters", async () => {
    const there = elsewhere(await exported(await onDiscord(), `@${GM} #${HALL} /campaign export`));
    const heir = "9".repeat(18);
    const { trackers } = await there.say(`@${heir} #${CAVE} /campaign import file:f`);
    expect(trackers.map(({ channel }) => channel)).toEqual([CAVE]);
    expect(plain(there.state)).toMatchObject({
      gms: { users: [heir, GM] },
      clocks: { [CAVE]: { channel: CAVE } },
    });
    expect(JSON.stringify([there.state, historyOf(there)])).not.toContain(HALL);
    expect(there.state.gms.role).toBeUndefined();
    await there.say(`@${heir} #${CAVE} /undo`);
    expect(there.state.encounters[CAVE].round).toBe(1);
    expect((await there.say(`@${ANN} #${CAVE} /attack`)).events).toContainEqual(
      expect.objectContaining({ attacker: "Brenna" }),
    );
  });

  test("to the terminal, people go by their names; and back, strangers are named", async () => {
    const terminal = elsewhere(await exported(await onDiscord(), `@${GM} #${HALL} /campaign export`));
    await terminal.say("/campaign import file:f", "@annb /attack", "/undo", "/undo");
    expect(terminal.state.gms.users).toEqual(["gm"]);
    const back = elsewhere(await exported(terminal));
    expect((await back.say(`@${GM} #${CAVE} /campaign import file:f`)).text).toMatch(
      /Nobody here plays Brenna/,
    );
    await back.say(`@${GM} #${CAVE} /character give who:Brenna to:${ANN}`, `@${ANN} #${CAVE} /attack`);
  });

  test("a second fight is held, with no deadline, until it is brought to a channel", async () => {
    const here = new Table();
    await here.say(
      "/campaign settings deadline:1h",
      "@ann /character create name:Brenna",
      "/encounter add monster:orc",
    );
    await here.say(
      "@bo #side /character create name:Odo",
      "@gm #side /encounter add name:Post hp:900 count:50",
    );
    const there = elsewhere(await exported(here));
    expect((await there.say("@gm #hall /campaign import file:f")).text).toMatch(
      /1 fight of other channels is on hold/,
    );
    expect(Object.keys(there.state.clocks)).toEqual(["hall"]);
    const { events } = await there.say("@gm #yard /campaign bring fight:fight 2", "@bo #yard /attack");
    expect(events).toContainEqual(expect.objectContaining({ attacker: "Odo", defender: "Post" }));
  });

  test("over another campaign, it takes that one's GM, and one /undo gives the channel back", async () => {
    const there = elsewhere(await exported(await inRoundTwo()));
    await there.say("/campaign start name:Campaign", "@cy /character create name:Zed");
    expect(await there.refusal("@cy /campaign import file:f")).toMatch(/Only a GM/);
    const cast = async () => (await there.say("/character list")).data.characters.map(({ name }) => name);
    expect((await there.say("/campaign import file:f")).data.name).toBe("Campaign 2");
    expect(await cast()).toEqual(["Brenna", "Mira", "Odo"]);
    await there.say("/undo");
    expect(await cast()).toEqual(["Zed"]);
  });
});

describe("a file that cannot be trusted", async () => {
  const file = await exported(await inRoundTwo());
  const original = JSON.parse(`${file}`);
  const edited = (edit) => {
    const campaign = structuredClone(original.campaign);
    edit(campaign);
    return sealed(campaign);
  };

  test("packed, or saved again by an editor, it still imports", async () => {
    for (const copy of [
      gzipSync(file),
      JSON.stringify(original, (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
      ),
      `\ufeff${JSON.stringify(original, null, 2).replaceAll("\n", "\r\n")}`,
    ]) {
      expect((await elsewhere(copy).say("/campaign import file:f")).data.characters).toHaveLength(3);
    }
  });

  test.each(
    [
      [file.subarray(0, 5000), /cut short/],
      [gzipSync(file).subarray(0, 900), /cannot be unpacked/],
      [gzipSync(Buffer.alloc(129 * 2 ** 20), { level: 1 }), /128 MB when unpacked/],
      [`${file}`.replace("Brenna", "Bronna"), /checksum/],
      [JSON.stringify({ ...original, version: 2 }), /newer ace-referee/],
      ["name,hp\nImp,3", /not a campaign file/],
      [edited((campaign) => Object.assign(campaign, { stored: 99 })), /format 99/],
      [edited(({ state }) => Object.assign(state.gms, { users: null })), /gms, users/],
      [edited(({ state }) => Object.assign(state.combatants.c1, { parts: [] })), /combatants, c1: parts/],
      [edited(({ state }) => Object.assign(state.combatants.c1, { id: "c2" })), /another's key/],
      [
        edited(({ state }) => Object.assign(state.combatants.c1.sheet, { gold: 12345 })),
        /does not lead to what follows/,
      ],
      [
        edited(({ history }) => history.at(-1).changes.unshift({ path: ["combatants", "x"], before: 7 })),
        /before step \d+, combatants, x/,
      ],
      [
        edited(({ history }) => history.at(-1).changes.unshift({ path: ["party", "__proto__"], before: 7 })),
        /forbidden key/,
      ],
      [edited(({ history }) => history.at(-1).events.push({ type: "blow" })), /telling step/],
      [edited((campaign) => Object.assign(campaign, { blobs: { abc: "eJwDAAAAAAE=" } })), /hash/],
    ].map(([copy, why]) => ({ copy, why })),
  )("$why", async ({ copy, why }) => {
    const table = elsewhere(copy);
    expect(await table.refusal("/campaign import file:f")).toMatch(why);
    expect(table.session.host.campaignsOf(table.server)).toEqual([]);
  });

  test("whatever is changed, it is refused, or the campaign plays on without a fault", async () => {
    const bare = { ...original.campaign, history: [] };
    const copies = fc.oneof(
      damagedCopies(file),
      ...[original.campaign, bare, bare].map((campaign) =>
        doctoredCopies(campaign).map(({ data }) => sealed(data)),
      ),
    );
    const property = fc.asyncProperty(copies, async (copy) => {
      const table = elsewhere(copy);
      if (!(await table.try("/campaign import file:f")).ok) return;
      for (const line of [
        "/undo",
        "@bo /cast spell:bolt",
        "/encounter resolve",
        "/why",
        "/campaign log",
        "/encounter end",
        "/party rest",
      ])
        await attempt(table, line);
    });
    await fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true });
  });
});
