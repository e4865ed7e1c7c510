import { refuse } from "../../../../engine/core/refusal.js";
import { seatName, UMPIRE } from "../../../../engine/view/battle-staff.js";
import { MEGABYTE } from "../../../formats/limits.js";
import { fileName } from "../../../formats/text.js";
import { command } from "../../../frame/command.js";
import { bold, lines, small } from "../../../frame/markup.js";
import type { Button } from "../../../frame/message.js";
import { type OptionKind, optional } from "../../../frame/option.js";
import { windowAround, ZOOM_LIMIT } from "../../../map/scene.js";
import { flag, integer } from "../../../options/basic.js";
import { secondsIn } from "../../../options/duration.js";
import { dotted } from "../../../wording/phrases.js";
import { JOINED, STARTED } from "../../access/examples.js";
import { battleHere } from "../../access/find-battle.js";
import { packedOf, turnsOf } from "../../access/load-battle.js";
import { as, oneOf, place } from "../../access/options.js";
import { mapsOf } from "../../access/places.js";
import { eyesOf, pictureFrom, viewpointOf } from "../../access/viewpoint.js";
import { clock } from "../../wording/things.js";
import { focusOf } from "../map.js";

/** Where a front end states no limit, a replay is still one that Discord would take. */
const USUAL_LIMIT = 10 * MEGABYTE;
const MOST_BUTTONS = 5;

/** A time on the battle's clock, as it is shown or as a duration. */
const moment: OptionKind<number> = {
  type: "text",
  read(text) {
    const seconds = text === "0" ? 0 : secondsIn(text);
    return seconds >= 0
      ? seconds
      : refuse("must be a time on the battle's clock, such as 4:30, 1:05:00 or 20m");
  },
};

export const replay = command({
  name: "battle replay",
  summary: "Watch the battle as an animation: as your force knew it, or the whole truth once it is over",
  who: "anybody",
  options: {
    as,
    from: optional(moment, "Begin at this time on the battle's clock, such as 4:30"),
    to: optional(moment, "Stop at this time"),
    at: optional(place, "The place to zoom in on; all the action, unless stated"),
    zoom: optional(integer(1, ZOOM_LIMIT), "1 is the whole map"),
    map: optional(
      oneOf((_, viewpoint) => mapsOf(viewpoint)),
      "Which, if the battle has several",
    ),
    public: optional(flag, "Show the channel, once the battle is over"),
  },
  examples: [STARTED, JOINED, "/battle advance time:10s", "@player /battle replay"],
  async prepare(look, { as, from = 0, at, zoom, ...given }) {
    const [record, viewpoint] = [battleHere(look), viewpointOf(look)];
    const { battle } = viewpoint;
    const to = Math.min(given.to ?? Infinity, battle.second);
    if (record.turn === 0) refuse("No turn has been fought yet, so there is nothing to replay.");
    if (from >= battle.second)
      refuse(`The battle's clock stands at ${clock(battle.second)}. Begin before that.`);
    if (from >= to) refuse(`A replay that begins at ${clock(from)} must stop later than that.`);
    if (given.public && !record.over && battle.rules.mode === "controlled")
      refuse(
        "A replay would give away a force's secrets, so the channel can see one only when the battle is over.",
      );

    const onlooker = record.over && !as ? UMPIRE : viewpoint.onlooker;
    const { map, centre } = focusOf(viewpoint, pictureFrom({ ...viewpoint, onlooker }), {
      at,
      map: given.map,
    });
    const { progress, fileLimit: limit = USUAL_LIMIT } = look.request;
    const window = at || zoom ? windowAround(map, centre, zoom ?? 3) : undefined;
    const bytes = await look.host.jobs.run(
      "draw-replay",
      {
        ...packedOf(look, record),
        onlooker,
        turns: turnsOf(look, record),
        span: [from, to],
        map: map.id,
        window,
        limit,
      },
      (share) => progress?.(`Drawing the replay: ${Math.floor(share * 100)}%`),
    );

    const whose =
      onlooker.force === undefined ? "the whole field" : `as ${seatName(battle, onlooker)} knew it`;
    const title = dotted(record.name, whose, `${clock(from)} to ${clock(to)}`);
    const { public: _, ...options } = look.request.options;
    // Another force may not know the unit or the contact that was named.
    if (at)
      Object.assign(options, { at: `px ${Math.round(centre.x)},${Math.round(centre.y)}`, map: map.name });
    const button = (label: string, change: Record<string, string>): Button => ({
      label,
      command: "battle replay",
      options: { ...options, ...change },
    });
    const eyes = eyesOf(look, viewpoint).filter((one) => one.onlooker.force !== onlooker.force);
    const own: Record<string, string> = {
      as: onlooker.force === undefined ? "GM" : seatName(battle, onlooker),
    };
    const rows = [
      eyes.map(({ name, onlooker }) =>
        button(onlooker === UMPIRE ? "Whole field" : `As ${name}`, { as: name }),
      ),
      at
        ? []
        : mapsOf(viewpoint).flatMap(({ name, id }) => (id === map.id ? [] : button(name, { map: name }))),
      [
        ...(zoom === 1 ? [] : [button("Whole map", { zoom: "1" })]),
        ...(record.over && !given.public ? [button("Show the table", { ...own, public: "true" })] : []),
      ],
    ];
    const key = `Lines are the ways that units came, and crosses where they fell. A starburst is combat; pale is fleeing${onlooker.force === undefined ? "" : " or out of sight"}.`;
    const message = {
      text: lines(bold(title), small(key)),
      files: [{ name: fileName(`${record.name} replay`, "gif"), alt: `An animated map: ${title}.`, bytes }],
      buttons: rows.filter((row) => row.length > 0).map((row) => row.slice(0, MOST_BUTTONS)),
    };
    return { message, data: { from, to, map: map.name } };
  },
  run: (_call, given, { message, data }) =>
    given.public ? { public: message, data } : { private: message, data },
});
