import { Table } from "../../../support/table.js";

/**
 * Red's ten Bows stand 50 m west of Blue's hundred Dummies, who neither move nor strike back. The built-in
 * bow shoots every ten seconds and cannot miss.
 */
export const range = () => ({
  name: "Range",
  maps: [{ name: "Butts", width: 100, height: 100, scale: 10 }],
  modules: [
    { kind: "movement", name: "Feet", speed: 2 },
    { kind: "tactics", name: "Drilled" },
    { kind: "defence", name: "Straw" },
    {
      kind: "direct-weapon",
      name: "Yew",
      type: "arrow",
      gap: 10,
      ranges: [{ range: 200, chance: 1000, damage: 100 }],
    },
    { kind: "attack", name: "Volley", mode: "direct", weapon: "Yew" },
  ],
  forces: [
    { name: "Red", stance: "static" },
    { name: "Blue", stance: "static" },
  ],
  units: [
    {
      name: "Bows",
      force: "Red",
      manning: 10,
      movement: "Feet",
      tactics: "Drilled",
      attacks: ["Volley"],
      at: [400, 500],
    },
    { name: "Dummies", force: "Blue", manning: 100, damagePoints: 10, defence: "Straw", at: [450, 500] },
  ],
});

export async function onRange(scenario = range(), options: ConstructorParameters<typeof Table>[0] = {}) {
  const table = new Table(options);
  table.files.set("range.json", JSON.stringify(scenario));
  await table.say("/scenario import file:range.json", "/battle start Range");
  return table;
}

/** Installs lines as the script `mine`. */
export function install(table: Table, ...lines: string[]) {
  table.files.set("mine.js", lines.join("\n"));
  return table.say("/script install file:mine.js");
}

/** The Volley runs a script whose attack hook has this body, from line 2. */
export async function withAttack(body: string[], table?: Table) {
  table ??= await onRange();
  await install(table, "export function attack({ battle, unit, target, attack, args }) {", ...body, "}");
  await table.say("/script attach mine module:Volley");
  return table;
}
