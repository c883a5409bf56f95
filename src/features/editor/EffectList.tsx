import { memo, useMemo, useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { blankEffect, type Effect } from '../../rules/character/character';
import type { RuleSet } from '../../rules/versions/rule-set';
import { rulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { closeDialog } from '../../store/screen/screen';
import { optionsOf, Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { CodeChoice } from '../common/forms/CodeChoice';
import { CountField, DiceField, TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';
import { listAt, listEditor, type ListEditor } from './bind';
import { AddButton, RemoveButton } from './EntryList';

const EFFECTS = listAt('effects', 'effect');

export const EFFECTS_HINT =
  'A lasting bonus, such as a magic ring, always counts. A switched effect, such as darkness, gets a switch on the Play view. A condition shows as a badge until it ends, and can last a number of turns.';

const KINDS = {
  lasting: { lasting: true, condition: false, turns: 0 },
  switched: { lasting: false, condition: false, turns: 0 },
  condition: { lasting: false, condition: true, active: true },
};

function kindOf({ lasting, condition }: Effect): keyof typeof KINDS {
  if (condition) return 'condition';
  return lasting ? 'lasting' : 'switched';
}

const EffectRow = memo(function EffectRow({
  effect,
  editor,
  rules,
}: {
  effect: Effect;
  editor: ListEditor<Effect>;
  rules: RuleSet;
}): ReactElement {
  const field = editor.bind(effect);
  return (
    <li data-id={effect.id} className="field-row gap-y-1 border-b pb-2">
      <TextField label="Effect" className="grow basis-32" {...field('name')} />
      <DiceField label="Number or dice" className="w-24" {...field('bonus')} />
      <Select
        label="Kind"
        className="w-28"
        value={kindOf(effect)}
        options={optionsOf(['lasting', 'switched', 'condition'] as const)}
        onValue={(kind) => editor.change(effect, 'kind', () => KINDS[kind])}
      />
      {effect.condition ? (
        <CountField label="Turns (0: no end)" className="w-26" {...field('turns')} />
      ) : (
        <Toggle
          className="mt-4.5 h-8.5"
          disabled={effect.lasting}
          checked={effect.lasting || effect.active}
          onValue={field('active').onValue}
        >
          On
        </Toggle>
      )}
      <span className="mt-4.5">
        <RemoveButton editor={editor} entry={effect} />
      </span>
      <CodeChoice rules={rules} {...field('codes')} />
      {effect.codes.length === 0 && !effect.condition && (
        <p className="text-xs text-accent">Tick the codes that it applies to.</p>
      )}
    </li>
  );
});

export function EffectList({ character, lasting }: CharacterProps & { lasting: boolean }): ReactElement {
  const store = useStore();
  const rows = useRef<HTMLUListElement>(null);
  const editor = useMemo(() => listEditor(store, character.id, EFFECTS), [store, character.id]);

  function add(): void {
    flushSync(() => editor.add({ ...blankEffect(store.world.newId()), bonus: '1', lasting }));
    rows.current?.lastElementChild?.querySelector('input')?.focus();
  }

  return (
    <div className="grid grid-cols-1 justify-items-start gap-2">
      <ul ref={rows} className="grid w-full grid-cols-1 gap-2 empty:hidden">
        {character.effects.map((effect) => (
          <EffectRow key={effect.id} effect={effect} editor={editor} rules={rulesOf(character)} />
        ))}
      </ul>
      <AddButton noun="effect" count={character.effects.length} onClick={add} />
    </div>
  );
}

export function EffectsDialog({ character }: CharacterProps): ReactElement {
  const store = useStore();
  return (
    <AppDialog
      title="Bonuses and effects"
      character={character}
      width="medium"
      onSubmit={() => closeDialog(store)}
      footer={<SubmitButton>Done</SubmitButton>}
    >
      <p className="caption">{EFFECTS_HINT}</p>
      <div data-app-undo>
        <EffectList character={character} lasting={false} />
      </div>
    </AppDialog>
  );
}
