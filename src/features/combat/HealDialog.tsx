import { useState, type ReactElement } from 'react';
import { COUNT } from '../../rules/numbers';
import { describeVitalChanges, heal } from '../../rules/vitals';
import { applyHealing } from '../../store/aftermath';
import { closeDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { AppDialog } from '../common/AppDialog';
import { NumberField } from '../common/fields';
import type { CharacterProps } from '../common/props';

export function HealDialog({ character }: CharacterProps): ReactElement {
  const [wounds, setWounds] = useState(1);
  const unchanged = character.fate === 'dead' ? 'Healing does not bring back the dead' : 'Nothing changes';
  return (
    <AppDialog
      title="Heal"
      onSubmit={() => {
        closeDialog();
        applyHealing({ actorId: character.id, target: character }, wounds);
      }}
      footer={
        <Button type="submit" look="primary">
          Heal {wounds}
        </Button>
      }
    >
      <NumberField label="Wounds healed" autoFocus range={COUNT} value={wounds} onValue={setWounds} />
      <p aria-live="polite" className="panel py-2">
        {describeVitalChanges(character, heal(character, wounds)) || unchanged}.
      </p>
    </AppDialog>
  );
}
