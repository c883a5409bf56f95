import { vi } from 'vitest';
import { useHistory } from '../src/store/context';

/** Stores characters and shows the first, with nothing to undo. */
export function seat(...characters) {
  const stored = characters.map((each) => add(each));
  show(stored[0].id);
  useHistory.setState({ past: [] });
  return stored;
}

/** Makes the next dice show these faces. Ids ask for bytes, and stay random. */
export function loadDice(...faces) {
  const real = Object.getPrototypeOf(crypto).getRandomValues.bind(crypto);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) =>
    array instanceof Uint32Array ? array.fill(faces.shift() - 1) : real(array),
  );
}

export const me = activeCharacter;
export const log = () => useCharacters.getState().log;
