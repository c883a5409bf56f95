import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nameOf, type Character } from '../../rules/character';
import { rollDice } from '../../rules/dice';
import { isDestroyed, strikeOf } from '../../rules/gear';
import { keptDice } from '../../rules/notation';
import { clamp, COUNT, sum } from '../../rules/numbers';
import { describeVitalChanges, mostArmorCanTake, takeDamage } from '../../rules/vitals';
import { secureRandom } from '../../save/random';
import { applyDamage } from '../../store/aftermath';
import { useCharacters } from '../../store/characters';
import { closeDialog } from '../../store/screen';
import { useSavedOpponent } from '../../store/table';
import { Button } from '../../ui/Button';
import { AppDialog } from '../common/AppDialog';
import { NumberField } from '../common/fields';

function AttackersDamage({
  attacker,
  onDamage,
}: {
  attacker: Character;
  onDamage: (damage: number) => void;
}): ReactNode {
  const [faces, setFaces] = useState<number[]>([]);
  const { name, damage } = strikeOf(attacker);
  if (!damage) return null;
  function rollIt(): void {
    const dice = keptDice(damage);
    const rolled = rollDice(dice, secureRandom);
    setFaces(rolled);
    onDamage(clamp(sum(rolled) + dice.bonus, COUNT));
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button icon={Dices} className="max-w-full" onClick={rollIt}>
        <span className="truncate">
          {nameOf(attacker, 20)}’s {name}: {damage}
        </span>
      </Button>
      <p aria-live="polite" className="caption">
        {faces.length > 0 && `Rolled ${faces.join(' ')}`}
      </p>
    </div>
  );
}

interface Props {
  character: Character;
  targetId: string;
  amount?: number;
  entryId?: string;
}

export function TakeDamageDialog({ character, targetId, amount, entryId }: Props): ReactNode {
  const target = useCharacters((state) => state.characters.get(targetId));
  const opponent = useSavedOpponent(character);
  const [damage, setDamage] = useState(amount ?? 1);
  const [wantedOnArmor, setWantedOnArmor] = useState(0);
  if (!target) return null;

  const isOwn = target.id === character.id;
  const mostOnArmor = mostArmorCanTake(target, damage);
  const toArmor = Math.min(wantedOnArmor, mostOnArmor);
  const after = takeDamage(target, damage, toArmor);
  const breaksArmor = toArmor > 0 && !!after.armor && isDestroyed(after.armor);

  return (
    <AppDialog
      title={isOwn ? 'Take damage' : `Damage to ${nameOf(target)}`}
      onSubmit={() => {
        closeDialog();
        applyDamage({ actorId: character.id, target, entryId }, damage, toArmor);
      }}
      footer={
        <Button type="submit" look="primary">
          {isOwn ? 'Take' : 'Deal'} {damage} damage
        </Button>
      }
    >
      <div className="grid grid-cols-2 gap-3">
        <NumberField label="Damage" autoFocus range={COUNT} value={damage} onValue={setDamage} />
        {mostArmorCanTake(target, 1) > 0 && (
          <NumberField
            label="Taken by armor"
            range={{ min: 0, max: mostOnArmor }}
            value={toArmor}
            onValue={setWantedOnArmor}
          />
        )}
      </div>
      {mostArmorCanTake(target, 1) > 0 && (
        <div className="grid grid-cols-2 gap-3">
          <Button onClick={() => setWantedOnArmor(0)}>All on Health</Button>
          <Button onClick={() => setWantedOnArmor(COUNT.max)}>Armor first</Button>
        </div>
      )}
      {isOwn && opponent && amount === undefined && <AttackersDamage attacker={opponent} onDamage={setDamage} />}
      <p aria-live="polite" className="panel py-2">
        {describeVitalChanges(target, after) || 'Nothing changes'}.{breaksArmor && ' The armor is destroyed.'}
        {target.health.max === 0 && (
          <span className="caption block">No maximum Health is set. Edit has a field for it.</span>
        )}
      </p>
    </AppDialog>
  );
}
