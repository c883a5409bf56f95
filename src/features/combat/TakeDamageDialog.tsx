import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { receive, whyUnchanged } from '../../play/commands/deliver';
import { describeChange } from '../../play/log/words';
import { WOUNDS } from '../../play/plan';
import { nameOf } from '../../rules/character/character';
import { isDestroyed, strikeOf } from '../../rules/character/gear';
import { mostArmorCanTake } from '../../rules/character/vitals';
import { COUNT } from '../../rules/numbers';
import { useOpponent, useScreen, useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { roll } from '../../store/play/rolling';
import { closeDialog, type OpenDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { AmountField } from '../common/forms/fields';

type Props = CharacterProps & Omit<OpenDialog & { kind: 'takeDamage' }, 'kind' | 'characterId'>;

/** Wounds for `character`, split between their armor and their Health. */
export function TakeDamageDialog({
  character: target,
  actorId = target.id,
  cause,
  amount,
  endsTurn,
}: Props): ReactElement {
  const store = useStore();
  const opponent = useOpponent(target);
  const [damage, setDamage] = useState(amount ?? 1);
  const [wantedOnArmor, setWantedOnArmor] = useState(0);
  const isOwn = useScreen(({ view, characterId }) => view !== 'encounter' && characterId === target.id);

  const attacker =
    isOwn && !cause && opponent.ok && opponent.value.kind === 'character' ? opponent.value.character : undefined;
  const hasArmor = mostArmorCanTake(target, 1) > 0;
  const mostOnArmor = mostArmorCanTake(target, damage);
  const toArmor = Math.min(wantedOnArmor, mostOnArmor);
  const after = receive(target, WOUNDS, damage, toArmor);
  const breaksArmor = toArmor > 0 && !!after.armor && isDestroyed(after.armor);
  const change = describeChange(target, after);

  return (
    <AppDialog
      title={isOwn ? 'Take damage' : `Damage to ${nameOf(target)}`}
      character={isOwn ? target : undefined}
      onSubmit={() => {
        closeDialog(store);
        perform(store, {
          kind: 'deliver',
          actor: actorId,
          targets: [target.id],
          cause,
          payload: WOUNDS,
          amount: damage,
          toArmor,
          endsTurn,
        });
      }}
      footer={<SubmitButton>{`${isOwn ? 'Take' : 'Deal'} ${damage} damage`}</SubmitButton>}
    >
      <div className="grid grid-cols-2 gap-3">
        <AmountField label="Damage" autoFocus value={damage} onValue={setDamage} />
        {hasArmor && (
          <AmountField
            label="Taken by armor"
            range={{ min: 0, max: mostOnArmor }}
            value={toArmor}
            onValue={setWantedOnArmor}
          />
        )}
      </div>
      {hasArmor && (
        <div className="grid grid-cols-2 gap-3">
          <Button onClick={() => setWantedOnArmor(0)}>All on Health</Button>
          <Button onClick={() => setWantedOnArmor(COUNT.max)}>Armor first</Button>
        </div>
      )}
      {attacker && strikeOf(attacker).damage && (
        <Button
          icon={Dices}
          className="max-w-full justify-self-start"
          onClick={() => roll(store, attacker.id, { kind: 'damage', smite: 0 }, [target.id])}
        >
          <span className="truncate">{`${nameOf(attacker, 20)}’s ${strikeOf(attacker).name}: ${strikeOf(attacker).damage}`}</span>
        </Button>
      )}
      <p aria-live="polite" className="panel py-2">
        {change
          ? `${change}.${breaksArmor ? ' The armor is destroyed.' : ''}`
          : `Nothing changes. ${whyUnchanged(target, WOUNDS, damage)}`}
      </p>
    </AppDialog>
  );
}
