import type { Dice } from '../../rules/dice/dice';
import { clamp, sum } from '../../rules/numbers';

/** The faces on which dice come as near to a total as they can, with the pips spread over all of them. */
function facesFor({ sides, bonus }: Dice, total: number): number[] {
  const faces = sides.map((each) => Math.min(each, 1));
  let missing = total - bonus - sum(faces);
  let room = sum(sides.map((each) => Math.abs(each) - 1));
  return faces.map((lowest, at) => {
    const most = Math.abs(sides[at] ?? 0) - 1;
    const added = room > 0 ? clamp(Math.round((missing * most) / room), { min: 0, max: most }) : 0;
    missing -= added;
    room -= most;
    return lowest + added;
  });
}

const meanOf = ({ sides, bonus }: Dice): number => sum(sides.map((each) => (each + Math.sign(each)) / 2)) + bonus;

/** Faces on which two pools tie, with the modifier that the first needs where their totals cannot meet. */
export function arrangeTie(own: Dice, other: Dice): { own: number[]; other: number[]; modifier: number } {
  const totalOf = (dice: Dice, wanted: number): number => sum(facesFor(dice, wanted)) + dice.bonus;
  const theirs = totalOf(other, totalOf(own, Math.round((meanOf(own) + meanOf(other)) / 2)));
  return { own: facesFor(own, theirs), other: facesFor(other, theirs), modifier: theirs - totalOf(own, theirs) };
}
