import type { Command, Family } from "../frame/command.js";
import type { OptionKind } from "../frame/option.js";
import { figure } from "../wording/phrases.js";

/** Commands are described in Markdown once, for /help and for the reference page alike. */

const WHO: Record<Command["who"], string> = {
  anybody: "",
  gm: "For the GM.",
  manager: "For the GM, or a member with Manage Server.",
  referee: "",
};

export function typeable(commands: readonly Command[]): Command[] {
  return commands.filter(({ who }) => who !== "referee");
}

function sentence(text: string): string {
  const escaped = text.replace(/[\\*_<>[\]|~]/g, "\\$&");
  return /[.?!…]$/.test(text) ? escaped : `${escaped}.`;
}

function takes({ type, choices, min, max }: OptionKind<unknown>): string {
  if (choices) return choices.join(", ");
  if (type === "integer" && min !== undefined && max !== undefined) {
    return `${figure(min)} to ${figure(max)}`;
  }
  if (type === "boolean") return "true or false";
  return type === "text" ? "" : `a ${type}`;
}

export function commandUsage({ name, summary, who, options, examples }: Command, level = "#"): string {
  const rows = Object.entries(options).map(([option, { kind, about, required }]) => {
    const notes = [required && "required", takes(kind)].filter(Boolean).join("; ");
    return `- \`${option}\`${notes && ` (${notes})`}: ${sentence(about)}`;
  });
  const blocks = [
    `${level} /${name}`,
    `${sentence(summary)} ${WHO[who]}`.trim(),
    rows.join("\n"),
    examples.length > 0 && ["```", ...examples, "```"].join("\n"),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

export function familyUsage({ name, summary, commands }: Family): string {
  const rows = typeable(commands).map(
    (command) =>
      `- \`/${command.name}\`${command.who === "anybody" ? "" : " (GM)"}: ${sentence(command.summary)}`,
  );
  return [`# /${name}`, sentence(summary), rows.join("\n")].join("\n\n");
}

/** The whole of docs/commands.md. */
export function reference(families: readonly Family[]): string {
  const shown = families.filter(({ commands }) => typeable(commands).length > 0);
  const sections = shown.flatMap(({ name, summary, commands }) =>
    typeable(commands).every((command) => command.name === name)
      ? typeable(commands).map((command) => commandUsage(command, "##"))
      : [
          `## /${name}`,
          sentence(summary),
          ...typeable(commands).map((command) => commandUsage(command, "###")),
        ],
  );
  const blocks = [
    "<!-- Written by `npm run reference` from the commands' definitions. Change those, not this. -->",
    "# Commands",
    "Every command, with its options. The examples are lines for the [terminal table](hosts/terminal.md), where " +
      "`@player` says who speaks and the GM speaks otherwise. In Discord, type from the slash on.",
    [
      "| command | for |",
      "|---|---|",
      ...shown.map(({ name, summary }) => `| [/${name}](#${name}) | ${sentence(summary)} |`),
    ].join("\n"),
    ...sections,
  ];
  return `${blocks.join("\n\n")}\n`;
}
