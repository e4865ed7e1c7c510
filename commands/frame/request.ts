export interface Speaker {
  id: string;
  name: string;
  roles: readonly string[];
  /** May always reassign the GM. */
  managesServer: boolean;
}

export interface Origin {
  server: string;
  channel: string;
  /** The channel that a thread or forum post belongs to. */
  parent?: string;
}

export interface Upload {
  name: string;
  /** Its bytes. Refuses a file over the limit, or one that is slow to come. */
  read(byteLimit: number): Promise<Uint8Array>;
}

/** A command as a front end hands it in: typed, pressed or picked. */
export interface Request {
  /** The interaction's id. A request that comes twice applies once. */
  id?: string;
  /** Such as `encounter add`. */
  command: string;
  /** As typed. A user, role or channel is its id; a file is its name. */
  options: Readonly<Record<string, string>>;
  /** By option. */
  uploads?: Readonly<Record<string, Upload>>;
  speaker: Speaker;
  place: Origin;
  /**
   * Set if it came from a button, a picker or a form, with the stamp which that carried. `ask` is a press's wish for a
   * form. `filled` names the inputs of a form that was sent, those left empty too.
   */
  pressed?: { stamp?: string; ask?: string[]; filled?: string[] };
  /** The most bytes that an attachment of the answer can have. */
  fileLimit?: number;
  /** The bot is known to be unable to keep private threads here. */
  threadless?: boolean;
  /** Shows the speaker how long work is going. */
  progress?: (text: string) => void;
}

/** Who speaks when a deadline comes. No user has this id. */
export const REFEREE: Speaker = { id: "", name: "The referee", roles: [], managesServer: false };
