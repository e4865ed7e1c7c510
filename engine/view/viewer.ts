/** Whom a view is for. */
export interface Viewer {
  gm: boolean;
  /** Unset for the channel as a whole. */
  user?: string;
  roles: readonly string[];
}

/** Everybody who can read the channel. */
export const TABLE: Viewer = { gm: false, roles: [] };
