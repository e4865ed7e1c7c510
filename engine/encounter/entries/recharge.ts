import { z } from "zod";

/** After a use: unusable for so many rounds, or until a chance comes up at the end of one. */
export const rechargeSchema = z.union(
  [z.strictObject({ rounds: z.int().min(1).max(1000) }), z.strictObject({ chance: z.int().min(1).max(100) })],
  "expected rounds (1 to 1,000) or a chance (1 to 100)",
);

export type Recharge = z.output<typeof rechargeSchema>;
