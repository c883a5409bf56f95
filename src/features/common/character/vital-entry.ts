import type { Character, Track } from '../../../rules/character/character';
import { rangeOf, VITALS, type Vital } from '../../../rules/character/vitals';
import { clamp, parseSetOrChange } from '../../../rules/numbers';
import { useStore } from '../../../store/context';
import { perform } from '../../../store/play/commands';
import { toast } from '../../../store/screen/notices';
import { useEntry } from '../../../ui/entry';

/** A field for one of a character's vitals: `7` sets it, and `-3` or `+2` changes it. */
export function useVitalEntry(
  character: Pick<Character, 'id'>,
  vital: Vital,
  track: Track,
): ReturnType<typeof useEntry> {
  const store = useStore();
  const name = VITALS[vital];
  const range = rangeOf(track);
  return useEntry(`${track.current}`, (text) => {
    const wanted = parseSetOrChange(text, track.current, range);
    if (!wanted.ok) return `${wanted.message} Type 7 to set ${name}, or -3 or +2 to change it.`;
    const by = wanted.value - track.current;
    const stop = clamp(wanted.value, range);
    if (by !== 0 && perform(store, { kind: 'shift', actor: character.id, vital, by }) && stop !== wanted.value)
      toast(store, `${name} stops at ${stop}.`);
    return undefined;
  });
}
