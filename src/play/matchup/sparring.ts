import type { Character } from '../../rules/character/character';
import { asFraction, oddsOf } from '../../rules/checks/odds';
import { exampleFoes } from '../../rules/examples/foes';
import { rulesOf } from '../../rules/versions/versions';
import { plainSetup, planRoll } from '../plan';

/** How often the hero should hit a foe that makes for a good lesson. */
const GOOD_ODDS = 0.75;
/** How much worse each point of a foe's Health makes it, as a share of those odds: a lesson should be short. */
const PER_HEALTH = 0.01;

/** The example foe that suits a hero best: one that they should beat soon, and not without effort. */
export function sparringFoe(hero: Character): Character {
  const misfit = (character: Character): number => {
    const setup = plainSetup(rulesOf(hero), { kind: 'character', character });
    const odds = oddsOf(planRoll({ kind: 'code', code: 'physicalAttack' }, hero, setup).check);
    return Math.abs((odds ? asFraction(odds.higher, odds.outOf) : 1) - GOOD_ODDS) + PER_HEALTH * character.health.max;
  };
  return exampleFoes(hero.rules).reduce((best, each) => (misfit(each) < misfit(best) ? each : best));
}
