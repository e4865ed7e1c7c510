import { shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { bullet, lines } from "../../frame/markup.js";
import { counted, figure } from "../limits.js";

const LISTED = 40;

export function refuseWhole(what: string, faults: readonly string[]): never {
  return refuse(
    lines(
      `${what} has ${counted(faults.length, "fault")}, so nothing was changed:`,
      faults.slice(0, LISTED).map((fault) => bullet(shorten(tidy(fault), 300))),
      faults.length > LISTED && bullet(`and ${figure(faults.length - LISTED)} more`),
    ),
  );
}
