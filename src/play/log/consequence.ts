import type { Character, ListEntry } from '../../rules/character/character';
import { conditionsOf } from '../../rules/character/effects';
import { armorsOf } from '../../rules/character/gear';
import { clipped, folded } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { stateOf, trackOf } from '../../rules/character/vitals';
import { COUNTED, isThing, participantOf, type Consequence, type Shift } from './entry';

function countOf(character: Character, what: Shift['what']): number | undefined {
  if (isThing(what)) return undefined;
  if (what === 'level') return rulesOf(character).levelOf?.(character);
  if (what === 'maxHealth') return character.health.max;
  if (what === 'maxAkasha') return character.akasha.max;
  return what === 'gold' || what === 'silver' ? character[what] : trackOf(character, what)?.current;
}

type Counted = ListEntry & { count?: number };

function thingShifts(what: Shift['what'], before: Counted[], after: Counted[]): Shift[] {
  if (before === after) return [];
  const [was, now] = [before, after].map((items) => new Map(items.map(({ id, count = 1 }) => [id, count])));
  return [...new Map([...before, ...after].map(({ id, name }) => [id, name]))].flatMap(([id, name]): Shift[] => {
    const [from, to] = [was?.get(id) ?? 0, now?.get(id) ?? 0];
    return from === to ? [] : [{ what, name: clipped(name, 80), from, to }];
  });
}

/** Whether a sheet shows the figure that a shift ends on. Things are known by name alone, which several may share. */
export function showsEndOf(character: Character, { what, name, to }: Shift): boolean {
  if (!isThing(what)) return countOf(character, what) === to;
  const things = what === 'item' ? character.items : what === 'weapon' ? character.weapons : armorsOf(character);
  const counts = thingShifts(what, [], things).flatMap((each) => (each.name === name ? [each.to] : []));
  return to === 0 ? counts.length === 0 : counts.includes(to);
}

/** What changed on a character's sheet, or nothing if no number and no state did. */
export function consequenceOf(before: Character, after: Character): Consequence | undefined {
  const shifts = COUNTED.flatMap((what): Shift[] => {
    if (what === 'item') return thingShifts(what, before.items, after.items);
    if (what === 'weapon') return thingShifts(what, before.weapons, after.weapons);
    if (what === 'armorPiece') return thingShifts(what, armorsOf(before), armorsOf(after));
    const [from, to] = [countOf(before, what), countOf(after, what)];
    return from === undefined || to === undefined || from === to ? [] : [{ what, from, to }];
  });
  const [was, now] = [stateOf(before), stateOf(after)];
  const hasMoved = was.kind !== now.kind || was.turnsLeft !== now.turnsLeft;
  const kept = new Set(conditionsOf(after).map(({ name }) => folded(name)));
  const ended = conditionsOf(before).flatMap(({ name }) => (kept.has(folded(name)) ? [] : [clipped(name)]));
  if (before.magicDefenseLowered && !after.magicDefenseLowered) ended.push('Lowered defense');
  if (shifts.length === 0 && !hasMoved && ended.length === 0) return undefined;
  return {
    party: participantOf(after),
    shifts,
    ...(hasMoved && { state: now, isNewState: was.kind !== now.kind }),
    ...(ended.length > 0 && { ended }),
  };
}
