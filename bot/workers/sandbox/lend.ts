import type { OpenSandbox } from "../../../engine/script/sandbox.js";

type Progress = (share: number) => void;

/** Lends a job the sandbox. QuickJS is loaded only when a script is opened. */
export function withSandbox<Input, Output>(
  work: (input: Input, progress: Progress, open: OpenSandbox) => Output,
): (input: Input, progress: Progress) => Output {
  const open: OpenSandbox = async (script, world) =>
    (await import("./sandbox.js")).openSandbox(script, world);
  return (input, progress) => work(input, progress, open);
}
