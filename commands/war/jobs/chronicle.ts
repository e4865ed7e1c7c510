import { unpackTurn } from "../../../engine/battle/storage/history.js";
import { pictureOf } from "../../../engine/view/battle.js";
import { seeBattleEvents } from "../../../engine/view/battle-report.js";
import { encode } from "../../formats/text.js";
import { plainText } from "../../frame/markup.js";
import { unpack } from "../access/load-battle.js";
import { concerns, tellerFor } from "../wording/events.js";
import type { Chronicle } from "./jobs.js";

/** A battle's whole history as plain text. */
export function writeHistory({ onlooker, seats, turns, unit, ...packed }: Chronicle): Uint8Array {
  const loaded = unpack(packed);
  const { battle } = loaded;
  const tell = tellerFor(loaded, pictureOf(battle, onlooker, seats));
  const parts = turns.map((blob, at) => {
    const events = seeBattleEvents(battle, unpackTurn(blob).events, onlooker).filter(concerns(unit));
    return [`Turn ${at + 1}`, ...events.map((event) => plainText(tell(event)))].join("\n");
  });
  return encode(`${[battle.rules.name, ...parts].join("\n\n")}\n`);
}
