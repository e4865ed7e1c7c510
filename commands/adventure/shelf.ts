import { LRUCache } from "lru-cache";
import type { Adventure } from "../../engine/adventure/adventure.js";
import type { AdventureRecord } from "../../engine/adventure/expedition.js";
import type { AdventureIndex } from "../../engine/adventure/tale.js";
import { indexOf } from "../../engine/adventure/tale.js";
import { byName, fold, shorten, tidy } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { MEGABYTE } from "../formats/limits.js";
import type { Call, Look } from "../frame/call.js";
import type { OptionKind } from "../frame/option.js";
import { named } from "../options/named.js";

/** As JSON. A larger one would keep other tables waiting while it was opened. */
const BYTES_LIMIT = 8 * MEGABYTE;
const KEPT_LIMIT = 200;
const FOLDER = "data/adventures";

/** A blob never changes, so an adventure is parsed once, however many moves are made in it. */
const opened = new LRUCache<string, AdventureIndex>({ maxSize: 4 * BYTES_LIMIT });

export function openAdventure(
  { campaign }: Pick<Look, "campaign">,
  { blob }: AdventureRecord,
): AdventureIndex {
  const known = opened.get(blob);
  if (known) return known;
  const bytes = campaign.blob(blob);
  const index = indexOf(JSON.parse(new TextDecoder().decode(bytes)));
  opened.set(blob, index, { size: bytes.length });
  return index;
}

export function recordOf(call: Call, adventure: Adventure): AdventureRecord {
  const bytes = new TextEncoder().encode(JSON.stringify(adventure));
  if (bytes.length > BYTES_LIMIT)
    refuse(`An adventure holds at most ${BYTES_LIMIT / MEGABYTE} MB of text. Split it in two.`);
  return {
    name: adventure.name,
    text: adventure.text && shorten(tidy(adventure.text), 300),
    blob: call.stash(bytes),
  };
}

/** Keeps an adventure under its name, in the place of any namesake. One that is being played goes on as it began. */
export function keepAdventure(call: Call, adventure: Adventure): AdventureRecord {
  const { adventures } = call.state;
  const key = fold(adventure.name);
  if (!adventures[key] && Object.keys(adventures).length >= KEPT_LIMIT)
    refuse(`A campaign keeps at most ${KEPT_LIMIT} adventures. Make room with /adventure remove.`);
  adventures[key] = recordOf(call, adventure);
  return adventures[key];
}

/** One of the campaign's own, or one that comes with the referee. */
export type ListedAdventure = AdventureRecord | { name: string; text: string; file: string };

/** The shipped ones first, in the order in which they are best played. */
export function listedAdventures({ state, host }: Look): ListedAdventure[] {
  const shipped: Extract<ListedAdventure, { file: string }>[] = JSON.parse(
    host.bundle.text(`${FOLDER}/index.json`),
  );
  return [
    ...shipped.filter(({ name }) => !state.adventures[fold(name)]),
    ...Object.values(state.adventures).sort(byName),
  ];
}

export const adventureOption: OptionKind<ListedAdventure> = named(
  "adventure",
  listedAdventures,
  ({ text }) => text,
);

export async function loadListed(look: Look, listed: ListedAdventure): Promise<Adventure> {
  if ("blob" in listed) return openAdventure(look, listed).adventure;
  const { state, host } = look;
  const bytes = host.bundle.bytes(`${FOLDER}/${listed.file}`);
  const { adventure } = await host.jobs.run("read-adventure", {
    bytes,
    shelf: state.library,
    shipped: host.shipped,
  });
  return adventure;
}
