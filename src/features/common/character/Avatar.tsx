import type { CSSProperties, ReactElement } from 'react';
import type { Character } from '../../../rules/character/character';

type Face = Pick<Character, 'name' | 'role' | 'portrait'>;

/** “WA” for Wren Ashdown, and “G12” for Goblin 12. */
function initialsOf(name: string): string {
  const [first = '', ...rest] = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const last = rest.at(-1) ?? '';
  const initial = (word: string): string => Array.from(word)[0] ?? '';
  return initial(first).toUpperCase() + (/^\d{1,2}$/.test(last) ? last : initial(last)) || '?';
}

/** Copies of one foe share a colour. */
const hueOf = (name: string): number =>
  Array.from(name.replace(/\s*\d+$/, '').slice(0, 80)).reduce(
    (hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360,
    0,
  );

/** A portrait, or initials on a colour of their own. Heroes are round and foes square. `--size` sets how large. */
export function Avatar({
  of: { name, role, portrait },
  className = '',
}: {
  of: Face;
  className?: string;
}): ReactElement {
  const shared = { className: `avatar ${className}`, 'data-role': role };
  return portrait ? (
    <img {...shared} src={portrait} alt="" />
  ) : (
    <span
      {...shared}
      aria-hidden
      data-initials={initialsOf(name.slice(0, 200))}
      style={{ '--hue': hueOf(name) } as CSSProperties}
    />
  );
}
