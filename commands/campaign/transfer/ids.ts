/** A Discord id means the same person on every server; the terminal's ids are names. */
export function isDiscordId(id: string): boolean {
  return /^\d{15,22}$/.test(id);
}
