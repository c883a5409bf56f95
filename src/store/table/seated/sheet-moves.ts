import { consequenceOf, showsEndOf } from '../../../play/log/consequence';
import type { Consequence, EventEntry, LogEntry, Shift } from '../../../play/log/entry';
import { describeEvent } from '../../../play/log/event-words';
import type { Character } from '../../../rules/character/character';
import { minionsOf, ownerOf, selfOrMinion } from '../../../rules/character/minion';
import { stateOf } from '../../../rules/character/vitals';

// An entry has the figures of the GM's copy when it was made. The player's sheet may have moved on since, or have had
// that very change by a link. The log keeps the entry as it is, but what the player is told has to agree with the sheet.

function touchesHero(entry: LogEntry): entry is EventEntry {
  if (entry.kind !== 'event' || entry.deed.type === 'pay') return false;
  return !!entry.replayed || (!entry.undone && (entry.consequences.length > 0 || !!entry.ending));
}

const keyOf = (sheetId: string, { what, name }: Shift): string => `${sheetId} ${what} ${name}`;

const saysSomething = ({ shifts, state, ended }: Consequence): boolean => shifts.length > 0 || !!state || !!ended;

/** How the GM's copy has moved the figures of a hero and their minions, since the line was last cut. */
export class SheetMoves {
  private readonly latest = new Map<string, Shift>();

  note(before: Character, after: Character): void {
    if (before === after) return;
    for (const sheet of [after, ...minionsOf(after)]) {
      const was = selfOrMinion(before, sheet.id);
      for (const shift of (was && consequenceOf(was, sheet)?.shifts) ?? [])
        this.latest.set(keyOf(sheet.id, shift), shift);
    }
  }

  forget(): void {
    this.latest.clear();
  }

  /** The events among these entries that are news to the hero, with only such figures as lead to those on the sheet. */
  newsIn(entries: readonly LogEntry[], hero: Character): EventEntry[] {
    /** Where each figure stood before the later events. */
    const starts = new Map<string, number>();
    const agreeing = ({ state, ...consequence }: Consequence): Consequence => {
      const { party, shifts } = consequence;
      const sheet = ownerOf(party.id) === hero.id ? selfOrMinion(hero, party.id) : undefined;
      if (!sheet) return { ...consequence, ...(state && { state }) };
      const kept = shifts.flatMap((given) => {
        const key = keyOf(party.id, given);
        const fits = (shift: Shift | undefined): boolean =>
          !!shift &&
          shift.to > shift.from === given.to > given.from &&
          (starts.has(key) ? starts.get(key) === shift.to : showsEndOf(sheet, shift));
        // Failing the entry's figures, those by which the sheet has just moved that way will do.
        const shift = [given, this.latest.get(key)].find(fits);
        starts.set(key, shift?.from ?? NaN);
        return shift ?? [];
      });
      return { ...consequence, shifts: kept, ...(state?.kind === stateOf(sheet).kind && { state }) };
    };
    return entries
      .filter((entry): entry is EventEntry => touchesHero(entry) && !this.isOld(entry, hero))
      .reverse()
      .map((event) => ({ ...event, consequences: event.consequences.map(agreeing).filter(saysSomething) }))
      .filter((event) => describeEvent(event, hero.id))
      .reverse();
  }

  /** The sheet had an event already if the GM's copy has moved none of the hero's figures that it tells of. */
  private isOld({ consequences, ending }: EventEntry, { id }: Character): boolean {
    const shifts = consequences.flatMap((each) => (each.party.id === id ? each.shifts : []));
    return !ending && shifts.length > 0 && shifts.every((shift) => !this.latest.has(keyOf(id, shift)));
  }
}
