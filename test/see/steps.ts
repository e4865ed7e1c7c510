import { existsSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Command } from "../../commands/frame/command.js";
import { readLine } from "../../commands/frame/line.js";
import { within } from "../support/discord/components.js";
import type { Member } from "../support/discord/member.js";

/** Does one step as a member. A value that is the path of a file, from `folder`, is uploaded. */
export function take(member: Member, step: string, folder: string) {
  const line = step.replace(/(?<=:)\S+\.\w+/g, (path) => {
    if (!existsSync(resolve(folder, path))) return path;
    member.files.set(basename(path), readFileSync(resolve(folder, path)));
    return basename(path);
  });
  const [, verb, rest = ""] = /^(\S+) ?(.*)/.exec(line) ?? [];
  if (verb === "tap") return member.press(rest);
  if (verb === "beside") return member.pressBeside(rest);
  if (verb === "pick") return member.pick(rest.split(/; */));
  if (verb !== "fill") return member.type(line);
  const modal = member.channel.forms.get(member.id)?.modal;
  if (!modal) throw new Error(`${member.user.name} has no form open.`);
  const inputs = within(modal.components);
  const options = Object.fromEntries(inputs.flatMap(({ custom_id }) => (custom_id ? [[custom_id, {}]] : [])));
  const entered = Object.entries(readLine(line, [{ name: "fill", options } as Command])?.options ?? {});
  return member.submit(
    Object.fromEntries(entered.map(([name, text]) => [name, text.replaceAll("\\n", "\n")])),
  );
}
