import * as v from 'valibot';
import { storedLedger } from './ledger';

const seat = v.object({
  id: v.string(),
  isScreen: v.boolean(),
  /** Its hero's id in the GM's browser, and in the player's. */
  heroId: v.optional(v.string()),
  homeId: v.optional(v.string()),
  sitting: v.number(),
  /** There once the two heroes have been made one in this sitting. */
  ledger: v.optional(storedLedger),
  /** The digest of the last portrait that the player sent. */
  portrait: v.string(),
});

/** All that the GM's browser keeps of a party's table. */
export const storedHostState = v.object({
  relay: v.string(),
  secret: v.string(),
  code: v.string(),
  opensRolls: v.boolean(),
  /** The encounter that the GM is running this evening. */
  fightId: v.optional(v.string()),
  seats: v.array(seat),
});

export type Seat = v.InferOutput<typeof seat>;
export type HostState = v.InferOutput<typeof storedHostState>;

/** A seat that starts afresh. What was pending is dropped: the replica has it, and Update will carry it over. */
export const withNewSitting = (each: Seat, sitting = each.sitting + 1): Seat => ({
  ...each,
  sitting,
  ledger: undefined,
});

export const withSeat = (state: HostState, changed: Seat): HostState => ({
  ...state,
  seats: state.seats.some(({ id }) => id === changed.id)
    ? state.seats.map((each) => (each.id === changed.id ? changed : each))
    : [...state.seats, changed],
});
