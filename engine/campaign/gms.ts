import type { Viewer } from "../view/viewer.js";
import type { Campaign } from "./campaign.js";

export function hasGm({ gms }: Campaign): boolean {
  return gms.users.length > 0 || gms.role !== undefined;
}

export function viewerOf({ gms }: Campaign, user: string, roles: readonly string[]): Viewer {
  return {
    user,
    roles,
    gm: gms.users.includes(user) || (gms.role !== undefined && roles.includes(gms.role)),
  };
}
