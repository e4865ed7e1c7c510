import type { Member } from "../../support/discord/member.js";
import type { Channel } from "../../support/discord/world.js";

/** A foe that neither hits nor is hit: the fight lasts whatever the dice say. */
export const DUMMY = "/encounter add name:Dummy hp:10000 courage:100 offence:-100 natural:1000";

/** Gives each player a character named after them, and sets them all against the dummy. */
export async function spar(gm: Member, ...players: Member[]) {
  for (const player of players) await player.type(`/character create name:${player.user.name}`);
  await gm.type(DUMMY);
}

/** The numbers of the rounds that the channel has been told of, in the order of its messages. */
export function roundsIn({ open }: Channel) {
  return open.flatMap(({ text }) => /^Round (\d+)$/m.exec(text)?.[1] ?? []).map(Number);
}

export function upTo(last: number) {
  return Array.from({ length: last }, (_, at) => at + 1);
}
