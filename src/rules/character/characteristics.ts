export const CHARACTERISTICS = [
  'strength',
  'agility',
  'endurance',
  'speed',
  'intelligence',
  'wisdom',
  'willpower',
  'charisma',
] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];

export type Scores = Record<Characteristic, number>;

export const MEANINGS: Record<Characteristic, string> = {
  strength: 'Muscle: lifting, shoving and heavy blows.',
  agility: 'Balance and deft hands: dodging, aiming and sneaking.',
  endurance: 'Toughness: taking a blow and keeping going.',
  speed: 'How fast you move and react.',
  intelligence: 'Learning, memory and reasoning.',
  wisdom: 'Awareness and good judgement.',
  willpower: 'Resolve: holding firm against magic and fear.',
  charisma: 'Presence: winning people over.',
};

export const perCharacteristic = <T>(
  valueOf: (characteristic: Characteristic, at: number) => T,
): Record<Characteristic, T> =>
  Object.fromEntries(CHARACTERISTICS.map((each, at) => [each, valueOf(each, at)])) as Record<Characteristic, T>;
