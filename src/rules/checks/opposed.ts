import type { Character } from '../character/character';
import type { Variables } from '../versions/house-rules';

// Ties and criticals. The verdict, the odds and the forecast all read them here.

export const winsTies = ({ ties }: Variables, isDefending: boolean): boolean => isDefending === (ties === 'defender');

/**
 * The highest opposing total against which `total` is a critical.
 * Ruling: “twice” means at least twice, and the winning total must be above zero.
 */
export const criticalUpTo = ({ hasCriticals }: Variables, total: number): number =>
  hasCriticals && total > 0 ? Math.floor(total / 2) : -Infinity;

export const criticalFactor = ({ criticalDamage }: Variables): number => (criticalDamage === 'doubled' ? 2 : 1);

export const TIE_KARMA = 1;

// Ruling: only a player's character spends karma.
export const karmaToSpend = ({ role, karma }: Character): number => (role === 'hero' ? karma : 0);
