import type { Random } from '../rules/dice';

export const secureRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
