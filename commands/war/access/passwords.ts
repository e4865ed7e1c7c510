import { randomBytes, scryptSync, timingSafeEqual } from "node:crypto";

const SEALED = /^scrypt:([\w-]{16}):([\w-]{43})$/;
/** A few milliseconds: it is checked on the event loop, and guards a game. */
const COST = 2048;

function hash(password: string, salt: string): string {
  return scryptSync(password, salt, 32, { N: COST }).toString("base64url");
}

/** A salted hash. One that is already sealed, as in an exported scenario, stays as it is. */
export function sealed(password: string): string {
  if (SEALED.test(password)) return password;
  const salt = randomBytes(12).toString("base64url");
  return `scrypt:${salt}:${hash(password, salt)}`;
}

export function opens(password: string, seal: string): boolean {
  const [, salt, known] = SEALED.exec(seal) ?? [];
  return !!salt && !!known && timingSafeEqual(Buffer.from(hash(password, salt)), Buffer.from(known));
}
