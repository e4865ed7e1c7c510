import type { Campaign } from "../campaign/campaign.js";
/** Whom a view is for. */
export interface Viewer {
  gm: boolean;
  /** Unset for the channel as a whole. */
  user?: string;
  roles: readonly string[];
}

/** Everybody who can read the channel. */
export const TABLE: Viewer = { gm: false, roles: [] };

export function viewerOf({ gms }: Campaign, user: string, roles: readonly string[]): Viewer {
  return {
    user,
    roles,
    gm: gms.users.includes(user) || (gms.role !== undefined && roles.includes(gms.role)),
  };
}
