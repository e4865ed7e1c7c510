import { tidyLines } from "../../engine/core/prose.js";
import type { OptionKind } from "../frame/option.js";
import { text } from "./basic.js";

/** Text with its lines, as a form sends it. */
export function paragraphs(max: number): OptionKind<string> {
  const line = text(max);
  return {
    ...line,
    read: (given, look, option) => line.read(tidyLines(look.request.options[option] ?? given), look, option),
  };
}
