import type { Character } from '../../rules/character/character';
import { distinct } from './arrivals';
import type { Bundle } from './bundle';
import { indexBy } from './finder';
import { stampCovers } from './lineage';

/** Several files or links as one. Of a hero who is among them twice, a sending that a later one has taken in is left out. */
export function together(bundles: readonly Bundle[]): Bundle {
  const [first, ...more] = bundles;
  if (first && more.length === 0) return first;
  const stamps = new Map(bundles.flatMap((each) => [...each.stamps]));
  const sendings = indexBy([...stamps], ([{ id }]) => id);
  const isOvertaken = (hero: Character): boolean => {
    const own = stamps.get(hero);
    return !!own && !!sendings.get(hero.id)?.some(([, other]) => stampCovers(other, own) && !stampCovers(own, other));
  };
  return {
    characters: distinct(bundles.map(({ characters }) => characters.filter((each) => !isOvertaken(each)))),
    parties: distinct(bundles.map(({ parties }) => parties)),
    encounters: distinct(bundles.map(({ encounters }) => encounters)),
    log: bundles.flatMap(({ log }) => log),
    versions: bundles.flatMap(({ versions }) => versions),
    stamps,
    madeAt: Math.max(...bundles.map(({ madeAt }) => madeAt ?? 0)) || undefined,
    remarks: [
      ...new Set(bundles.flatMap(({ remarks }) => remarks)),
      ...(bundles.some(({ houseRules }) => houseRules) ? ['House rules were left out. Open them on their own.'] : []),
    ],
  };
}
