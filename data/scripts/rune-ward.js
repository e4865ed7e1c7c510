// A defence that turns aside a unit's first few volleys, counting them in an item.
// args: charges: how many volleys

/** @type {import("./referee").DefenceHook} */
export const defence = ({ battle, unit, args: { charges = 3 } }) => {
  const ward = battle.item(`Ward of ${unit.name}`);
  ward.value ??= charges;
  if (ward.value <= 0) return "built-in";
  ward.value -= 1;
  if (ward.value === 0) console.log(`The ward of ${unit.name} is spent.`);
  return 1000;
};
