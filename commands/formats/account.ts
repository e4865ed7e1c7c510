export interface Skipped {
  name: string;
  reason: string;
}

/** What a reader did to a file, so that nothing is dropped in silence. */
export interface Account {
  skipped: Skipped[];
  /** Old values beside their new ones. */
  converted: string[];
  /** Values that were clamped, rounded or renamed. */
  changed: string[];
  /** What has no place here, such as unknown columns. */
  left: string[];
}

export function emptyAccount(): Account {
  return { skipped: [], converted: [], changed: [], left: [] };
}
