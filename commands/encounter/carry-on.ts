import type { Call } from "../frame/call.js";

/** What follows by itself from any command. */
export function carryOn(_call: Call): void {}
