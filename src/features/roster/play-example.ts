import { useRef } from 'react';
import type { RulesId } from '../../rules/character/character';
import { useStore } from '../../store/context';
import { addExample } from '../../store/records/roster';
import { NOT_LOADED, reportProblem } from '../../store/screen/notices';
import { showCharacter } from '../../store/screen/screen';

/** Gives a function that adds an example hero, by their place in `castOf`, and shows their sheet. */
export function usePlayExample(): (rules: RulesId, at: number) => Promise<void> {
  const store = useStore();
  const isLoading = useRef(false);
  return async (rules, at) => {
    if (isLoading.current) return;
    isLoading.current = true;
    const heroes = await import('../../rules/examples/heroes').catch(() => reportProblem(store, NOT_LOADED));
    isLoading.current = false;
    const example = heroes?.exampleHeroes(rules)[at];
    if (example) showCharacter(store, addExample(store, example).id);
  };
}
