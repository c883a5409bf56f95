import type { ReactElement } from 'react';
import { setStrikeDamage, strikeOf } from '../../rules/gear';
import { dealDamage } from '../../store/aftermath';
import { edit } from '../../store/edits';
import { Button } from '../../ui/Button';
import { AppDialog } from '../common/AppDialog';
import { DiceField } from '../common/fields';
import type { CharacterProps } from '../common/props';

/** Asks once for the damage of a weapon that has none yet. */
export function WeaponDamageDialog({ character }: CharacterProps): ReactElement {
  const { name, damage } = strikeOf(character);
  return (
    <AppDialog
      title={`Damage: ${name}`}
      onSubmit={() => dealDamage(character)}
      footer={
        <Button type="submit" look="primary" disabled={!damage}>
          Roll damage
        </Button>
      }
    >
      <p>The rules leave these dice to your table. Type them once, and the sheet keeps them.</p>
      <DiceField
        label="Damage"
        placeholder="1d6"
        optional
        autoFocus
        value={damage}
        onValue={(value, burst) =>
          edit(character.id, 'change weapon damage', (each) => setStrikeDamage(each, value), burst)
        }
      />
    </AppDialog>
  );
}
