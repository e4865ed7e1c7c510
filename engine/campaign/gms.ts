import type { Campaign } from "./campaign.js";

export function hasGm({ gms }: Campaign): boolean {
  return gms.users.length > 0 || gms.role !== undefined;
}
