// Tactics that fall back from an enemy who comes too near, and otherwise pick on the weakest.
// args: keep: how near is too near, in metres

/** @type {import("./referee").TacticsHook} */
export const tactics = ({ unit, args: { keep = 60 } }) => {
  const enemies = unit.force.enemiesNear(unit, unit.zone).filter(({ seen }) => seen);
  const [nearest] = enemies;
  if (!nearest) return "built-in";
  const gap = unit.distanceTo(nearest);
  if (gap >= keep) {
    unit.engage(enemies.reduce((weakest, other) => (other.strength < weakest.strength ? other : weakest)));
    return;
  }
  const stretch = keep / (gap || 1);
  unit.target = nearest;
  unit.headFor(
    { x: unit.x + (unit.x - nearest.x) * stretch, y: unit.y + (unit.y - nearest.y) * stretch },
    200,
  );
};
