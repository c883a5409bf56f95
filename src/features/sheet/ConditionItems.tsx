import { useState, type ReactElement } from 'react';
import { conditionsOf } from '../../rules/character/effects';
import { folded } from '../../rules/text';
import { useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { Button } from '../../ui/Button';
import { MenuHeading, MenuItem } from '../../ui/Menu';
import type { CharacterProps } from '../common/character/props';
import { AmountField, TextField } from '../common/forms/fields';

/** Only words to remember by. The rules list no conditions, so none of these changes a number. */
const COMMON = ['Blinded', 'Frightened', 'Grappled', 'Hidden', 'Poisoned', 'Prone', 'Slowed', 'Stunned'];

export function ConditionItems({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const [own, setOwn] = useState('');
  const [turns, setTurns] = useState(0);
  const borne = new Set(conditionsOf(character).map(({ name }) => folded(name)));
  const add = (name: string): unknown =>
    perform(store, {
      kind: 'deliver',
      actor: character.id,
      targets: [character.id],
      payload: { kind: 'effect', effect: { name, bonus: '0', codes: [], turns } },
    });
  return (
    <>
      <MenuHeading>A badge to remember it by. The GM says what it does.</MenuHeading>
      <div className="grid grid-cols-2">
        {COMMON.map((name) => (
          <MenuItem key={name} disabled={borne.has(folded(name))} onClick={() => add(name)}>
            {name}
          </MenuItem>
        ))}
      </div>
      <form
        className="mt-1 flex flex-wrap items-end gap-2 border-t px-2.5 py-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          add(own);
        }}
      >
        <TextField label="Another condition" className="grow basis-24" value={own} onValue={setOwn} />
        <AmountField label="Turns (0: no end)" className="w-26" value={turns} onValue={setTurns} />
        <Button type="submit" disabled={!own}>
          Add
        </Button>
      </form>
    </>
  );
}
