import {
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  type APISectionComponent,
  type APITextDisplayComponent,
  ComponentType,
} from "discord.js";
import { heading, lines, small } from "../../../commands/frame/markup.js";
import type { Attachment, Card, CardSection, Message } from "../../../commands/frame/message.js";
import { buttonOf, controlsOf, SPARE_SLOT } from "./controls.js";
import { altOf, type MadeFile, MOST_FILES } from "./files.js";
import { rollCall } from "./fit.js";
import { type CommandIds, extended, markdownLines } from "./markdown.js";

const MOST_COMPONENTS = 40;
const MOST_CHARACTERS = 4000;
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;
const ACCENTS: Record<NonNullable<Card["accent"]>, number> = {
  fight: 0xe67e22,
  good: 0x3ba55d,
  bad: 0xda373c,
  gold: 0xf1c40f,
  gm: 0x9b59b6,
  place: 0x3498db,
};

/** A message whose files have been made. */
export interface Contents {
  message: Message;
  files: MadeFile[];
  portraits: ReadonlyMap<Attachment, MadeFile>;
  /** On the files that are left out. */
  notes: string[];
  pinged: string[];
}

/** A card as Components V2, with the files that it names. Nothing, if it is more than Discord takes. */
export function drawCard(
  { title, accent, sections, footnote }: Card,
  { message, files, portraits, notes, pinged }: Contents,
  ids: CommandIds,
): { components: APIMessageTopLevelComponent[]; files: MadeFile[] } | undefined {
  const markdown = (text: string): string => markdownLines(text, ids).reduce(extended, "").trim();
  const controls = controlsOf(message);
  // The title stands beside a first portrait, which is as tall as three lines.
  const [first, ...rest] = sections;
  const head = title && heading(title);
  const top = first?.portrait
    ? [{ ...first, text: lines(head, first.text) }]
    : [{ text: head ?? "" }, first ?? []];
  const body = [...top.flat(), ...rest].map(
    (section): CardSection => ({ ...section, text: markdown(section.text) }),
  );
  const foot = markdown(lines([footnote || [], notes, controls.notes].flat().map(small)));
  const words = [...body.map(({ text }) => text), foot].join("\n");
  const call = rollCall(pinged, words);
  if (words.length + (call?.length ?? 0) > MOST_CHARACTERS || files.length > MOST_FILES) return undefined;

  const attached = new Map<MadeFile, string>();
  const urlOf = (file: MadeFile): string => {
    if (!attached.has(file)) attached.set(file, referableName(file.name, [...attached.values()]));
    return `attachment://${attached.get(file)}`;
  };
  const mediaOf = (file: MadeFile): { media: { url: string }; description?: string } => ({
    media: { url: urlOf(file) },
    description: altOf(file),
  });
  const pictures = files.filter(({ name }) => PICTURE.test(name)).map(mediaOf);
  const documents = files.filter(({ name }) => !PICTURE.test(name)).map(urlOf);

  // Plain objects, since discord.js's builders would take a third of the time that a card takes.
  const parts: APIComponentInContainer[] = [];
  let slot = SPARE_SLOT;
  for (const { text, button, portrait, ruled } of body) {
    if (ruled) parts.push({ type: ComponentType.Separator });
    const face = portrait && portraits.get(portrait);
    const beside = (accessory: APISectionComponent["accessory"]): number =>
      parts.push({ type: ComponentType.Section, components: [display(text || "\u200b")], accessory });
    if (button) beside(buttonOf(button, slot++));
    else if (face && (attached.has(face) || attached.size < MOST_FILES))
      beside({ type: ComponentType.Thumbnail, ...mediaOf(face) });
    else if (text) parts.push(display(text));
  }
  if (pictures.length > 0) parts.push({ type: ComponentType.MediaGallery, items: pictures });
  for (const url of documents) parts.push({ type: ComponentType.File, file: { url } });
  if (foot) parts.push(display(foot));
  parts.push(...controls.rows);
  if (parts.length === 0) return undefined;

  const components: APIMessageTopLevelComponent[] = [
    ...(call ? [display(call)] : []),
    { type: ComponentType.Container, accent_color: accent && ACCENTS[accent], components: parts },
  ];
  if (sizeOf(components) > MOST_COMPONENTS) return undefined;
  return { components, files: [...attached].map(([file, name]) => ({ ...file, name })) };
}

function display(content: string): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content };
}

/** Discord rewrites other characters in a file's name, and the card would then name no file. */
function referableName(name: string, taken: readonly string[]): string {
  const simple = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.-]+/g, "_");
  return taken.includes(simple) ? referableName(`${taken.length}-${simple}`, taken) : simple;
}

function sizeOf(components: readonly object[]): number {
  return components.reduce<number>((sum, component) => {
    const inner = "components" in component ? sizeOf(component.components as object[]) : 0;
    return sum + 1 + inner + Number("accessory" in component);
  }, 0);
}

/** The components of a card or a plain message, less its buttons and lists. */
export function withoutControls(
  components: readonly APIMessageTopLevelComponent[],
): APIMessageTopLevelComponent[] {
  return components.flatMap((part): APIMessageTopLevelComponent[] => {
    if (part.type === ComponentType.ActionRow) return [];
    if (part.type === ComponentType.Section && part.accessory.type === ComponentType.Button)
      return part.components;
    if (part.type !== ComponentType.Container) return [part];
    return [{ ...part, components: withoutControls(part.components) as APIComponentInContainer[] }];
  });
}
