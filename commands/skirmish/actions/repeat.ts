import { refuse } from "../../../engine/core/refusal.js";
import { steadily } from "../../../engine/effects/bearer.js";
import { canReceive } from "../../../engine/encounter/abilities/ability-targets.js";
import { powerNamed } from "../../../engine/encounter/abilities/powers.js";
import { obstacleToCover } from "../../../engine/encounter/attack/cover.js";
import { canBeTargeted } from "../../../engine/encounter/play.js";
import { command } from "../../frame/command.js";
import { playOf } from "../encounter/find-fight.js";
import { checkPower } from "./abilities.js";
import { AS } from "./actor.js";
import { checkAttack } from "./attack.js";
import { declare, SAY } from "./declare.js";

export const repeat = command({
  name: "repeat",
  summary: "Declare your last action again; with none, an attack",
  who: "anybody",
  writes: true,
  options: { say: SAY, as: AS },
  examples: ["@player /repeat"],
  run: (call, declaring) =>
    declare(call, declaring, (who, field) => {
      const last = field.encounter.last[who.id] ?? { kind: "attack" };
      if (last.kind === "guard") {
        const friend = field.party.concat(field.foes).find(({ id }) => id === last.target);
        const obstacle = friend ? obstacleToCover(who, friend) : "The one who was guarded is gone.";
        if (obstacle) refuse(obstacle);
      }
      if (last.kind !== "attack" && last.kind !== "ability") return last;
      // A target that has fallen since is left to the referee.
      const aimed = [...field.party, ...field.foes].find(({ id }) => id === last.target);
      const was = steadily(who.parts[0], "disable-target") ? undefined : aimed;
      if (last.kind === "attack") {
        const target = was && canBeTargeted(was) ? was : undefined;
        checkAttack(call, who, field, last, target);
        return { ...last, target: target?.id };
      }
      const power =
        powerNamed(call, who, last.name, last.item === true) ??
        refuse(`${who.name} no longer has ${last.name}.`);
      const target = was && canReceive(power.ability, was) ? was : undefined;
      checkPower(playOf(call, field), who, power, target);
      return { ...last, target: target?.id };
    }),
});
