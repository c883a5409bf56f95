import { dequal } from 'dequal';
import * as v from 'valibot';
import { addUp } from '../play/add-up';
import { receive } from '../play/commands/deliver';
import { editBetween, type SheetEdit } from '../play/fields';
import type { LogEntry } from '../play/log/entry';
import type { Character } from '../rules/character/character';
import { newDay, VITALS } from '../rules/character/vitals';
import { RULES } from '../rules/versions/versions';
import { decodeCharacter } from '../save/import/typed-character';
import { storedCharacter } from '../save/records/stored';

// A hero has one writer, their player. The GM sends what happened, and never what the sheet should now say.

/** What stays in the browser that it is in. A portrait is sent apart, and only when it changes. */
const KEPT_AT_HOME = ['id', 'inTrash', 'notes', 'description', 'journal', 'portrait', 'houseRules'] as const;

const withHomeOf = (sheet: Character, home: Character): Character => ({
  ...sheet,
  ...Object.fromEntries(KEPT_AT_HOME.map((key) => [key, home[key]])),
});

/** A hero as the two ends share them. */
export const sharedOf = (hero: Character): Character => withHomeOf(hero, RULES[hero.rules].blank(''));

/** A hero at home, brought up to date with what is shared. */
export const withShared = (hero: Character, shared: Character): Character => withHomeOf(shared, hero);

/** What depends on the sheet that it lands on: seven wounds come off armor or Health as its player has chosen. */
export type Blow = { kind: 'wounds' | 'healing'; amount: number } | { kind: 'newDay' };

export interface HeroChange extends SheetEdit {
  blow?: Blow | undefined;
}

function afterBlow(hero: Character, blow: Blow | undefined): Character {
  if (!blow) return hero;
  return blow.kind === 'newDay' ? newDay(hero) : receive(hero, { kind: blow.kind }, blow.amount);
}

/** The blows that the log says landed on a hero. */
export const blowsOn = (heroId: string, entries: readonly LogEntry[]): Blow[] =>
  entries.flatMap((entry): Blow[] => {
    if (entry.kind !== 'event' || entry.undone || !entry.consequences.some(({ party }) => party.id === heroId))
      return [];
    const { type, amount = 0 } = entry.deed;
    if (type === 'shift' && entry.deed.name === VITALS.health && amount > 0) return [{ kind: 'healing', amount }];
    if (type === 'newDay') return [{ kind: type }];
    return type === 'wounds' || type === 'healing' ? [{ kind: type, amount }] : [];
  });

/** The change that leads from one shared sheet to another. It names one of `blows`, if that one accounts for the wounds. */
export function changeBetween(before: Character, after: Character, blows: readonly Blow[]): HeroChange | undefined {
  if (dequal(before, after)) return undefined;
  const bodyOf = ({ health, armor, fate }: Character): unknown => [health, armor, fate];
  const blow = blows.find((each) => {
    const struck = afterBlow(before, each);
    return !dequal(struck, before) && dequal(bodyOf(struck), bodyOf(after));
  });
  return { ...(blow && { blow }), ...editBetween(afterBlow(before, blow), after) };
}

/** Applies a change to a sheet that may have moved on since it was made. */
export function withChange(hero: Character, { blow, from, to }: HeroChange): Character {
  const struck = afterBlow(hero, blow);
  const [was, wanted] = [from, to].map((fields) =>
    withHomeOf({ ...struck, ...fields, rules: hero.rules } as Character, hero),
  );
  return addUp(was as Character, wanted as Character, struck);
}

/** A sheet from another laptop is held to all the limits of one from a file. */
export function pastLimitsIn(sheet: Character): string | undefined {
  const read = decodeCharacter(sharedOf(sheet));
  return read.ok ? undefined : read.message;
}

export const sharedSheet = v.pipe(
  storedCharacter,
  v.transform(sharedOf),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && pastLimitsIn(dataset.value);
    if (message) addIssue({ message });
  }),
);
