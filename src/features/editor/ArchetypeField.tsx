import { useRef, type ReactElement } from 'react';
import type { Character } from '../../rules/character/character';
import { rulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { edit } from '../../store/records/edits';
import { TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';

/** A character with a new archetype, and the talent that follows from it for the character as they were `before`. */
export function withArchetype(character: Character, archetype: string, before = character): Character {
  const changed = rulesOf(before).withArchetype?.(before, archetype);
  return { ...character, archetype, ...(changed && 'talent' in changed && { talent: changed.talent }) };
}

/** “Mage slayer” passes through “Mage”, so each keystroke starts again from the talent before the typing began. */
export function ArchetypeField({
  character,
  ...field
}: CharacterProps & { label: string; suggestions?: string[] }): ReactElement {
  const before = useRef<Character>(undefined);
  const store = useStore();
  return (
    <div
      className="min-w-0"
      onFocus={() => (before.current ??= character)}
      onBlur={({ target }) => document.activeElement === target || (before.current = undefined)}
    >
      <TextField
        {...field}
        value={character.archetype}
        onValue={(text, burst) =>
          edit(store, character.id, 'change archetype', (each) => withArchetype(each, text, before.current), { burst })
        }
      />
    </div>
  );
}
