import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { createCanvas, loadImage } from "@napi-rs/canvas";

const WIDTH = 390;
const SCALE = 2;
/** Writes the page's height where it can be read without a driver. */
const MEASURE = `<script>onload = () => { document.title = document.querySelector(".phone").offsetHeight; }</script>`;

async function chromium(folder: string, ...flags: string[]) {
  const all = [
    ...["--headless", "--disable-gpu", "--hide-scrollbars", "--no-first-run", "--disable-quic"],
    ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    "--host-resolver-rules=MAP * ~NOTFOUND",
    `--user-data-dir=${join(folder, "profile")}`,
    ...flags,
    `${pathToFileURL(join(folder, "page.html"))}`,
  ];
  const { stdout } = await promisify(execFile)(process.env.CHROMIUM ?? "chromium", all, {
    maxBuffer: 2 ** 28,
  }).catch((error) => {
    throw error.code === "ENOENT" ? new Error("Install Chromium, or name a browser in CHROMIUM.") : error;
  });
  return stdout;
}

/** A page as a PNG, at a phone's width. */
export async function photograph(page: string) {
  const folder = mkdtempSync(join(tmpdir(), "referee-see-"));
  try {
    writeFileSync(join(folder, "page.html"), page + MEASURE);
    const height = Number(/<title>(\d+)/.exec(await chromium(folder, "--dump-dom"))?.[1]);
    // A window cannot be as narrow as a phone, and part of its height is not the page's.
    const shot = join(folder, "shot.png");
    await chromium(
      folder,
      `--screenshot=${shot}`,
      `--window-size=600,${height + 200}`,
      `--force-device-scale-factor=${SCALE}`,
    );
    const canvas = createCanvas(WIDTH * SCALE, height * SCALE);
    canvas.getContext("2d").drawImage(await loadImage(shot), 0, 0);
    return await canvas.encode("png");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
