import { constants, gunzipSync } from "node:zlib";
import { refuse } from "../../engine/core/refusal.js";
import { decode, startsWith } from "./text.js";

const AS_PICTURE = "Export it as a PNG or JPEG picture, and give that to /map import.";
const AS_VTT = "Export it as Universal VTT or as a picture, and give that to /map import.";
const AS_TABLE = "Save it as XLSX or CSV.";

/** Formats that people bring and that nothing here reads: a sign of each near the start or the end of its file. */
const FOREIGN: [sign: RegExp, what: string, advice: string][] = [
  [/tiledversion|<map [^>]*tilewidth=|"tilewidth"\s*:/, "a Tiled map", AS_PICTURE],
  [/"uses_default_assets"|"editor_state"/, "a Dungeondraft project", AS_VTT],
  [/^GCPF/, "a Wonderdraft or Dungeondraft project", AS_PICTURE],
  [/"(?:tokenVision|fogExploration|gridDistance)"\s*:/, "a Foundry scene", AS_VTT],
  [/^(?:<\?xml[^>]*>\s*)?(?:<!(?:--|DOCTYPE)[^>]*>\s*)*<svg\b/, "an SVG drawing", AS_PICTURE],
  [/^(?:II\*\0|MM\0\*)/, "a TIFF picture", AS_PICTURE],
  [/^.{4}ftyp(?:hei|mif1|avi[fs])/s, "a HEIC or AVIF picture", AS_PICTURE],
  [/^(?:8BPS|gimp xcf)/, "a Photoshop or GIMP document", AS_PICTURE],
  [/^%PDF-/, "a PDF", "Save a map from it as a picture, or its tables as CSV."],
  [/mimetypeapplication\/vnd\.oasis\.opendocument\.spreadsheet/, "an OpenDocument spreadsheet", AS_TABLE],
  [
    /<Complex [^>]*type="Eamon|\bEamon\.Game\.|"\$type":\s*"Eamon/,
    "an Eamon CS database",
    "Classic Eamon's and Eamon Remastered's files can be read.",
  ],
];

const LOOKED_AT = 8192;

/** The start of what a gzipped file holds, as Eamon CS gzips its databases. */
function gunzippedStart(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes.subarray(0, LOOKED_AT), { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return bytes;
  }
}

/** Refuses, by its name, a file in a known format that cannot be read. Call it once the file has proved unreadable. */
export function refuseForeign(bytes: Uint8Array): void {
  const start = startsWith(bytes, "\x1f\x8b") ? gunzippedStart(bytes) : bytes;
  const ends = decode(start.subarray(0, LOOKED_AT)) + decode(bytes.subarray(-LOOKED_AT));
  const [, what, advice] = FOREIGN.find(([sign]) => sign.test(ends)) ?? [];
  if (what) refuse(`That file is ${what}, which the referee does not read. ${advice}`);
}
