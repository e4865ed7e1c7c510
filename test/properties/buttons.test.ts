// Players who press whatever they are shown, pick from every list and send every form.
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { buttonsOf } from "../../commands/frame/message.js";
import { hasGm } from "../../engine/campaign/gms.js";
import { Table } from "../support/table.js";

const STEPS = 250;

function offers(message, withGm) {
  const all = message ? [...buttonsOf(message).flat(), ...(message.picker ? [message.picker] : [])] : [];
  // The manual's pages would hold the walk for long, and the GM's screen or a battle makes a GM.
  const barred = withGm ? ["help"] : ["help", "gm", "battle start"];
  return all.filter(({ command }) => !barred.includes(command));
}

function filledIn({ inputs }, any, step) {
  const asked = inputs.filter(({ kind, required, value }) => kind !== "file" && required && !value);
  return Object.fromEntries(
    asked.map(({ option, choices }) => [option, choices ? any(choices).value : any(["3", `Wren ${step}`])]),
  );
}

test.each([
  ["with a GM", true],
  ["with no GM", false],
])("%s, no button, list or form leads to a fault, and /play always offers a way on", async (seed, withGm) => {
  const random = seedrandom(seed);
  const any = (list) => list[Math.floor(random() * list.length)];
  const table = new Table();
  if (withGm) await table.say("/gm");
  const opening = await table.say(
    "@ann /character create name:Brenna kit:fighter",
    "@bo /character create name:Mira kit:mage",
    `@${withGm ? "gm" : "ann"} /adventure start`,
  );
  const accepted = new Set();
  let [who, inChannel, inPrivate] = ["ann", offers(opening.public, withGm), []];

  for (let step = 0; step < STEPS; step++) {
    if (inPrivate.length === 0) {
      who = any(withGm ? ["ann", "bo", "gm"] : ["ann", "bo"]);
      if (who === "gm" || random() < 0.2) {
        inPrivate = offers((await table.say(who === "gm" ? "/gm" : `@${who} /play`)).private, withGm);
        expect(inPrivate).not.toEqual([]);
      }
    }
    const press = any(inPrivate.length > 0 ? inPrivate : inChannel);
    let answer = await table.press(who, press, press.choices && any(press.choices).value);
    if (answer.form) answer = await table.submit(who, answer.form, filledIn(answer.form, any, step));
    expect(answer.text).not.toMatch(/undefined|NaN|\[object/);
    if (answer.ok) accepted.add(press.command);
    if (offers(answer.public, withGm).length > 0) inChannel = offers(answer.public, withGm);
    inPrivate = answer.ok && random() < 0.7 ? offers(answer.private, withGm) : [];
  }

  expect(hasGm(table.state)).toBe(withGm);
  expect(accepted.size).toBeGreaterThan(6);
});
