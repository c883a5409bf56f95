import { dequal } from 'dequal';
import { heroesOf, obstacleToMembership } from '../../play/party/members';
import type { Party } from '../../play/party/party';
import type { Character } from '../../rules/character/character';
import { folded } from '../../rules/text';
import { resultOf, type Choices, type UpdatePlan } from '../../save/import/update';
import type { Caller } from '../../table/gm-end';
import { sharedOf, withShared } from '../../table/hero';
import type { Seat } from '../../table/host-state';
import type { HeroReport } from '../../table/messages';
import { planUpdate } from '../files/lineage';
import { joinParty } from '../records/parties';
import type { Store } from '../store';

// What the GM's browser makes of a seat that calls: which hero it means, and whether the GM has to be asked.

export interface Call {
  id: string;
  isScreen: boolean;
  /** Whether the seat has yet to be admitted. */
  isNew: boolean;
  /** The hero that it brings or asks for. */
  hero?: Character | undefined;
  /** How their sheet merges with the one that the GM has. */
  plan?: UpdatePlan | undefined;
  /** Whether the hero has a seat on another device, which this one would take. */
  takesSeat: boolean;
  obstacle?: string | undefined;
  /** Whether there is nothing for the GM to decide. */
  isRoutine: boolean;
}

function heroMeant(
  { repository }: Store,
  party: Party,
  { id, sheet }: HeroReport,
  seat: Seat | undefined,
): Character | undefined {
  const members = heroesOf(party, repository.characters.records);
  const saved = repository.characters.latest(id);
  const isSeats = (hero: Character): boolean => hero.id === seat?.heroId && (seat.homeId ?? hero.id) === id;
  const namesakes = members.filter(({ name }) => !!name && folded(name) === folded(sheet.name));
  return (
    members.find(isSeats) ??
    [saved].find((hero) => hero?.role === 'hero' && !hero.inTrash && hero.rules === sheet.rules) ??
    (namesakes.length === 1 ? namesakes[0] : undefined)
  );
}

export function callOf(
  store: Store,
  party: Party,
  seats: readonly Seat[],
  { id, isScreen, report, claim }: Caller,
): Call {
  const seat = seats.find((each) => each.id === id);
  const mine = report
    ? heroMeant(store, party, report, seat)
    : heroesOf(party, store.repository.characters.records).find((each) => !!seat && each.id === claim);
  const hero = report ? { ...report.sheet, id: mine?.id ?? report.id } : mine;
  const obstacle = report && hero && obstacleToMembership(party, hero);
  const plan =
    report && hero && mine && !obstacle
      ? planUpdate(store, { ...sharedOf(mine), id: mine.id }, hero, report.stamp)
      : undefined;
  const takesSeat = seats.some((other) => other.id !== id && !!mine && other.heroId === mine.id);
  const isSame = !!mine && mine.id === seat?.heroId;
  const isFirst =
    seat?.homeId === undefined && !seat?.isScreen && !takesSeat && (!mine || party.heroes.includes(mine.id));
  const isRoutine = !!seat && !!hero && !obstacle && !plan?.conflicts.length && (isSame || isFirst);
  return { id, isScreen: isScreen && !hero, isNew: !seat, hero, plan, takesSeat, obstacle, isRoutine };
}

/**
 * The hero as the GM is to have them, and in the party. A merge is no step to undo, since taking it back would be sent
 * to the player as a change. The sheet as it was is kept as an earlier version.
 */
export function takeIn(store: Store, partyId: string, { hero, plan }: Call, choices: Choices): Character | undefined {
  if (!hero) return undefined;
  const { repository } = store;
  const mine = plan && repository.characters.latest(hero.id);
  const isStranger = !plan && hero !== repository.characters.records.get(hero.id) && !!repository.find(hero.id);
  const arriving = isStranger ? { ...hero, id: store.world.newId() } : hero;
  joinParty(store, partyId, [mine ?? arriving]);
  const member = repository.characters.latest(arriving.id);
  if (!plan || !member) return member;
  const merged = withShared(member, resultOf(plan, choices));
  if (!dequal(merged, member)) repository.keepVersion(member, 'replace');
  return merged;
}
