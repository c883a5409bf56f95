// The names of stored things that more than one part of the app has to know.

/** Keys that only earlier releases used. `upgrade.ts` migrates what they hold. */
export const OLD_KEYS = {
  // A tab of format 1 copies whatever it cannot read under these two, so no later format uses them.
  character: 'character:',
  log: 'log:',
  recent: '2:recent:',
  lineage: 'lineage:',
  imports: 'imports',
};

export const isOldKey = (key: string): boolean => Object.values(OLD_KEYS).some((start) => key.startsWith(start));

/** The key that says whether the marking of hidden foes in the logs of formats 2 and 3 is `due` or `done`. */
export const OLD_SECRETS_KEY = 'old secrets';

/** The key for the time at which the newest imported state of a hero was sent. */
export const heardKey = (heroId: string): string => `heard:${heroId}`;

/** The key for the place in a hero's or a party's log up to which its messages have been read. */
export const readUpToKey = (ownerId: string): string => `read:${ownerId}`;

/** The keys of the staged values for a party's live table, and for a hero's seat at one. */
export const hostKeyOf = (partyId: string): string => `table of ${partyId}`;
export const seatKeyOf = (heroId: string): string => `seat of ${heroId}`;

/** The key of the staged value in which the GM's browser keeps the notes of a hero's player. */
export const playersNotesKeyOf = (heroId: string): string => `player's notes of ${heroId}`;

/** The key of the staged value in which the GM's browser keeps what a hero's player can undo. */
export const seatActsKeyOf = (heroId: string): string => `acts of ${heroId}`;
