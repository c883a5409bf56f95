import { useState, type ReactElement } from 'react';
import type { Character } from '../../rules/character';
import type { Spell } from '../../rules/check';
import { planRoll, type Intent } from '../../rules/plan';
import { formatPool } from '../../rules/pool';
import type { Talent } from '../../rules/rule-set';
import { counted } from '../../rules/text';
import { rulesOf } from '../../rules/versions';
import { shiftVital } from '../../rules/vitals';
import { actOn } from '../../store/edits';
import { toast } from '../../store/notices';
import { roll } from '../../store/rolling';
import { closeDialog } from '../../store/screen';
import { useTable } from '../../store/table';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Toggle } from '../../ui/Toggle';
import { AppDialog } from '../common/AppDialog';
import { NumberField } from '../common/fields';
import type { CharacterProps } from '../common/props';

const BY_HAND: Talent = { name: 'Spend Akasha', buys: 'story', summary: 'The GM says what it buys.' };

function intentFor({ buys }: Talent, spell: Spell, isWilling: boolean): Intent | undefined {
  if (buys === 'damage') return { kind: 'damage', smite: spell.akasha };
  if (buys !== 'spell') return undefined;
  return isWilling ? { kind: 'spellDice', spell, paid: false } : { kind: 'code', code: 'magicalAttack', spell };
}

function spendWithoutRoll({ id }: Character, talent: Talent, akasha: number): void {
  const lasts = talent.buys === 'turns' ? ` for ${counted(akasha, 'turn')}` : '';
  const label = talent === BY_HAND ? `Spend ${akasha} Akasha` : `${talent.name}${lasts} with ${akasha} Akasha`;
  closeDialog();
  actOn(id, label, (each) => (each.akasha.current < akasha ? each : shiftVital(each, 'akasha', -akasha)));
  toast(`${label}.`, true);
}

export function TalentDialog({ character }: CharacterProps): ReactElement {
  const talent = rulesOf(character).talent?.(character) ?? BY_HAND;
  const table = useTable(character);
  const [spell, setSpell] = useState<Spell>({ akasha: 1, causes: 'wounds' });
  const [isWilling, setWilling] = useState(false);
  const available = character.akasha.current;
  const canPay = spell.akasha <= available;
  const intent = intentFor(talent, spell, isWilling);
  const pool = intent && planRoll(intent, character, table).check.own;

  return (
    <AppDialog
      title={talent.name}
      onSubmit={() => (intent ? roll(intent) : spendWithoutRoll(character, talent, spell.akasha))}
      footer={
        <Button type="submit" look="primary" className="max-w-full" disabled={!canPay}>
          <span className="truncate">
            Spend {spell.akasha} Akasha{pool?.terms.length ? ` and roll ${pool.name} ${formatPool(pool.terms)}` : ''}
          </span>
        </Button>
      }
    >
      <p>{talent.summary}</p>
      {available === 0 ? (
        <p className="panel py-2">There is no Akasha to spend. A new day refills it, up to the maximum set in Edit.</p>
      ) : (
        <NumberField
          label={`Akasha to spend, of ${available}`}
          autoFocus
          range={{ min: 1, max: available }}
          value={spell.akasha}
          onValue={(akasha) => setSpell({ ...spell, akasha })}
        />
      )}
      {talent.buys === 'spell' && (
        <>
          <Choice
            label="The spell"
            value={spell.causes}
            options={[
              ['wounds', `Deals ${spell.akasha}d6 wounds`],
              ['healing', `Heals ${spell.akasha}d6`],
            ]}
            onValue={(causes) => {
              setSpell({ ...spell, causes });
              setWilling(causes === 'healing');
            }}
          />
          <Toggle kind="checkbox" checked={isWilling} onValue={setWilling}>
            Willing target: no Spellcasting roll
          </Toggle>
        </>
      )}
    </AppDialog>
  );
}
