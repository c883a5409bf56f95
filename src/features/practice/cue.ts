import type { RollEntry } from '../../play/log/entry';
import { rollIn, rootOf } from '../../play/log/log';
import type { Next } from '../../play/log/offers';
import { nameOf, type Character } from '../../rules/character/character';
import { describeState, isStanding, mostArmorCanTake, stateOf } from '../../rules/character/vitals';
import { judge } from '../../rules/checks/judge';
import { TIE_KARMA } from '../../rules/checks/opposed';
import { counted, listed } from '../../rules/text';
import type { Talent } from '../../rules/versions/rule-set';
import { rulesOf } from '../../rules/versions/versions';
import { pickOpponent } from '../../store/play/next-roll';
import { showRoll } from '../../store/play/panel';
import type { ShortcutName } from '../common/shortcuts';
import { isDefense, learnedIn, movesOf, type Lesson } from './lessons';
import { fightAgain, offersOf, playFoesTurn, rollTie, type Practice } from './practice';

/** What to try next. */
export interface Cue {
  text: string;
  /** The control of the Play view that does it, with its place among those of its name. */
  control?: [name: ShortcutName, at?: number];
  /** A button of the coach's own. */
  offer?: { label: string; run(): void };
  /** What happens by itself after a pause. */
  byItself?(): void;
}

interface Moment {
  practice: Practice;
  hero: Character;
  foe: Character;
  foeName: string;
  talent: Talent | undefined;
  learned: Record<Lesson, boolean>;
}

const ATTACK: Cue['control'] = ['code', 0];
const DEFENSE: Cue['control'] = ['code', 1];

const isOpen = (next: Next | undefined): next is Next & { kind: 'roll' | 'deliver' | 'takeHit' } =>
  next?.kind === 'roll' ||
  next?.kind === 'takeHit' ||
  (next?.kind === 'deliver' && (next.payload.kind === 'effect' || next.amountFor() > 0));

/** What a roll still asks of the player, if anything. */
function followUp({ practice, hero, foeName, learned }: Moment, entry: RollEntry): Cue | undefined {
  const { next, tieBuyer, smite } = offersOf(practice, entry);
  const { arranged, conceded } = practice.notes.getState();
  const tie = `${arranged === entry.id ? 'These dice were arranged. ' : ''}A tie goes to the ${rulesOf(hero).ties}`;
  if (tieBuyer && conceded !== entry.id)
    return {
      text: `${tie}, but you may spend ${TIE_KARMA} karma to win it.`,
      control: ['karma'],
      offer: { label: 'Let it stand', run: () => practice.notes.setState({ conceded: entry.id }) },
    };
  if (!isOpen(next)) return undefined;
  if (entry.sequel?.incoming) {
    const armor = mostArmorCanTake(hero, 1) > 0 ? ': your armor can take any part of it' : '';
    return { text: `${foeName} got through. Take the hit${armor}.`, control: ['accept'] };
  }
  const hit = judge(entry.roll)?.tie && !entry.roll.karmaOnTie ? `${tie} at your table, so you hit.` : 'A hit!';
  if (smite && !learned.talent && learned.damage)
    return { text: `${hit} Now add ${smite.name}. ${smite.summary}`, control: ['talent'] };
  if (next.kind !== 'deliver') return { text: `${hit} Now roll what it deals.`, control: ['accept'] };
  return {
    text:
      next.payload.kind === 'wounds'
        ? `${hit} That is ${counted(next.amountFor(), 'wound')}. Apply it to ${foeName}.`
        : 'Now hand that out, with the button under the dice.',
    control: ['accept'],
  };
}

function describeOutcome({ practice, hero, foeName }: Moment, move: RollEntry): string {
  const { next } = offersOf(practice, move);
  const wounds = next?.kind === 'resolved' ? (next.delivery.deed.amount ?? 0) : 0;
  if (wounds > 0)
    return isDefense(move) ? `${foeName} hit you for ${wounds}.` : `You dealt ${counted(wounds, 'wound')}.`;
  if (judge(move.roll)?.tie && !move.roll.karmaOnTie) return `A tie, which goes to the ${rulesOf(hero).ties}.`;
  if (isDefense(move)) return 'You are unharmed.';
  return next?.kind === 'over' ? 'A miss.' : 'No harm done.';
}

function talentCue({ talent }: Moment): Cue {
  if (talent?.buys === 'damage')
    return { text: `Attack again: after a hit you can add ${talent.name}.`, control: ATTACK };
  return {
    text: talent
      ? `Try ${talent.name}. ${talent.summary}`
      : 'Spend some Akasha. At the table, your GM says what it buys.',
    control: ['talent'],
  };
}

function heroesTurn(moment: Moment): Cue {
  const { practice, hero, foe, foeName, learned } = moment;
  if (!learned.attack)
    return {
      text: `${foeName} bars your way. Roll Physical Attack: the higher total wins.${practice.lent.length > 0 ? ` This copy is lent ${listed(practice.lent)}.` : ''}`,
      control: ATTACK,
    };
  if (!learned.tie)
    return {
      text: 'Now see what happens on a tie. We will arrange the dice for this one attack.',
      offer: { label: 'Roll a tie', run: () => rollTie(practice, hero, foe) },
    };
  if (!learned.damage) return { text: 'Your turn. Attack again.', control: ATTACK };
  if (!learned.talent && hero.akasha.current > 0) return talentCue(moment);
  const isDone = Object.values(learned).every(Boolean);
  return { text: isDone ? `You have tried it all. Finish ${foeName} off, or leave.` : 'Your turn.', control: ATTACK };
}

const foesTurn = ({ practice, foe, foeName, learned }: Moment): Cue =>
  learned.defense
    ? { text: `${foeName} strikes back, and we roll it for you.`, byItself: () => playFoesTurn(practice, foe) }
    : { text: `Now ${foeName} strikes at you. Roll Physical Defense.`, control: DEFENSE };

function ending({ practice, hero, foe, foeName, learned }: Moment, last: RollEntry | undefined): Cue | undefined {
  const offer = { label: 'Fight again', run: () => fightAgain(practice, foe, last) };
  if (!isStanding(hero)) return { text: `${describeState(stateOf(hero))}. It is only practice.`, offer };
  if (isStanding(foe)) return undefined;
  const isDone = Object.values(learned).every(Boolean);
  return { text: `${foeName} is down. ${isDone ? 'You are ready for the table.' : 'There is more to try.'}`, offer };
}

export function cueOf(practice: Practice): Cue {
  const { store, heroId, foeId, notes } = practice;
  const { characters, log } = store.saved.getState();
  const [hero, first] = [characters.get(heroId), characters.get(foeId)] as [Character, Character];
  const foe = characters.get(store.nextRoll.getState().opponentId ?? '');
  if (!foe || foe.inTrash)
    return {
      text: 'The practice needs a foe as its opponent.',
      offer: { label: `Face ${nameOf(first)}`, run: () => pickOpponent(store, first) },
    };
  const foeName = nameOf(foe);
  const moment = { practice, hero, foe, foeName, talent: rulesOf(hero).talent?.(hero), learned: learnedIn(practice) };
  const { playing, startedAfter } = notes.getState();
  const { shownId, waiting } = store.rolling.getState();
  if (playing) return { text: `${foeName} strikes back, and we roll it for you.` };
  if (waiting) return { text: 'Throw your own dice, and type what they show.' };

  const last = movesOf(practice).at(-1);
  const shown = rollIn(log, shownId);
  const cue = ending(moment, last) ?? (shown && followUp(moment, rootOf(log, shown)));
  if (cue) return cue;
  if (!last) return heroesTurn(moment);
  // A foe who fell before it could strike gets the first blow of the next fight.
  if (last.id === startedAfter) return moment.learned.defense ? heroesTurn(moment) : foesTurn(moment);
  if (followUp(moment, last))
    return {
      text: 'The last blow is not settled yet.',
      offer: { label: 'Back to it', run: () => showRoll(store, last.id) },
    };
  const next = isDefense(last) ? heroesTurn(moment) : foesTurn(moment);
  return { ...next, text: `${describeOutcome(moment, last)} ${next.text}` };
}
