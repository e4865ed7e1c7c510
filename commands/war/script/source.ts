import { refuse } from "../../../engine/core/refusal.js";
import { decode } from "../../formats/text.js";
import type { Upload } from "../../frame/request.js";

/** A file's text, with every kind of line ending made the same. */
export async function readText(upload: Upload, byteLimit: number): Promise<string> {
  const text = decode(await upload.read(byteLimit));
  if (text.includes("\0")) refuse("That is not a text file. Save it as plain text, and attach it again.");
  return text.replace(/\r\n?/g, "\n");
}
