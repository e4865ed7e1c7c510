import type { MappedRoom } from "../../../engine/view/adventure-map.js";

export const [GOLD, RED, GREEN, VIOLET] = ["#f0c14b", "#e8743b", "#5fc98f", "#c39bff"];
export const [FLOOR, UNLIT, WAY] = ["#414956", "#0c0d10", "#8b93a0"];

/** The dots that a room may bear. */
export const SIGNS: [label: string, colour: string, isOn: (room: MappedRoom) => boolean | undefined][] = [
  ["foes", RED, ({ foes }) => foes],
  ["rest", GREEN, ({ rest }) => rest],
];
