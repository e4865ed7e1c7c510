import { refuse } from "../../../engine/core/refusal.js";
import { actorOf } from "../../../engine/encounter/abilities/hindrance.js";
import { obstacleToAttack, wield } from "../../../engine/encounter/attack/attack.js";
import { strike as strikeOnce } from "../../../engine/encounter/attack/strike.js";
import { plainSwing } from "../../../engine/encounter/attack/swing.js";
import { isUnseen } from "../../../engine/encounter/combatant.js";
import { begin } from "../../../engine/encounter/roster/muster.js";
import { reveal } from "../../../engine/encounter/roster/reveal.js";
import { command } from "../../frame/command.js";
import { required } from "../../frame/option.js";
import { standing } from "../../options/combatant.js";
import { checkDie, DIE, ROLL } from "../actions/attack.js";
import { playAround } from "../encounter/find-fight.js";
import { checkUpright, RULING, rule } from "./ruling.js";

export const strike = command({
  name: "rule strike",
  summary: "Resolve one blow at once, outside the order, between any two combatants",
  who: "gm",
  options: {
    attacker: required(standing, "Who strikes"),
    defender: required(standing, "At whom"),
    roll: ROLL,
    die: DIE,
    ...RULING,
  },
  examples: ["/rule strike attacker:Brenna defender:orc roll:70 die:4"],
  run(call, { attacker, defender, roll, die, reason }) {
    if (attacker === defender && attacker.started === 1)
      refuse(`${attacker.name} cannot be both attacker and defender.`);
    if (call.secret && isUnseen(attacker))
      refuse(`A blow reveals ${attacker.name}. To hurt in secret, use /rule damage.`);
    checkUpright(attacker);
    checkUpright(defender);
    checkDie(call, attacker, die);
    const play = playAround(call, defender.encounter === undefined ? attacker : defender);
    if (play.field?.encounter.round === 0) begin(play, play.field);
    rule(call, reason);
    if (!call.secret) reveal(play, defender);
    const stroke = { swing: plainSwing(play, attacker), slot: "ruled", roll, die };
    if (attacker.side !== "character") return void strikeOnce(play, actorOf(attacker), defender, stroke);
    const obstacle = obstacleToAttack(play, attacker, undefined, 0);
    return obstacle ? refuse(obstacle) : wield(play, actorOf(attacker), attacker, defender, stroke);
  },
});
