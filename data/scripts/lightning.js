// An attack that leaps on from its target to the nearest units, weaker each time.
// args: dice: the d6 rolled for the first blow; leaps; reach: of a leap, in metres

/** @type {import("./referee").AttackHook} */
export const attack = ({ battle, unit, target, args: { dice = 8, leaps = 2, reach = 60 } }) => {
  if (!target) return "built-in";
  const struck = [unit];
  for (let leap = 0; target && leap <= leaps; leap++) {
    target.hurt(battle.roll(6, dice) / 2 ** leap);
    struck.push(target);
    target = battle.unitsNear(target, reach).find((other) => !struck.includes(other));
  }
};
