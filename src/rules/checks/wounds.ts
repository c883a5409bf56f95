import { clamp, COUNT } from '../numbers';
import type { Variables } from '../versions/house-rules';
import { criticalFactor } from './opposed';

/** The wounds that a total of damage comes to. Damage below 0 counts as 0. */
export const woundsOf = (rules: Variables, damage: number, isCritical: boolean): number =>
  clamp(damage * (isCritical ? criticalFactor(rules) : 1), COUNT);
