import { expect } from "vitest";
import { buttonsOf, type Message } from "../../commands/frame/message.js";

/** The first button of a message whose label starts so. */
export function button(message: Message | undefined, label: string) {
  const all = message ? buttonsOf(message).flat() : [];
  return all.find((one) => one.label.startsWith(label)) ?? expect.fail(`no ${label} in: ${message?.text}`);
}
