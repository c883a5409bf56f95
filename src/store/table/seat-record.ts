import { dequal } from 'dequal';
import * as v from 'valibot';
import type { HouseRules } from '../../rules/versions/house-rules';
import { storedHouseRules } from '../../save/records/stored';
import type { Invitation } from '../../table/invitation';
import { seatStateFor, storedSeatState } from '../../table/player-end';
import type { Store } from '../store';
import { Kept } from './kept';
import { seatKeyOf } from './state';
import { newSecret, type Place } from './whereabouts';

const record = v.object({
  relay: v.string(),
  code: v.string(),
  secret: v.string(),
  /** The table's id, once the relay has told it. With that, a seat can wait for a GM who is away. */
  table: v.optional(v.string()),
  /** The party's name, once the seat has been admitted. */
  party: v.optional(v.string()),
  /** The hero's own house rules, while the party's stand in their place. */
  ownRules: v.optional(storedHouseRules),
  state: storedSeatState,
});

/** All that a browser keeps of a seat. */
export type SeatRecord = v.InferOutput<typeof record>;

export type SeatPlace = Exclude<Place, { role: 'gm' }>;

export const seatRecordOf = ({ repository }: Store, place: SeatPlace): Kept<SeatRecord> =>
  new Kept(repository, place.role === 'screen' ? 'screen' : seatKeyOf(place.heroId), record);

/** The same code is the same table, wherever its relay is now. Any other gets a new secret, and cannot learn the old. */
export function recordFor(store: Store, known: SeatRecord | undefined, { relay, code }: Invitation): SeatRecord {
  const state = seatStateFor((known?.state.sitting ?? 0) + 1, code);
  const secret = known?.code === code ? known.secret : newSecret(store);
  return { relay, code, secret, state, ownRules: known?.ownRules };
}

/** Puts the hero under the party's house rules or, with none given, back under their own. */
export function lendRules({ repository }: Store, place: SeatPlace, kept: Kept<SeatRecord>, lent?: HouseRules): void {
  const [seat, hero] = [kept.read(), place.role === 'player' ? repository.characters.latest(place.heroId) : undefined];
  const houseRules = lent ?? seat?.ownRules;
  if (!seat || !hero || !houseRules) return;
  const isChanged = !dequal(hero.houseRules, houseRules);
  if (isChanged) repository.put({ characters: [{ ...hero, houseRules }] });
  if (isChanged || !lent) kept.write({ ...seat, ownRules: lent && (seat.ownRules ?? hero.houseRules) });
}
