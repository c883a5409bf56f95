import { nameOf, type Character, type Track } from '../../rules/character/character';
import { conditionsOf, describeAffliction } from '../../rules/character/effects';
import { judge } from '../../rules/checks/judge';
import type { Outcome } from '../../rules/checks/verdict';
import { isStanding, nameOfState, stateOf } from '../../rules/character/vitals';
import type { Encounter, Roster } from './encounter';
import type { LogEntry, Participant, RollEntry } from '../log/entry';
import { groupOf, isVoid, type Log } from '../log/log';
import { actingIn, fightersOf } from './turns';
import { namesOf } from '../log/words';

/** All that the players may know of an encounter. Their screen is drawn from this and from nothing else. */
export interface PlayersView {
  name: string;
  round: number;
  fighters: {
    id: string;
    face: Pick<Character, 'name' | 'role' | 'portrait'>;
    isActing: boolean;
    isDown: boolean;
    /** A hero's. A foe has only a word. */
    health?: Track;
    word: string;
    conditions: string[];
  }[];
  /** The latest check, or each of a group's. */
  verdicts: { id: string; who: string; what: string; outcome: Outcome; isFoes: boolean }[];
}

function wordFor(sheet: Character): string {
  if (!isStanding(sheet)) return sheet.role === 'hero' ? nameOfState(stateOf(sheet)) : 'Down';
  return sheet.health.current < sheet.health.max ? 'Wounded' : 'Unhurt';
}

export function playersViewOf(
  encounter: Encounter,
  characters: Roster,
  log: Log,
  entries: readonly LogEntry[],
): PlayersView {
  const everyone = fightersOf(encounter, characters);
  const acting = actingIn(encounter, everyone);
  const seen = everyone.filter(({ hidden }) => !hidden);
  const isSeen = ({ id }: Participant): boolean => seen.some((fighter) => fighter.id === id);
  const last = entries.findLast(
    (each): each is RollEntry => each.kind === 'roll' && isSeen(each.actor) && !!judge(each.roll) && !isVoid(log, each),
  );
  return {
    name: encounter.name,
    round: encounter.round,
    fighters: seen.map(({ id, sheet, side }) => {
      const isOpen = side === 'hero' && sheet.role === 'hero';
      return {
        id,
        face: { name: sheet.name, role: side, portrait: sheet.portrait },
        isActing: id === acting?.id,
        isDown: !isStanding(sheet),
        ...(isOpen && sheet.health.max > 0 && { health: sheet.health }),
        word: wordFor(isOpen ? sheet : { ...sheet, role: 'foe' }),
        conditions: conditionsOf(sheet).map((effect) => (isOpen ? describeAffliction(effect) : nameOf(effect, 24))),
      };
    }),
    verdicts: (last ? groupOf(log, last) : []).flatMap(({ id, actor, targets, roll }, _, group) => {
      const verdict = judge(roll);
      const shown = targets.filter(isSeen);
      const isOnlyAboutHidden =
        group.length > 1 && shown.length < targets.length && group.every((each) => each.actor.id === actor.id);
      if (!verdict || !isSeen(actor) || isOnlyAboutHidden) return [];
      return [
        {
          id,
          who: nameOf(actor),
          what: `${roll.own.name}${shown.length > 0 ? ` against ${namesOf(shown)}` : ''}`,
          outcome: verdict.outcome,
          isFoes: seen.some((fighter) => fighter.id === actor.id && fighter.side === 'foe'),
        },
      ];
    }),
  };
}
