import { useMemo } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Character } from '../rules/character';
import { BONUS, parseWhole, plainSigns } from '../rules/numbers';
import { canOppose, parseOpponent } from '../rules/opponent';
import type { Intent, Opponent, Table } from '../rules/plan';
import { ok, type Result } from '../rules/result';
import { useCharacters } from './characters';

/** What this tab has set up for the next roll, as typed. */
interface TableState {
  opponentText: string;
  /** Set when the opponent was picked from the list, where two may share a name. */
  opponentId?: string;
  modifierText: string;
  karmaBonus: number;
}

export const useTableInputs = create<TableState>(() => ({ opponentText: '', modifierText: '0', karmaBonus: 0 }));

/** Compared field by field, so that a roll which uses none of it up redraws nothing. */
export const useTyped = (): TableState => useTableInputs(useShallow((state) => state));

/** The card under the pointer or the focus. It has a store of its own so that hovering redraws only the odds. */
export const usePreview = create<{ intent?: Intent }>(() => ({}));

export const typeOpponent = (opponentText: string): void =>
  useTableInputs.setState({ opponentText, opponentId: undefined });

export const pickOpponent = ({ id, name }: Character): void =>
  useTableInputs.setState({ opponentText: name || 'Unnamed', opponentId: id });

export const readModifier = (text: string): Result<number> =>
  /^[+-]?$/.test(plainSigns(text)) ? ok(0) : parseWhole(text, BONUS);

export function readOpponent(
  { opponentText, opponentId }: Pick<TableState, 'opponentText' | 'opponentId'>,
  character: Character,
  characters: ReadonlyMap<string, Character>,
): Result<Opponent> {
  const picked = opponentId === undefined ? undefined : characters.get(opponentId);
  if (picked && canOppose(character, picked)) return ok({ kind: 'character', character: picked });
  return parseOpponent(opponentText, character, characters.values());
}

/** A field that cannot be read explains itself, and meanwhile counts for nothing. */
function tableFrom(inputs: TableState, character: Character, characters: ReadonlyMap<string, Character>): Table {
  const opponent = readOpponent(inputs, character, characters);
  const modifier = readModifier(inputs.modifierText);
  return {
    opponent: opponent.ok ? opponent.value : { kind: 'none' },
    modifier: modifier.ok ? modifier.value : 0,
    karmaBonus: inputs.karmaBonus,
  };
}

export const currentTable = (character: Character): Table =>
  tableFrom(useTableInputs.getState(), character, useCharacters.getState().characters);

export function useTable(character: Character): Table {
  const inputs = useTyped();
  const characters = useCharacters((state) => state.characters);
  return useMemo(() => tableFrom(inputs, character, characters), [inputs, character, characters]);
}

export function useSavedOpponent(character: Character): Character | undefined {
  const { opponent } = useTable(character);
  return opponent.kind === 'character' ? opponent.character : undefined;
}
