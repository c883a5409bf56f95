import { digestOf } from '../../save/records/digest';
import type { Encounter } from '../../play/encounter/encounter';
import { hasAttacked } from '../../play/encounter/has-attacked';
import { blankCombatant, blankEncounter } from '../../play/encounter/lineup';
import { endingOf, playersViewOf, publicNames, type PlayersView } from '../../play/encounter/players-view';
import { participantOf, type LogEntry, type Message, type Participant, type RollEntry } from '../../play/log/entry';
import type { News } from '../../play/log/news';
import { heroesOf } from '../../play/party/members';
import type { Party } from '../../play/party/party';
import type { RollableCheck } from '../../play/plan';
import { sheetIn, type Scene } from '../../play/scene';
import { nameOf, type RulesId } from '../../rules/character/character';
import { codeTerms } from '../../rules/character/effects';
import { minionsOf, ownerOf, withOwner } from '../../rules/character/minion';
import { isBleeding, stateOf, type State } from '../../rules/character/vitals';
import { totalOf } from '../../rules/checks/check';
import { CODES, type Code } from '../../rules/checks/codes';
import { judge } from '../../rules/checks/judge';
import { OUTCOME_NAMES } from '../../rules/checks/verdict';
import { formatPool } from '../../rules/dice/pool';
import { clipped, dotted, shorten } from '../../rules/text';
import type { HouseRules } from '../../rules/versions/house-rules';
import { rulesOf } from '../../rules/versions/versions';
import { newsFor, type SeatNews } from './news-for-seat';
import { stashFor, type StashView } from './stash-for-seat';

/** Every player's own hero goes by this id in all that is sent. */
export const ME = 'me';

/** Whether an id in what is sent is that of the seat's own hero, or of one of their minions. */
export const isMine = (alias: string): boolean => ownerOf(alias) === ME;

/** Someone whom the players can see. */
export interface Person extends Omit<PlayersView['fighters'][number], 'id'> {
  id: string;
  /** A hero's. A foe is only up or down. */
  state: State['kind'];
  /** For a hero who is bleeding. */
  turnsLeft?: number | undefined;
  /** The dice of each code, where the players may know them. */
  pools?: Record<Code, string> | undefined;
}

/** A roll that the GM waits for. */
export interface Asked {
  id: string;
  /** “Goblin chief attacks you.” */
  text: string;
  intent: RollableCheck;
  /** The id of the hero's skill, which they roll in place of that check. */
  skill?: string | undefined;
  /** What the GM adds to the roll. */
  modifier?: number | undefined;
  isDefense: boolean;
  /** The total that the hero has answered with, while others have yet to roll. */
  rolled?: number | undefined;
}

/** Wounds that wait for the player to split them between armor and Health. */
export interface AskedSplit {
  id: string;
  /** “Goblin 2 hits you: 6 wounds.” */
  text: string;
  wounds: number;
  mostOnArmor: number;
}

/** All that one seat is sent of the table. */
export interface TableView {
  party: string;
  rules: RulesId;
  houseRules: HouseRules;
  /** The fight under way. Its `turn` changes only when the players can see that it has. */
  fight?:
    | {
        name: string;
        round: number;
        turn: string;
        /** Set once the seat's hero or minion has attacked in their own turn, whoever rolled it. */
        hasAttacked?: boolean | undefined;
      }
    | undefined;
  /** In turn order during a fight, and otherwise the party. */
  people: Person[];
  verdicts: PlayersView['verdicts'];
  /** Between fights, the last roll that a hero or the GM made in the open. */
  latest?: string | undefined;
  /** How the last fight came out, until something else is rolled. */
  ending?: PlayersView['ending'];
  news: SeatNews;
  /** Left out while it is empty. */
  stash?: StashView | undefined;
  asked?: Asked | undefined;
  split?: AskedSplit | undefined;
  /** For the players' screen alone: what the GM has put up on it, with the digest of its picture. */
  shown?: { text: string; picture: string } | undefined;
}

/** What the GM's browser holds that has to do with the table. */
export interface Situation extends Scene {
  party: Party;
  /** The latest entries of the fight under way or, with none, of the party. */
  entries: readonly LogEntry[];
  /** The fight under way or, with none, the last one. */
  lastFight?: Encounter | undefined;
  news: News;
  opensRolls: boolean;
  onScreen?: Message | undefined;
}

/** How one seat knows the others. Ids in a hand-typed encounter count its copies, so none is sent as it is. */
export interface Sight {
  heroId: string | undefined;
  /** The id and the name by which the seat knows someone, unless they are hidden or gone. */
  of(id: string): Participant | undefined;
  /** Whom the seat means by an id. */
  idOf(alias: string): string | undefined;
  /** The id by which the seat knows someone, also once they are out of sight. */
  aliasOf(id: string): string;
}

export function sightOf(situation: Situation, heroId: string | undefined, salt: string): Sight {
  const { encounter, characters } = situation;
  const names = new Map([
    ...heroesOf(situation.party, characters)
      .flatMap((hero) => (hero.id === heroId ? [hero, ...minionsOf(hero)] : [hero]))
      .map(({ id, name }) => [id, name] as const),
    ...(encounter ? publicNames(encounter, characters) : []),
  ]);
  const aliasOf = (id: string): string => (ownerOf(id) === heroId ? withOwner(id, ME) : digestOf(salt + id));
  return {
    heroId,
    of: (id) => (names.has(id) ? participantOf({ id: aliasOf(id), name: names.get(id) ?? '' }) : undefined),
    idOf: (alias) => [...names.keys()].find((id) => aliasOf(id) === alias),
    aliasOf,
  };
}

/** The one function that decides what a seat sees. It adds to the players' screen only what a sheet needs to play. */
export function viewOf(situation: Situation, sight: Sight): TableView {
  const { party, encounter, characters, log, entries, opensRolls } = situation;
  const { rules, houseRules } = encounter ?? party;
  const screen = playersViewOf(encounter ?? gatheringOf(situation), characters, log, entries);
  const people = screen.fighters.flatMap((fighter): Person[] => {
    const [seen, sheet] = [sight.of(fighter.id), sheetIn(situation, fighter.id)];
    if (!seen || !sheet || (fighter.master && !encounter)) return [];
    const isHero = sheet.role === 'hero' && fighter.face.role === 'hero';
    const poolOf = (code: Code): [Code, string] => [
      code,
      formatPool(codeTerms(sheet, code, rulesOf({ rules, houseRules }))),
    ];
    const pools = opensRolls && seen.id !== ME && (Object.fromEntries(CODES.map(poolOf)) as Record<Code, string>);
    return [
      {
        ...fighter,
        id: seen.id,
        face: { name: seen.name, role: fighter.face.role, portrait: digestOfPortrait(fighter.face.portrait) },
        state: isHero ? stateOf(sheet).kind : fighter.isDown ? 'down' : 'standing',
        ...(isHero && isBleeding(sheet) && { turnsLeft: stateOf(sheet).turnsLeft }),
        conditions: fighter.conditions.slice(0, MOST_CONDITIONS),
        ...(pools && { pools }),
      },
    ];
  });
  const stash = sight.heroId !== undefined && stashFor(party);
  const acting = screen.fighters.find(({ isActing }) => isActing);
  const turn =
    encounter && digestOf(`${encounter.id} ${encounter.fight} ${screen.round} ${sight.of(acting?.id ?? '')?.id}`);
  const isOwnTurn = !!encounter?.acting && ownerOf(encounter.acting) === sight.heroId;
  const attacked = isOwnTurn && hasAttacked(encounter, log, entries) && { hasAttacked: true };
  return {
    party: clipped(party.name, 80),
    rules,
    houseRules,
    ...(turn && { fight: { name: clipped(screen.name, 80), round: screen.round, turn, ...attacked } }),
    people,
    verdicts: screen.verdicts,
    news: newsFor(situation.news, sight.heroId),
    ...(stash && { stash }),
    ...(!encounter && betweenFights(situation)),
  };
}

function betweenFights({ entries, party, lastFight }: Situation): Pick<TableView, 'latest' | 'ending'> {
  const isOpenRoll = (each: LogEntry): boolean =>
    each.kind === 'roll' &&
    !each.secret &&
    !each.relayed &&
    !each.encounter &&
    (!!each.isInTheOpen || party.heroes.includes(each.actor.id));
  const at = entries.findLastIndex(isOpenRoll);
  const [last, ending] = [entries[at], lastFight && endingOf(lastFight, entries.slice(at + 1))];
  const isFromBeforeFight = entries.slice(at + 1).some(({ round }) => !!round);
  return ending
    ? { ending }
    : { latest: last?.kind === 'roll' && !isFromBeforeFight ? describeForAll(last) : undefined };
}

/** What a seat is sent once its hero has been taken out of the party. */
export const viewFromOutside = ({ party }: Situation): TableView => ({
  party: clipped(party.name, 80),
  rules: party.rules,
  houseRules: {},
  people: [],
  verdicts: [],
  news: { since: undefined, lines: [] },
});

/** A hero's roll with nothing of the other side. */
export function describeForAll({ actor, roll }: RollEntry): string {
  const verdict = judge(roll);
  return `${nameOf(actor)}: ${dotted(`${shorten(roll.own.name)} ${totalOf(roll.own)}`, verdict && OUTCOME_NAMES[verdict.outcome])}`;
}

const MOST_CONDITIONS = 8;

/** Pictures are large and seldom change, so a view names them, and a seat asks once for each. */
const digests = new Map([['', '']]);

function digestOfPortrait(portrait: string): string {
  if (!digests.has(portrait)) digests.set(portrait, digestOf(portrait));
  return digests.get(portrait) ?? '';
}

export const shownIn = ({ onScreen }: Situation): TableView['shown'] =>
  onScreen && { text: onScreen.text, picture: digestOfPortrait(onScreen.picture ?? '') };

/** The picture with this digest, if it is of someone in sight or, for the players' screen, is up on it. */
export function pictureIn(situation: Situation, sight: Sight, digest: string, isScreen: boolean): string | undefined {
  const ids = [...situation.party.heroes, ...(situation.encounter?.combatants.map(({ id }) => id) ?? [])];
  const portraits = ids.flatMap((id) => (sight.of(id) && sheetIn(situation, id)?.portrait) || []);
  return [...portraits, (isScreen && situation.onScreen?.picture) || ''].find(
    (each) => digestOfPortrait(each) === digest,
  );
}

/** The party between fights, in the shape that the players' screen is made from. */
const gatheringOf = (situation: Situation): Encounter => ({
  ...blankEncounter('', situation.party.rules),
  combatants: heroesOf(situation.party, situation.characters).map((hero) => blankCombatant(hero.id, hero)),
});
