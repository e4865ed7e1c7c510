// A change of map that takes its toll: entering one map costs members, and blunts the survivors' armour.
// args: map: its name; lost: a percentage of the members; rust: points of armour

/** @type {import("./referee").MapChangeHook} */
export const mapChange = ({ battle, unit, to, args: { map = to, lost = 10, rust = 5 } }) => {
  if (!to || to !== map) return;
  unit.number -= Math.floor((unit.number * lost) / 100);
  const { name, armour } = unit.defence;
  if (name.startsWith("Rusty ")) return;
  battle.define({ ...unit.defence, name: `Rusty ${name}`, armour: armour - rust });
  unit.defence = `Rusty ${name}`;
};
