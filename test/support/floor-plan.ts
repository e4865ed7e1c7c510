import { columnName } from "../../engine/map/cells.js";
import { Table } from "./table.js";

const SQUARE = 1.524;
const PAINTS = { "#": "Wall", "~": "Water", "%": "Rocks", ",": "Mud", T: "Trench" };
const cell = (column: number, row: number) => `${columnName(column)}${row + 1}`;

export const FIGHTER = "hardiness:20 agility:16 charisma:10 kit:fighter";

/**
 * A table with a map that is drawn in letters, five feet to each: `#` wall, `~` water, `%` rocks, `,` mud, `T` trench
 * and `+` a shut door. Any other letter marks a cell, which `at` names.
 */
export async function floorPlan(drawing: string, options = {}) {
  const rows = drawing.trim().split(/\s+/);
  const [table, at, doors, strokes] = [new Table(options), {} as Record<string, string>, [], []];
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, index: x } of row.matchAll(/([#~%,T])\1*|[^.]/g)) {
      const [from, to] = [
        [x, y],
        [x + run.length, y + 1],
      ].map((corner) => corner.map((count) => count * SQUARE));
      if (run[0] in PAINTS) strokes.push({ shape: "rectangle", from, to, paint: PAINTS[run[0]] });
      else if (run !== "+") at[run] = cell(x, y);
      else
        doors.push(row[x - 1] === "#" ? [cell(x - 1, y), cell(x + 1, y)] : [cell(x, y - 1), cell(x, y + 1)]);
    }
  }
  const size = { width: rows[0].length * 10, height: rows.length * 10, scale: SQUARE / 10, cell: SQUARE };
  table.files.set(
    "plan.json",
    JSON.stringify({ name: "Plan", ...size, measure: "foot", defaultTerrain: "Paving", strokes }),
  );
  await table.say("/map import file:plan.json", ...doors.map((ends) => `/map door ends:${ends.join("; ")}`));
  const named = (name: string) => Object.values(table.state.combatants).find((who) => who.name === name);
  /** The cell in which somebody stands. */
  const where = (name: string) => {
    const { x, y } = table.state.positions[named(name).id].place;
    return cell(Math.floor(x / SQUARE), Math.floor(y / SQUARE));
  };
  return { table, at, where, named };
}
