import { moveGold } from "../encounter/gear/trade.js";
import { lookUp } from "../encounter/play.js";
import { dismiss } from "../encounter/roster/split-merge.js";
import { exit } from "../encounter/travel.js";
import type { Thing } from "./adventure.js";
import type { Tale } from "./tale.js";
import { charactersHere, deadOf, isFound, isShut, thingsCalled, thingsIn } from "./tale.js";

/** Carried things, with all that is in them. */
function haul(tale: Tale): Thing[] {
  const all = thingsCalled(tale, tale.trip.carried);
  for (const thing of all)
    if (!isShut(tale, thing)) all.push(...thingsIn(tale, thing).filter((one) => isFound(tale, one)));
  return all;
}

/** The party leaves: what a rest would end ends, treasure is sold, and the gold is shared. Abandoned, it sells nothing. */
export function comeHome(tale: Tale, words: string | undefined, { abandoned = false } = {}): void {
  const { state, trip, emit } = tale;
  const sharers = charactersHere(tale);
  const sold = (abandoned || sharers.length === 0 ? [] : haul(tale)).flatMap(({ name, value, gold, gear }) =>
    (value ?? gold) && !gear ? { name, value: value ?? gold ?? 0 } : [],
  );
  state.party.gold += sold.reduce((sum, { value }) => sum + value, 0);
  const share = sharers.length > 0 ? Math.floor(state.party.gold / sharers.length) : 0;
  for (const who of sharers) moveGold(tale, "pile", who, share);
  const fallen = deadOf(state)
    .filter(({ id }) => !trip.buried?.includes(id))
    .map(({ name }) => name);
  const { rooms, fights, secrets } = trip.tally;
  const alone = sharers.length === 1 ? sharers[0]?.name : undefined;
  emit({
    type: "homecoming",
    name: trip.name,
    text: words,
    rooms,
    fights,
    secrets,
    sold,
    share,
    alone,
    fallen,
  });
  for (const who of lookUp(state, trip.companions)) {
    if (who.status !== "dead") emit({ type: "handled", how: "part", thing: who.name });
    dismiss({ ...tale, emit: () => {} }, who);
  }
  Object.assign(trip, { over: true, fight: undefined, companions: [], area: [] });
  exit({ ...tale, emit: (event) => event.type !== "time" && emit(event) });
}
