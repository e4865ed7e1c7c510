import { createHash } from "node:crypto";
import { type APIMessage, RateLimitError, Routes, SnowflakeUtil } from "discord.js";
import type { Tracker } from "../../../commands/skirmish/encounter/tracker.js";
import type { Shown } from "../../store/schema.js";
import type { TrackerRow } from "../../store/trackers.js";
import { apiErrorOf, Foreseen } from "../api-errors.js";
import type { Channels } from "../outbound/channels.js";
import { asEdit, isCard, type Payload } from "../render/payload.js";
import type { Services } from "../services.js";

/** Discord rations edits to messages older than this. */
const OLD_MS = 3_600_000;

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 24);
}

/** Brings a channel's pinned message into step with its tracker. Each step is recorded as it is taken. */
export class TrackerMessage {
  readonly #services: Services;
  readonly #channels: Channels;

  constructor(services: Services, channels: Channels) {
    this.#services = services;
    this.#channels = channels;
  }

  /** `unsure` is for when an earlier try may have got through unrecorded. */
  async show(row: TrackerRow, tracker: Tracker | undefined, unsure: boolean): Promise<void> {
    if (row.shown && row.shown.fight !== tracker?.fight) {
      // The last state of a finished fight stays as a record; that of one undone or deleted does not.
      if (row.shown.state !== "over") await this.#takeDown(row, row.shown);
      row.shown = null;
    }
    // An edit that changed nothing would still be marked, and tell the players that something hidden had.
    const digest = digestOf(tracker?.message ?? "");
    if (tracker && row.shown?.digest !== digest && (row.shown || !tracker.over)) {
      const payload = await this.#services.pack(tracker.message);
      if (!row.shown || !(await this.#edit(row, row.shown, payload)))
        await this.#post(row, tracker, payload, unsure);
      if (row.shown) row.shown.digest = digest;
    }
    if (tracker && row.shown) await this.#pin(row, row.shown, tracker.over);
    this.#services.store.trackers.record(row, { drawn: true });
  }

  /** Answers false if the message can no longer be edited. */
  async #edit(row: TrackerRow, shown: Shown, wanted: Payload): Promise<boolean> {
    const { id } = shown;
    try {
      await this.#channels.write(row, "edit", wanted, async (payload) => {
        if (shown.card && !isCard(payload.body)) throw new Foreseen("uneditable");
        shown.card = isCard(
          (await this.#services.rest.patch(
            Routes.channelMessage(row.channel, id),
            asEdit(payload),
          )) as APIMessage,
        );
      });
      return true;
    } catch (error) {
      const rationed =
        error instanceof RateLimitError &&
        !error.global &&
        Date.now() - SnowflakeUtil.timestampFrom(id) > OLD_MS;
      if (rationed || ["message-gone", "uneditable"].includes(apiErrorOf(error))) return false;
      throw error;
    }
  }

  async #post(row: TrackerRow, { fight }: Tracker, payload: Payload, unsure: boolean): Promise<void> {
    const old = row.shown;
    const sent = await this.#channels.send(row, payload, digestOf([row.campaign, row.channel, row.posts]));
    row.posts++;
    const shown: Shown = {
      id: sent.id,
      fight,
      digest: "",
      state: "loose",
      card: isCard(sent),
    };
    row.shown = shown;
    this.#services.store.trackers.record(row);
    if (old) await this.#takeDown(row, old);
    // If the nonce was known, Discord answered with the earlier message, as it was then.
    if (unsure) await this.#edit(row, shown, payload);
  }

  async #takeDown(row: TrackerRow, { id }: Shown): Promise<void> {
    const remove = (): Promise<unknown> => this.#services.rest.delete(Routes.channelMessage(row.channel, id));
    await this.#channels.attempt(row, "edit", remove).catch(unlessPassing);
  }

  async #pin(row: TrackerRow, shown: Shown, over: boolean): Promise<void> {
    const { rest, store } = this.#services;
    if (over !== (shown.state === "pinned")) {
      if (over) shown.state = "over";
      return;
    }
    if (!over) shown.state = "loose";
    store.trackers.record(row);
    const route = Routes.channelMessagesPin(row.channel, shown.id);
    try {
      await this.#channels.attempt(row, "pin", () => (over ? rest.delete(route) : rest.put(route)));
    } catch (error) {
      unlessPassing(error);
      // It stays loose, to be pinned when the permission is given. A full channel is not asked again.
      if (!over && apiErrorOf(error) === "forbidden") return;
    }
    shown.state = over ? "over" : "pinned";
  }
}

function unlessPassing(error: unknown): void {
  if (apiErrorOf(error) === "passing") throw error;
}
