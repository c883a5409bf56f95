import { nameOf } from '../../rules/character/character';
import type { Roll, RolledPool } from '../../rules/checks/check';
import { diceOf } from '../../rules/dice/pool';
import { judge } from '../../rules/checks/judge';
import { asFraction, oddsOf, waysToWin } from '../../rules/checks/odds';
import { shorten, withCommas } from '../../rules/text';
import type { Consequence, EventEntry, LogEntry, RollEntry, Shift } from './entry';
import { totalsOf } from './roll-words';
import { namesOf } from './words';

export interface Milestone {
  id: string;
  kind: 'level' | 'fall' | 'death' | 'gain' | 'loss' | 'fight' | 'critical';
  text: string;
}

type Told = Omit<Milestone, 'id'>;

function tellShift({ what, name = '', from, to }: Shift, { deed, actor, targets }: EventEntry): Told[] {
  if (what === 'level') return to > from ? [{ kind: 'level', text: `Rose to level ${to}` }] : [];
  if (what !== 'gold' && what !== 'silver' && what !== 'item') return [];
  const amount = Math.abs(to - from);
  const thing =
    what === 'item'
      ? `${amount > 1 ? `${withCommas(amount)} × ` : ''}${nameOf({ name }, 80)}`
      : `${withCommas(amount)} ${what}`;
  const isGift = deed.type === 'give' && actor;
  if (to > from) return [{ kind: 'gain', text: isGift ? `Got ${thing} from ${nameOf(actor)}` : `Gained ${thing}` }];
  const verb = what !== 'item' ? 'Spent' : deed.type === 'pay' ? 'Used' : 'Parted with';
  return [{ kind: 'loss', text: isGift ? `Gave ${thing} to ${namesOf(targets)}` : `${verb} ${thing}` }];
}

function tellState({ party, state, isNewState }: Consequence, { actor, deed }: EventEntry, id: string): Told[] {
  if (!isNewState || !state) return [];
  const hasFallen = deed.type !== 'revive' && (state.kind === 'down' || state.kind === 'bleeding');
  if (party.id !== id)
    return actor?.id === id && (hasFallen || state.kind === 'dead')
      ? [{ kind: 'fight', text: `Felled ${nameOf(party)}` }]
      : [];
  if (deed.type === 'revive') return [{ kind: 'fall', text: 'Was not dead after all' }];
  if (state.kind === 'dead') return [{ kind: 'death', text: 'Died' }];
  return hasFallen
    ? [{ kind: 'fall', text: `Fell${actor && actor.id !== id ? ` to ${nameOf(actor)}` : ' at 0 Health'}` }]
    : [];
}

function tellEvent(entry: EventEntry, id: string): Told[] {
  if (entry.deed.type === 'start')
    return [
      { kind: 'fight', text: `Fought in ${entry.deed.name ? `“${shorten(entry.deed.name, 80)}”` : 'an encounter'}` },
    ];
  return entry.consequences.flatMap((each) => [
    ...(each.party.id === id ? each.shifts.flatMap((shift) => tellShift(shift, entry)) : []),
    ...tellState(each, entry, id),
  ]);
}

/** A check as one of its sides saw it, if that character took part. */
function sideOf({ actor, targets, roll }: RollEntry, id: string): { pool: RolledPool; isActor: boolean } | undefined {
  if (actor.id === id) return { pool: roll.own, isActor: true };
  return targets[0]?.id === id && roll.against.kind === 'pool'
    ? { pool: roll.against.pool, isActor: false }
    : undefined;
}

function tellRoll(entry: RollEntry, id: string): Told[] {
  const { roll, actor, targets } = entry;
  const [side, verdict] = [sideOf(entry, id), judge(roll)];
  if (side?.isActor && verdict?.outcome === 'critical') {
    return [
      {
        kind: 'critical',
        text: `Critical ${roll.own.name}${targets.length > 0 ? ` against ${namesOf(targets)}` : ''}, ${totalsOf(roll)}`,
      },
    ];
  }
  return side && !side.isActor && verdict?.opposingCritical
    ? [{ kind: 'critical', text: `Critical against ${nameOf(actor)}’s ${roll.own.name}` }]
    : [];
}

/** What the sheet saw of one character's story. What was undone did not happen. */
export const milestonesOf = (entries: readonly LogEntry[], id: string): Milestone[] =>
  entries.flatMap((entry) => {
    if (entry.undone) return [];
    return (entry.kind === 'event' ? tellEvent(entry, id) : tellRoll(entry, id)).map((told, at) => ({
      ...told,
      id: `${entry.id} ${at}`,
    }));
  });

export interface Luck {
  rolls: number;
  won: number;
  /** The sum of those rolls' exact chances. */
  expected: number;
  /** For each kind of die, how often each face came up, from 1 up. */
  faces: Map<number, number[]>;
}

const chances = new WeakMap<Roll, number | undefined>();

function chanceOf(roll: Roll): number | undefined {
  if (!chances.has(roll)) {
    const odds = roll.against.kind === 'lowered' ? undefined : oddsOf(roll);
    chances.set(roll, odds && asFraction(waysToWin(roll, odds), odds.outOf));
  }
  return chances.get(roll);
}

/** Counts the rolls whose odds are known. It is the dice that are judged, so a tie that karma won counts as lost. */
export function luckOf(entries: readonly LogEntry[], id: string): Luck {
  const luck: Luck = { rolls: 0, won: 0, expected: 0, faces: new Map() };
  for (const entry of entries) {
    if (entry.kind !== 'roll') continue;
    const side = sideOf(entry, id);
    const chance = side && chanceOf(entry.roll);
    if (!side || chance === undefined) continue;
    const actorWon = judge({ ...entry.roll, karmaOnTie: false })?.outcome !== 'failure';
    luck.rolls++;
    luck.won += Number(actorWon === side.isActor);
    luck.expected += side.isActor ? chance : 1 - chance;
    const { sides } = diceOf(side.pool.terms);
    side.pool.faces.forEach((face, at) => {
      const die = Math.abs(sides[at] ?? 0);
      const counts = luck.faces.get(die) ?? Array<number>(die).fill(0);
      luck.faces.set(
        die,
        counts.map((count, index) => count + Number(index + 1 === Math.abs(face))),
      );
    });
  }
  return luck;
}
