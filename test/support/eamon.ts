const NONE = "NONE\r0\r0\r0\r0\r";

/** The 38 values of a classic character with chain mail, a shield and, unless told otherwise, a sword. */
export function classicRecord(name: string, weapons = `BITER\r5\r10\r1\r8\r${NONE.repeat(3)}`): string {
  return `${[name, 19, 14, 12, 0, 0, 0, 0, 5, -10, 20, 10, 20, 0, "F", 200, 50, 5].join("\r")}\r${weapons}`;
}

/** A CHARACTERS file: the count, then each record cut or padded to its size. */
export function rosterOf(records: string[], size = 150, pad = "\0"): string {
  const count = `${records.length}${size === 150 ? "\r" : ""}`;
  return [count, ...records].map((record) => record.slice(0, size).padEnd(size, pad)).join("");
}
