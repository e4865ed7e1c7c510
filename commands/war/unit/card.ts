import type { Table } from "../../../engine/core/json.js";
import { capital } from "../../../engine/core/names.js";
import { countWords, lengthWords } from "../../../engine/map/measures.js";
import type { SeenBattle, SeenUnit } from "../../../engine/view/battle.js";
import { dossierOf, friendName, targetName } from "../../../engine/view/battle-staff.js";
import { bold, bullet, heading, lines, quote, small } from "../../frame/markup.js";
import { some } from "../../library/account.js";
import { counted, dotted, figure } from "../../wording/phrases.js";
import { spotWords } from "../access/places.js";
import type { Viewpoint } from "../access/viewpoint.js";
import { doingWords, facingWords, forceWords, isAutomatic, ranksWords } from "../wording/things.js";

export function cardOf(viewpoint: Viewpoint, picture: SeenBattle, unit: SeenUnit): string {
  const { battle, measures } = viewpoint;
  const [known, { id, uses, endurance, attacks }] = [dossierOf(battle, unit), unit];
  const far = (metres: number): string => lengthWords(metres, measures);
  const named = (title: string, names: readonly string[]): string | false =>
    names.length > 0 && bullet(`${title} ${some(names, 12)}`);
  const those = (fits: (other: SeenUnit) => boolean): string[] =>
    picture.units.filter(fits).map(({ name }) => name);
  const states = dotted(
    unit.ranks && `in ${ranksWords(unit.ranks)}, ${far(unit.front ?? 0)} by ${far(unit.depth ?? 0)}`,
    unit.grade !== "trained" && unit.grade,
    unit.shaken && "shaken",
    unit.prepared && "prepared",
    unit.surprised && "surprised",
    unit.shieldsUp && "shields up",
    unit.holdFire && "holding fire",
    unit.onWall && "on a wall",
    isAutomatic(unit) && "moved by the computer",
  );
  const jumps = dotted(
    uses.teleports > 0 && `teleports ${uses.teleports}`,
    uses.transfers > 0 && `crossings ${uses.transfers}`,
    uses.shifts > 0 && `plane shifts ${uses.shifts}`,
  );
  const figures = dotted(
    (["movement", "defence", "tactics"] as const).flatMap((kind) =>
      known[kind] ? `${kind} ${known[kind]}` : [],
    ),
    `offence value ${countWords(known.offence)}`,
    `defence value ${countWords(known.defenceValue)}`,
    `damage points ${known.damagePoints}`,
    `height ${far(unit.height)}`,
    `zone ${far(unit.zone)}`,
    (["intelligence", "secrecy", "hide"] as const).flatMap((key) =>
      known[key] > 0 ? `${key} ${known[key]}` : [],
    ),
    known.supplyType > 0 && `supply type ${known.supplyType}`,
  );
  return lines(
    heading(unit.name),
    small(
      dotted(
        forceWords(picture, unit.force),
        unit.template,
        unit.superior !== undefined && `under ${friendName(battle, unit.superior)}`,
      ),
    ),
    unit.note && quote(unit.note),
    `${bold(`${figure(unit.number)} of ${figure(unit.manning)}`)} at ${spotWords(viewpoint, unit)}, facing ${facingWords(unit.facing)}: ${doingWords(viewpoint, picture, unit)}`,
    states !== "" && bullet(capital(states)),
    unit.destinations.length > 1 &&
      bullet(`Route ${unit.destinations.map((spot) => spotWords(viewpoint, spot)).join(" → ")}`),
    attacks.map(({ name, reach, ammunition, full, magic, current }) =>
      bullet(
        dotted(
          current && attacks.length > 1 ? bold(name) : name,
          `to ${far(reach)}`,
          ammunition !== undefined && `ammunition ${countWords(ammunition)}/${full}`,
          !!magic && `${magic} magic`,
        ),
      ),
    ),
    bullet(
      dotted(
        `Speed ${unit.speed}%`,
        endurance && `endurance ${endurance.now}/${endurance.most}`,
        known.morale !== undefined && `morale ${known.morale}`,
        !!unit.shock && known.morale !== undefined && `shock ${unit.shock}`,
        jumps,
      ),
    ),
    named(
      `Commands${known.formation === "none" ? "" : `, in ${known.formation},`}`,
      those(({ superior }) => superior === id),
    ),
    named(
      "Supports",
      those((other) => unit.supports.includes(other.id)),
    ),
    named(
      "Carries",
      those(({ carrier }) => carrier === id),
    ),
    named("With it:", unit.characters),
    named(
      "Effects:",
      known.effects.map(({ name, rounds }) =>
        rounds === undefined ? name : `${name} (${counted(rounds, "round")})`,
      ),
    ),
    small(figures),
  );
}

/** For programs. Ids are left out: they count every force's units, and would tell how many the enemy has. */
export function dataOf({ battle }: Viewpoint, picture: SeenBattle, unit: SeenUnit): Table<unknown> {
  const { id: _, commander: __, second: ___, force, superior, carrier, supports, ...plain } = unit;
  return {
    ...plain,
    force: forceWords(picture, force),
    automatic: isAutomatic(unit),
    superior: friendName(battle, superior),
    carrier: friendName(battle, carrier),
    supports: supports.map((id) => friendName(battle, id)),
    target: targetName(battle, picture, unit),
    effects: dossierOf(battle, unit).effects,
  };
}
