// A strategy, with its merit, that sends a far stronger force round both flanks to meet behind the enemy.
// args: odds: how many times stronger it must be; berth: how wide it goes, in metres

/** @param {{ strength: number }[]} all */
const strengthOf = (all) => all.reduce((sum, { strength }) => sum + strength, 0);

/** @param {import("./referee").Point[]} all */
const middleOf = (all) => ({
  x: all.reduce((sum, { x }) => sum + x, 0) / all.length,
  y: all.reduce((sum, { y }) => sum + y, 0) / all.length,
});

/** @type {import("./referee").MeritHook} */
export const merit = ({ force: { units, enemies }, args: { odds = 2 } }) =>
  // Over 100 beats every built-in strategy.
  enemies.length > 0 && strengthOf(units) >= odds * strengthOf(enemies) ? 101 : 0;

/** @type {import("./referee").StrategyHook} */
export const strategy = ({ force: { units, enemies }, strategy: { behind }, args: { berth = 300 } }) => {
  if (enemies.length === 0 || units.length === 0) return "built-in";
  const [us, them] = [middleOf(units), middleOf(enemies)];
  const gap = Math.hypot(them.x - us.x, them.y - us.y) || 1;
  const ahead = { x: (them.x - us.x) / gap, y: (them.y - us.y) / gap };
  const rear = { x: them.x + ahead.x * behind, y: them.y + ahead.y * behind };
  for (const unit of units.filter(({ commanded, destinations }) => !commanded && destinations.length === 0)) {
    const right = (unit.y - us.y) * ahead.x - (unit.x - us.x) * ahead.y >= 0 ? berth : -berth;
    unit.destinations = [{ x: them.x - ahead.y * right, y: them.y + ahead.x * right }, rear];
  }
};
