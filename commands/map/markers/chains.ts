import { addChain, contentsOf } from "../../../engine/campaign/atlas.js";
import { TEXT_LIMIT } from "../../../engine/core/fields.js";
import { copy } from "../../../engine/core/json.js";
import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { type Chain, LIMITS, type Point } from "../../../engine/map/map.js";
import { lengthWords } from "../../../engine/map/measures.js";
import { placeTexts, placeWords, readPlace } from "../../../engine/map/places.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, lines, quote, small } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { optional, required, type ValuesOf } from "../../frame/option.js";
import { flag, newName, text } from "../../options/basic.js";
import { counted } from "../../wording/phrases.js";
import { withPicture } from "../create.js";
import {
  audience,
  audienceWords,
  COLOURS,
  chainName,
  colourWords,
  edited,
  lineColour,
  places,
  whichMap,
} from "../options.js";
import { BLANK } from "../show.js";
import { type Charts, loadCharts, relyOn, type VisibleMap, visibleMapOf } from "../visible-map.js";
import { checkRoom } from "./markers.js";

const FENCE = "/chain add name:Fence through:B2 H2 H6";
const THROUGH = "Its places: B2 H2 H6, or 20,30; Mill; C4";

const TRAITS = {
  closed: optional(flag, "Join the last place to the first, as an outline"),
  colour: optional(lineColour, "A colour's name, #rrggbb, or inverted"),
  "seen-by": optional(audience, "everybody, gm, or forces and characters by name"),
  note: optional(text(TEXT_LIMIT), "A note, or none"),
  map: whichMap,
};

const which = required(chainName, "The chain");

function pointsIn(given: string, visible: VisibleMap): Point[] {
  return placeTexts(given)
    .map((text) => readPlace(text, visible))
    .map(({ x, y }) => ({ x, y }));
}

function metresOf({ places, closed }: Pick<Chain, "places" | "closed">, { chart }: VisibleMap): number {
  return places.reduce(
    (sum, from, index) =>
      sum + chart.distance(from, places[index + 1] ?? (closed ? (places[0] as Point) : from)),
    0,
  );
}

function chainWords(chain: Pick<Chain, "name" | "places" | "closed">, visible: VisibleMap): string {
  const { name, places, closed } = chain;
  return `${bold(name)}: ${lengthWords(metresOf(chain, visible), visible.measures)} ${closed ? "round" : "long"}, through ${counted(places.length, "place")}`;
}

function finish(
  call: Call,
  chain: Chain,
  given: Partial<ValuesOf<typeof TRAITS>>,
  visible: VisibleMap,
  charts: Charts,
): Reply {
  chain.closed = given.closed ?? chain.closed;
  chain.colour = given.colour ?? chain.colour;
  chain.seenBy = given["seen-by"] ?? chain.seenBy;
  chain.note = edited(chain.note, given.note);
  if (chain.places.length < 2 || chain.places.length > LIMITS.links) {
    refuse(
      `A chain runs through 2 to ${LIMITS.links} places. Part them with semicolons, or cells with spaces.`,
    );
  }
  relyOn(call, { id: chain.map });
  const reply = withPicture(
    call,
    visible.map,
    charts,
    `${chainWords(chain, visible)}, seen by ${audienceWords(chain.seenBy)}.`,
  );
  return { ...reply, data: { name: chain.name, metres: metresOf(chain, visible) } };
}

function draftCalled({ state }: Call, name: string, { chains }: VisibleMap): Chain {
  return state.chains[findByName(name, chains, "chain").id] as Chain;
}

export const add = command({
  name: "chain add",
  summary: "Draw a named line or outline on a map",
  who: "gm",
  options: { name: required(newName, "Its name"), through: required(places, THROUGH), ...TRAITS },
  examples: [BLANK, FENCE, "/chain add name:Paddock through:K8; 150,80; 150,120 closed:true colour:inverted"],
  prepare: loadCharts,
  run(call, { name, through, ...given }, charts) {
    const visible = visibleMapOf(call, given.map, charts);
    checkRoom(contentsOf(call.campaign.state, visible.map).chains, name, "chain");
    const chain = {
      map: visible.map.id,
      name,
      places: pointsIn(through, visible),
      closed: false,
      colour: COLOURS.purple,
    };
    return finish(call, addChain(call.state, { ...chain, seenBy: "all" }), given, visible, charts);
  },
});

export const edit = command({
  name: "chain edit",
  summary: "Change a chain, or lengthen it",
  who: "gm",
  options: {
    chain: which,
    name: optional(newName, "A new name"),
    through: optional(places, THROUGH),
    onward: optional(places, "More places, for its end"),
    ...TRAITS,
  },
  examples: [BLANK, FENCE, "/chain edit chain:Fence onward:B6 closed:true"],
  prepare: loadCharts,
  run(call, { chain: called, name, through, onward, ...given }, charts) {
    const visible = visibleMapOf(call, given.map, charts);
    const chain = draftCalled(call, called, visible);
    const others = contentsOf(call.campaign.state, { id: chain.map }).chains.filter(
      ({ id }) => id !== chain.id,
    );
    if (name) checkRoom(others, name, "chain");
    chain.name = name ?? chain.name;
    chain.places = [
      ...(through ? pointsIn(through, visible) : chain.places),
      ...(onward ? pointsIn(onward, visible) : []),
    ];
    return finish(call, chain, given, visible, charts);
  },
});

export const copyChain = command({
  name: "chain copy",
  summary: "Copy a chain, in place or to start somewhere else",
  who: "gm",
  options: {
    chain: which,
    name: required(newName, "The copy's name"),
    at: optional(places, "Where its first place goes"),
    map: whichMap,
  },
  examples: [BLANK, FENCE, "/chain copy chain:Fence name:Ditch at:B8"],
  prepare: loadCharts,
  run(call, { name, at, ...options }, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { chart, map } = visible;
    checkRoom(contentsOf(call.campaign.state, map).chains, name, "chain");
    const model = copy(draftCalled(call, options.chain, visible));
    const [first, start] = [model.places[0] as Point, at && readPlace(at, visible)];
    const places = start
      ? model.places.map((point) =>
          chart.travel(start, chart.bearing(first, point), chart.distance(first, point)),
        )
      : model.places;
    return finish(call, addChain(call.state, { ...model, map: map.id, name, places }), {}, visible, charts);
  },
});

export const remove = command({
  name: "chain remove",
  summary: "Take a chain off a map",
  who: "gm",
  options: { chain: which, map: whichMap },
  examples: [BLANK, FENCE, "/chain remove Fence"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { id, name } = findByName(options.chain, visible.chains, "chain");
    delete call.state.chains[id];
    return { private: `Took ${bold(name)} off ${visible.map.name}.` };
  },
});

export const show = command({
  name: "chain show",
  summary: "A chain's length and places, or a list of a map's chains",
  who: "anybody",
  options: { chain: optional(chainName, "The chain; all of them if left out"), map: whichMap },
  examples: [BLANK, FENCE, "/chain show", "@player /chain show Fence"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { map, chains } = visible;
    if (!options.chain) {
      const rows = chains.map((chain) =>
        bullet(`${chainWords(chain, visible)}${chain.secret ? " · hidden" : ""}`),
      );
      return {
        private: lines(rows) || `${map.name} has no chains.`,
        data: { chains: chains.map(({ name }) => name) },
      };
    }
    const chain = findByName(options.chain, chains, "chain");
    const { name, note, places, closed, colour, seenBy } = chain;
    return {
      private: lines(
        `${chainWords(chain, visible)}.`,
        note && quote(note),
        places.map((point) => placeWords(point, visible)).join(" → "),
        small(`${colourWords(colour)}${seenBy ? ` · seen by ${audienceWords(seenBy)}` : ""}`),
      ),
      data: { name, places, closed, metres: metresOf(chain, visible) },
    };
  },
});
