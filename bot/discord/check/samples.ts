import { createCanvas } from "@napi-rs/canvas";
import {
  block,
  bold,
  bullet,
  code,
  heading,
  italic,
  lines,
  quote,
  small,
  time,
} from "../../../commands/frame/markup.js";
import { type Attachment, carded, type Message } from "../../../commands/frame/message.js";

function swatch(name: string): Attachment {
  const canvas = createCanvas(96, 96);
  const context = canvas.getContext("2d");
  context.fillStyle = "#e67e22";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return { name, alt: "An orange square", bytes: canvas.toBuffer("image/png") };
}

const NOTICE = "The referee is checking this channel, and will remove this message.";
const WORDS = lines(
  heading("A check"),
  NOTICE,
  bullet(`${bold("Bold")}, ${italic("italic")} and ${code("code")}`),
  quote(time(0)),
  block("A block"),
  small("Small print"),
);
const FILES = [swatch("picture.png"), { name: "export.json", bytes: Buffer.from("{}") }];
/** Whoever is quick enough to press one gets the help. */
const HELP = { label: "Help", command: "help" };
const CONTROLS = {
  buttons: [[HELP, ...(["primary", "good", "danger"] as const).map((tone) => ({ ...HELP, tone }))]],
  picker: {
    ...HELP,
    option: "topic",
    prompt: "A list",
    most: 2,
    choices: ["player", "gm"].map((value) => ({ label: value, value, hint: "A page of the help" })),
  },
};

/** One message of each shape that the bot sends. */
export const SAMPLES = {
  words: { text: WORDS, ...CONTROLS },
  long: { text: lines(Array<string>(50).fill(NOTICE)) },
  files: { text: NOTICE, files: FILES },
  card: carded(
    {
      title: "A check",
      accent: "fight",
      sections: [{ text: WORDS }, { text: NOTICE, ruled: true, button: HELP }],
      footnote: "A footnote",
    },
    CONTROLS,
  ),
  pictured: carded(
    { title: "A check", sections: [{ text: NOTICE, portrait: swatch("portrait.png") }] },
    { files: FILES, ...CONTROLS },
  ),
} satisfies Record<string, Message>;
