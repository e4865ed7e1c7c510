import { readFileSync } from "node:fs";
import { type Component, type Modal, TYPE } from "../support/discord/components.js";
import type { Member } from "../support/discord/member.js";
import type { Message, Sent } from "../support/discord/world.js";
import { escaped, markdownHtml } from "./markdown.js";

const STYLE = readFileSync(new URL("phone.css", import.meta.url), "utf8");

function box(kind: string, inner: string | string[] = "", more = "") {
  return `<div class="${kind}"${more}>${[inner].flat().join("")}</div>`;
}

function fileHtml(file: Sent | undefined, kind = "picture") {
  if (!file) return "";
  const type = /\.(png|jpe?g|gif|webp)$/i.exec(file.name)?.[1];
  if (type) return `<img class="${kind}" src="data:image/${type};base64,${file.bytes.toString("base64")}">`;
  return box(
    "file",
    `<a>${escaped(file.name)}</a><small>${(file.bytes.length / 1024).toFixed(2)} KB</small>`,
  );
}

function componentHtml(part: Component, message: Message): string {
  const inner = (part.components ?? []).map((child) => componentHtml(child, message));
  switch (part.type) {
    case TYPE.container: {
      const accent = part.accent_color?.toString(16).padStart(6, "0");
      return box("card", inner, accent ? ` style="border-left: 4px solid #${accent}"` : "");
    }
    case TYPE.section:
      return box("section", [box("words", inner), componentHtml(part.accessory as Component, message)]);
    case TYPE.text:
      return box("text", markdownHtml(`${part.content}`, message.channel.server.names));
    case TYPE.row:
      return box("row", inner);
    case TYPE.button:
      return box(`button style${part.style}`, escaped(part.label));
    case TYPE.select:
      return box("field select", escaped(part.placeholder));
    case TYPE.thumbnail:
      return fileHtml(message.fileAt(part.media?.url), "thumbnail");
    case TYPE.gallery:
      return box(
        "gallery",
        (part.items ?? []).map(({ media }) => fileHtml(message.fileAt(media.url))),
      );
    case TYPE.file:
      return fileHtml(message.fileAt(part.file?.url));
    case TYPE.separator:
      return "<hr>";
    default:
      throw new Error(`A component of type ${part.type} cannot be drawn.`);
  }
}

function messageHtml(message: Message, cause?: string) {
  const { body, files, isCard, onlyFor, pinned, channel } = message;
  const text = (markdown = "") => box("text", markdownHtml(markdown, channel.server.names));
  const parts = [
    box("author", `Referee <span class="tag">APP</span>${pinned ? " <small>📌</small>" : ""}`),
    body.content ? text(body.content) : "",
    ...(body.embeds ?? []).map(({ description }) => box("card embed", text(description))),
    ...(isCard ? [] : files.map((file) => fileHtml(file))),
    ...(body.components ?? []).map((part) => componentHtml(part, message)),
    onlyFor ? "<small>Only you can see this · <a>Dismiss message</a></small>" : "",
  ];
  return box(onlyFor ? "message private" : "message", [
    cause ? box("cause", cause) : "",
    box("avatar", "🎲"),
    box("parts", parts),
  ]);
}

function inputHtml({ type, value, style, options = [] }: Component) {
  if (type === TYPE.upload) return box("field upload", "Upload a file");
  const held = value ?? options.find((option) => option.default)?.label;
  const kind = type === TYPE.select ? "select" : style === 2 ? "paragraph" : "line";
  return box(
    `field ${kind}${held ? " held" : ""}`,
    escaped(held ?? (type === TYPE.select ? "Make a selection" : "")),
  );
}

function modalHtml({ title, components }: Modal) {
  const inputs = components.map(({ label, description, component }) =>
    box("input", [
      `<b>${escaped(label)}${component?.required === false ? "" : " <em>*</em>"}</b>`,
      description ? `<small>${escaped(description)}</small>` : "",
      inputHtml(component as Component),
    ]),
  );
  return box("modal", [`<h2>${escaped(title)}</h2>`, ...inputs, box("button style1", "Submit")]);
}

/** Messages as a member's phone would show them, and then the form that they have open. */
export function pageOf({ discord, channel, id }: Member, messages: Message[]) {
  const causes = new Map<Message | undefined, string>();
  for (const { original, user, command } of discord.exchanges.values()) {
    if (command)
      causes.set(
        original,
        `<b>${escaped(discord.names.get(user))}</b> used <span class="mention">/${command}</span>`,
      );
  }
  const modal = channel.forms.get(id)?.modal;
  const parts = [
    box("channel", `<span>#</span> ${escaped(channel.name)}`),
    ...messages.map((message) => messageHtml(message, causes.get(message))),
  ];
  return `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${box("phone", [...parts, modal ? modalHtml(modal) : ""])}`;
}
