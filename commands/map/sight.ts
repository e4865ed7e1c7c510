import { listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { ALTITUDE_LIMIT } from "../../engine/map/entries.js";
import { countWords, heightWords, inHeights, lengthWords, shareWords } from "../../engine/map/measures.js";
import { bare } from "../../engine/map/places.js";
import { isOnPicture, wayBetween } from "../../engine/map/projection/chart.js";
import type { SightEnd, SightLine } from "../../engine/map/sight/profile.js";
import { PERSON, SIGHT_LIMIT } from "../../engine/map/sight/sight.js";
import { isExplored } from "../../engine/view/fog.js";
import { fileName } from "../formats/text.js";
import { command } from "../frame/command.js";
import { bold, lines, plainText, small } from "../frame/markup.js";
import type { Attachment } from "../frame/message.js";
import { optional } from "../frame/option.js";
import { some } from "../library/account.js";
import { flag } from "../options/basic.js";
import { ENDS, type Stop, stopAt, wayWords } from "./distance.js";
import type { SideView } from "./jobs.js";
import { length, lengthOf, mapMeant, whichMap } from "./options.js";
import { pictureOf, sceneOf } from "./picture.js";
import { framing } from "./scene.js";
import { BLANK } from "./show.js";
import { asTable, knownSurvey, loadCharts, ownFigure, type VisibleMap, visibleMapOf } from "./visible-map.js";

/** Along a line, in search of ground that the party has not seen. */
const SAMPLES = 400;

const EYES = {
  height: optional(length, "How tall the observer is (1.8 m)"),
  "target-height": optional(length, "How tall the target is (1.8 m)"),
  limit: optional(length, "The farthest sight (2 km)"),
};

export function heightOf(
  given: string | undefined,
  { measures }: VisibleMap,
  option: string,
): number | undefined {
  return given === undefined ? undefined : lengthOf(given, inHeights(measures), option, 0, ALTITUDE_LIMIT);
}

function partyAt(stop: Stop, height: number | undefined): SightEnd & { name: string } {
  return { ...bare(stop), name: stop.name, height: height ?? stop.landmark?.marker?.height ?? PERSON };
}

function limitOf(given: string | undefined, visible: VisibleMap): number {
  if (visible.map.projection.kind !== "tactical") {
    refuse(
      `Sight is worked out on tactical maps, and ${visible.map.name} is ${visible.chart.round ? "of the globe" : "scripted"}. Cut one out with /map reproject, or use /map profile.`,
    );
  }
  return given === undefined ? SIGHT_LIMIT : lengthOf(given, visible.measures, "limit", 0.001, 1e9);
}

function sideView(view: SideView, alt: string): Attachment {
  return { name: fileName(`${view.title} profile`, "png"), alt, job: { name: "draw-profile", input: view } };
}

function verdict({ chance, bar }: SightLine, from: string, to: string, limit: string): string {
  if (chance === 1) return `${from} has a ${bold("clear view")} of ${to}.`;
  if (chance > 0) return `${from} sees ${to} with a chance of ${bold(shareWords(chance))}.`;
  const why = {
    plane: "they are not on the same plane",
    limit: `sight reaches only ${limit}`,
    ground: "the ground is in the way",
    density: "what stands between them is too dense",
  };
  return `${from} ${bold("cannot see")} ${to}: ${why[bar ?? "ground"]}.`;
}

export const sight = command({
  name: "map sight",
  summary: "Whether one place can be seen from another, in side view",
  who: "anybody",
  options: { ...ENDS, ...EYES, map: whichMap },
  examples: [
    BLANK,
    "/map paint at:D1 F9 terrain:woods",
    "@player /map sight from:A4 to:J4",
    "/map sight from:A4 to:J4 height:30m",
  ],
  async prepare(look, options) {
    const visible = visibleMapOf(look, options.map, await loadCharts());
    const [limit, survey] = [limitOf(options.limit, visible), knownSurvey(look, visible)];
    const from = partyAt(stopAt(options.from, visible), heightOf(options.height, visible, "height"));
    const to = partyAt(
      stopAt(options.to, visible),
      heightOf(options["target-height"], visible, "target-height"),
    );
    const [seen] = await look.host.jobs.run("check-sight", { survey, from, to: [to], limit });
    return { visible, survey, from, to, limit, seen: seen as SightLine };
  },
  run(_, __, { visible, survey, from, to, limit, seen }) {
    const { map, chart, measures } = visible;
    const said = verdict(seen, from.name, to.name, lengthWords(limit, measures));
    const heights = [from, to].map(({ height }) => heightWords(height, measures));
    const figures = `${wayWords(from, to, visible)} · heights ${listed(heights)} · the target's cover ${countWords(seen.cover)}`;
    const guess =
      wayBetween(chart, from, to, SAMPLES).some((point) => !isExplored(visible.fog, point)) &&
      small("Ground that the party has not seen is taken to be open.");
    const picture = sideView(
      { survey, measures, title: map.name, ends: [from, to], limit },
      `Side view. ${plainText(said)}`,
    );
    return {
      private: { text: lines(said, small(figures), guess), files: [picture] },
      data: { chance: seen.chance, cover: seen.cover, metres: chart.distance(from, to), blocked: seen.bar },
    };
  },
});

export const profile = command({
  name: "map profile",
  summary: "The ground between two places, from the side",
  who: "anybody",
  options: { ...ENDS, "true-scale": optional(flag, "Do not stretch the heights"), map: whichMap },
  examples: [BLANK, "/map paint at:J8 radius:60 rise:20", "/map profile from:A8 to:T8"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { map, measures } = visible;
    const [from, to] = [partyAt(stopAt(options.from, visible), 0), partyAt(stopAt(options.to, visible), 0)];
    if (visible.chart.distance(from, to) === 0) refuse("Those are the same place. A profile needs two.");
    const text = `From ${from.name} to ${to.name}, ${wayWords(from, to, visible)}.`;
    const view: SideView = {
      survey: knownSurvey(call, visible),
      measures,
      title: map.name,
      ends: [from, to],
      trueScale: options["true-scale"],
    };
    return { private: { text, files: [sideView(view, `Side view of the ground. ${text}`)] } };
  },
});

export const lookout = command({
  name: "map lookout",
  summary: "All that can be seen from a place",
  who: "anybody",
  options: {
    from: ENDS.from,
    ...EYES,
    public: optional(flag, "Show the channel, without secrets"),
    map: whichMap,
  },
  examples: [BLANK, "/map paint at:J8 radius:40 rise:10", "@player /map lookout from:C4"],
  async prepare(speaker, options) {
    const map = mapMeant(speaker, options.map);
    const look = options.public ? asTable(speaker, map) : speaker;
    const visible = visibleMapOf(look, map, await loadCharts());
    const own = ownFigure(speaker, visible.figures);
    const [limit, survey] = [limitOf(options.limit, visible), knownSurvey(look, visible)];
    const stop = stopAt(options.from, { ...visible, here: own?.place });
    if (!isOnPicture(map, visible.chart.toPixel(stop))) refuse(`${stop.name} is off the map.`);
    const [from, target] = [
      partyAt(stop, heightOf(options.height, visible, "height")),
      heightOf(options["target-height"], visible, "target-height"),
    ];
    const others = visible.landmarks.filter((mark) => mark !== stop.landmark);
    const to = others.map((mark) => partyAt({ ...mark.place, name: mark.name, landmark: mark }, target));
    const eyes = { x: from.x, y: from.y, eye: from.altitude + from.height, target: target ?? PERSON, limit };
    const [share, sightings] = await Promise.all([
      look.host.jobs.run("look-around", { survey, lookout: eyes }),
      look.host.jobs.run("check-sight", { survey, from, to, limit }),
    ]);
    const chances = to.map(({ name }, index) => ({ name, chance: sightings[index]?.chance ?? 0 }));
    return { look, visible, survey, stop, eyes, share, chances };
  },
  run(_, options, { look, visible, survey, stop, eyes, share, chances }) {
    const { map, chart, measures } = visible;
    const { limit } = eyes;
    const corners = [-limit, limit].map((reach) => chart.toPixel({ x: eyes.x + reach, y: eyes.y + reach }));
    const scene = sceneOf(look, visible, framing(map, corners));
    const tokens = stop.landmark
      ? scene.tokens
      : [
          { at: eyes, colour: "#ffffff", label: stop.name, icon: look.library.find("icon", "person") },
          ...scene.tokens,
        ];
    const seen = chances
      .filter(({ chance }) => chance > 0)
      .map(({ name, chance }) => (chance < 1 ? `${name} (${shareWords(chance)})` : name));
    const unseen = chances.filter(({ chance }) => chance === 0).map(({ name }) => name);
    const text = lines(
      `From ${bold(stop.name)}, ${bold(shareWords(share))} of ${map.name} is in sight.`,
      seen.length > 0 && `In sight: ${some(seen, 25)}.`,
      unseen.length > 0 && `Out of sight: ${some(unseen, 25)}.`,
      small(
        `Eyes ${heightWords(eyes.eye, measures)} up, looking for something ${heightWords(eyes.target, measures)} tall. The darker, the less chance.`,
      ),
    );
    const areas = [{ at: eyes, radius: limit, colour: "#ffffff", opacity: 0 }];
    const caption = [`Seen from ${stop.name}`, scene.caption].filter(Boolean).join(" · ");
    const message = {
      text,
      files: [pictureOf({ ...scene, survey, caption, tokens, areas, lookouts: [eyes] }, visible)],
    };
    return { [options.public ? "public" : "private"]: message, data: { share, markers: chances } };
  },
});
