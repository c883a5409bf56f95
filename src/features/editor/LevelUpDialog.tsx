import { useState, type ReactNode } from 'react';
import { rulesOf } from '../../rules/versions';
import { withMaximum } from '../../rules/vitals';
import { COUNT } from '../../rules/numbers';
import { actOn } from '../../store/edits';
import { closeDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { AppDialog } from '../common/AppDialog';
import { NumberField } from '../common/fields';
import { PoolList } from '../common/PoolList';
import type { CharacterProps } from '../common/props';

export function LevelUpDialog({ character }: CharacterProps): ReactNode {
  const rules = rulesOf(character);
  const [health, setHealth] = useState(character.health.max);
  const [akasha, setAkasha] = useState(character.akasha.max);
  const next = rules.levelUp?.(character);
  if (!next) return null;
  const standing = rules.standing?.(next);

  function levelUp(): void {
    closeDialog();
    actOn(character.id, `rise to ${standing}`, (each) => ({
      ...(rules.levelUp?.(each) ?? each),
      health: withMaximum(each.health, health),
      akasha: withMaximum(each.akasha, akasha),
    }));
  }

  return (
    <AppDialog
      title="Level up"
      width="medium"
      onSubmit={levelUp}
      footer={
        <Button type="submit" look="primary">
          Rise to {standing}
        </Button>
      }
    >
      <PoolList character={next} before={character} />
      <p className="caption">Only the pools change by rule. If your GM grants more Health or Akasha, type it here.</p>
      <div className="grid grid-cols-2 gap-3">
        <NumberField label="Maximum Health" autoFocus range={COUNT} value={health} onValue={setHealth} />
        <NumberField label="Maximum Akasha" range={COUNT} value={akasha} onValue={setAkasha} />
      </div>
    </AppDialog>
  );
}
