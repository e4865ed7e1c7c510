import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { plainText } from "../../../../commands/frame/markup.js";
import { Table } from "../../../support/table.js";

/** Red's convoy stands in the west. Of Blue it can see the Sentries, and not the Lurkers. */
export const ambush = () => parse(readFileSync("test/fixtures/examples/ambush.yaml", "utf8"));

export async function tableWith(scenario = ambush(), options: ConstructorParameters<typeof Table>[0] = {}) {
  const table = new Table(options);
  table.files.set("ambush.json", JSON.stringify(scenario));
  await table.say("/scenario import file:ambush.json");
  return table;
}

/** The battle has begun: @ann commands Red, and @bob Blue. */
export async function drill(scenario = ambush(), options: ConstructorParameters<typeof Table>[0] = {}) {
  const table = await tableWith(scenario, options);
  await table.say("/battle start Ambush", "@ann /battle join Red", "@bob /battle join Blue");
  return table;
}

type Answer = Awaited<ReturnType<Table["send"]>>;

/** What an answer puts in a user's private thread. */
export function threadOf({ posts }: Answer, user: string) {
  return plainText(
    posts.flatMap(({ thread, message }) => (thread?.members.includes(user) ? message.text : [])).join("\n"),
  );
}

export async function unitOf(table: Table, name: string) {
  return (await table.say(`/unit show unit:${name} as:GM`)).data;
}

export const secondsOf = async (table: Table) => (await table.say("/battle status")).data.seconds;
