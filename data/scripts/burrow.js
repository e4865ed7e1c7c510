// A movement that tunnels straight to its goal, under the terrains that its module lists as underground.
// args: speed: a percentage of the unit's own, while it digs

/** @type {import("./referee").MovementHook} */
export const movement = ({ battle, unit, goal, stride, args: { speed = 50 } }) => {
  if (!goal) return "built-in";
  const share = Math.min(1, (stride * speed) / 100 / unit.distanceTo(goal));
  const next = { x: unit.x + (goal.x - unit.x) * share, y: unit.y + (goal.y - unit.y) * share };
  const soft = unit.movement?.underground;
  const terrain = battle.groundAt(next).terrain.toLowerCase();
  if (soft && !soft.some((name) => name.toLowerCase() === terrain)) return "built-in";
  unit.moveTo(next);
};
