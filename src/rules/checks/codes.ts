/** The four areas of conflict. Each rules version has its own names for them and for their codes. */
export const AREAS = [
  { id: 'physical', attack: 'physicalAttack', defense: 'physicalDefense' },
  { id: 'magical', attack: 'magicalAttack', defense: 'magicalDefense' },
  { id: 'stealth', attack: 'stealth', defense: 'perception' },
  { id: 'social', attack: 'socialInfluence', defense: 'socialDefense' },
] as const;

export type Area = (typeof AREAS)[number]['id'];

export type Code = (typeof AREAS)[number]['attack' | 'defense'];

export const CODES: readonly Code[] = AREAS.flatMap(({ attack, defense }) => [attack, defense]);

export const PURPOSES: Record<Code, string> = {
  physicalAttack: 'Land a blow, armed or bare-handed.',
  physicalDefense: 'Dodge a blow, or shrug it off.',
  magicalAttack: 'Make your magic take hold of a target.',
  magicalDefense: 'Throw off magic aimed at you.',
  stealth: 'Slip by without being noticed.',
  perception: 'Notice whoever or whatever is hiding.',
  socialInfluence: 'Get your way with charm, threats, show or lies.',
  socialDefense: 'Tell when you are being charmed or lied to.',
};

// Ruling: the code decides who defends, so Perception is a defense even for the one who searches.
export const isDefense = (code: Code): boolean => AREAS.some(({ defense }) => defense === code);

const COUNTERPARTS = Object.fromEntries(
  AREAS.flatMap(({ attack, defense }) => [
    [attack, defense],
    [defense, attack],
  ]),
) as Record<Code, Code>;

export const counterpart = (code: Code): Code => COUNTERPARTS[code];
