import type { Canvas } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { type Ground, loadGround } from "../../../engine/map/ground.js";
import { groundKey, type Survey } from "../../../engine/map/survey.js";

const MEGABYTE = 2 ** 20;

/** What one thread keeps between jobs, so that panning does not load a map again. The largest map just fits. */
const kept = new LRUCache<string, Ground | Canvas>({
  maxSize: 288 * MEGABYTE,
  sizeCalculation: (one) => one.width * one.height * ("terrain" in one ? 14 : 4),
  ttl: 10 * 60_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

export function groundOf(survey: Survey): Ground {
  const key = groundKey(survey);
  const ground = (kept.get(key) as Ground | undefined) ?? loadGround(survey);
  kept.set(key, ground);
  return ground;
}

/** A map's art or an icon, by a key that stands for its bytes. */
export async function artOf(key: string, bytes: Uint8Array): Promise<Canvas> {
  const { decodeCanvas } = await import("../decode.js");
  const art = (kept.get(key) as Canvas | undefined) ?? (await decodeCanvas(bytes));
  kept.set(key, art);
  return art;
}
