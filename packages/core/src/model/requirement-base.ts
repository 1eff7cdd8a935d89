/** A requirement's text when a change first referenced it, as a standalone spec. */
export interface Base {
  text: string;
  /** For a base inferred from git: older versions that the delta partly restores. */
  earlier?: string[];
  /**
   * Set when the author may have seen a version newer than `text`. Edits made since `text` then conflict unless the
   * delta contains them too.
   */
  doubtful?: boolean;
  /** Set when a sync has merged the delta's entry. `text` is then that entry's text. */
  synced?: boolean;
  /** For a synced entry: the base before the first sync. It is empty for a requirement that the change adds. */
  unsynced?: string;
}

/** Keyed by capability, then by `normalizeName` of the requirement's name before the change. */
export type Bases = Map<string, Map<string, Base>>;
