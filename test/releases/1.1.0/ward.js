// Nothing can hurt the unit for the battle's first minute.
export function defence({ battle }) {
  return battle.second < 60 ? 1000 : "built-in";
}
