import { seesUnderArt } from "../../engine/view/maps.js";
import { TABLE } from "../../engine/view/viewer.js";
import { isGm } from "../frame/access.js";
import type { Look } from "../frame/call.js";
import type { Button, Message } from "../frame/message.js";
import { ANEW } from "./options.js";
import type { Gaze } from "./picture.js";
import { pictureOf, sceneOf, windowOf } from "./picture.js";
import { ZOOM_LIMIT } from "./scene.js";
import type { VisibleMap } from "./visible-map.js";

/** A button that shows a map. A look without a user is the whole table's, and so is what its buttons show. */
export function showButton({ viewer }: Look, visible: VisibleMap, label: string, gaze: Gaze = {}): Button {
  const { zoom = 1, style, grid } = gaze;
  const { left, top, width, height } = windowOf(visible, gaze);
  const percent = (pixel: number, of: number): number => Math.round((1000 * pixel) / of) / 10;
  const at = `${percent(left + width / 2, visible.map.width)}%,${percent(top + height / 2, visible.map.height)}%`;
  const options = {
    map: `#${visible.map.id}`,
    ...(zoom > 1 && { at }),
    zoom: `${Math.round(zoom)}`,
    ...(style && { style }),
    ...(grid !== undefined && { grid: grid ? "y" : "n" }),
    ...(viewer.user === undefined && { public: "y" }),
  };
  return { label, command: "map show", options };
}

/** The picture, with buttons to pan and zoom. Only those that would change something are there. */
export function viewOf(look: Look, visible: VisibleMap, gaze: Gaze = {}): Pick<Message, "files" | "buttons"> {
  const { map } = visible;
  const { zoom = 1 } = gaze;
  const { left, top, width, height } = windowOf(visible, gaze);
  const centre = { x: left + width / 2, y: top + height / 2 };
  const button = (label: string, change: Gaze): Button =>
    showButton(look, visible, label, { ...gaze, centre, ...change });
  const pan = (label: string, across: number, down: number, room: number): Button[] =>
    room > 0.002
      ? [button(label, { centre: { x: centre.x + across * width, y: centre.y + down * height } })]
      : [];
  const pans = [
    ...pan("◀", -0.5, 0, left / map.width),
    ...pan("▲", 0, -0.5, top / map.height),
    ...pan("▼", 0, 0.5, 1 - (top + height) / map.height),
    ...pan("▶", 0.5, 0, 1 - (left + width) / map.width),
  ];
  const shown = { ...gaze, centre, style: undefined };
  const others = [
    ...(zoom < ZOOM_LIMIT ? [button("Zoom in", { zoom: Math.min(ZOOM_LIMIT, zoom * 2) })] : []),
    ...(zoom > 1 ? [button("Zoom out", { zoom: Math.max(1, Math.floor(zoom / 2)) })] : []),
    zoom > 3 ? button("Whole map", { zoom: 1 }) : button("Refresh", {}),
    ...(seesUnderArt(look.viewer) && map.art
      ? [
          (gaze.style ?? "art") === "art"
            ? button("Terrain", { style: "terrain" })
            : button("Art", { style: "art" }),
        ]
      : []),
    ...(isGm(look) && !map.hidden
      ? [{ ...showButton({ ...look, viewer: TABLE }, visible, "Show the table", shown), stamp: ANEW }]
      : []),
  ];
  return {
    files: [pictureOf(sceneOf(look, visible, gaze), visible)],
    buttons: [pans, others].filter((row) => row.length > 0),
  };
}
