import type { ReactElement } from 'react';
import type { Effect } from '../../rules/character';
import { CODES, type Code } from '../../rules/codes';
import { rulesOf } from '../../rules/versions';
import { closeDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { toggled } from '../../ui/toggled';
import { AppDialog } from '../common/AppDialog';
import { DiceField, TextField } from '../common/fields';
import type { CharacterProps } from '../common/props';
import { listAt, type Binding } from './bind';
import { EntryList } from './EntryList';

const EFFECTS = listAt('effects', 'effect');

export const EFFECTS_HINT =
  'A lasting bonus, such as an area of focus or a magic ring, always counts. A switched effect, such as darkness, gets a switch on the Play view.';

function CodeChoice({ character, value, onValue }: CharacterProps & Binding<Code[]>): ReactElement {
  const { codes } = rulesOf(character);
  return (
    <fieldset className="@container w-full min-w-0 border-b pb-2">
      <legend className="sr-only">Applies to</legend>
      <div className="grid grid-cols-2 gap-x-2 @lg:grid-flow-col @lg:grid-cols-[repeat(5,auto)] @lg:grid-rows-2">
        <Toggle
          kind="checkbox"
          className="col-span-2 font-semibold @lg:col-span-1 @lg:row-span-2"
          checked={value.length === CODES.length}
          onValue={(on) => onValue(on ? [...CODES] : [])}
        >
          All
        </Toggle>
        {CODES.map((code) => (
          <Toggle
            key={code}
            kind="checkbox"
            checked={value.includes(code)}
            onValue={(on) => onValue(toggled(CODES, value, code, on))}
          >
            {codes[code].name}
          </Toggle>
        ))}
      </div>
      {value.length === 0 && <p className="text-xs text-accent">Tick the codes that it applies to.</p>}
    </fieldset>
  );
}

export function EffectList({ character, lasting }: CharacterProps & { lasting: boolean }): ReactElement {
  const blank: Effect = { name: '', bonus: '1', codes: [], lasting, active: true };
  return (
    <EntryList character={character} list={EFFECTS} blank={blank}>
      {(field, effect) => (
        <>
          <TextField label="Effect" className="grow basis-36" {...field('name')} />
          <DiceField label="Number or dice" className="w-24" {...field('bonus')} />
          <Select
            label="Kind"
            className="w-28"
            value={effect.lasting ? 'lasting' : 'switched'}
            options={[
              ['lasting', 'Lasting'],
              ['switched', 'Switched'],
            ]}
            onValue={(kind) => field('lasting').onValue(kind === 'lasting')}
          />
          <Toggle
            className="h-8.5 self-end"
            disabled={effect.lasting}
            checked={effect.lasting || effect.active}
            onValue={field('active').onValue}
          >
            On
          </Toggle>
          <CodeChoice character={character} {...field('codes')} />
        </>
      )}
    </EntryList>
  );
}

export function EffectsDialog({ character }: CharacterProps): ReactElement {
  return (
    <AppDialog
      title="Bonuses and effects"
      width="medium"
      onSubmit={closeDialog}
      footer={
        <Button type="submit" look="primary">
          Done
        </Button>
      }
    >
      <p className="caption">{EFFECTS_HINT}</p>
      <div data-app-undo>
        <EffectList character={character} lasting={false} />
      </div>
    </AppDialog>
  );
}
