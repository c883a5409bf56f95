import { useState, type ReactElement } from 'react';
import { CHARACTERISTICS, type Characteristic } from '../../rules/characteristics';
import { keptDice } from '../../rules/notation';
import { planRoll, type Intent } from '../../rules/plan';
import { describeTerms, diceOf, formatPool } from '../../rules/pool';
import { capitalize } from '../../rules/text';
import { roll } from '../../store/rolling';
import { useTable } from '../../store/table';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Toggle } from '../../ui/Toggle';
import { toggled } from '../../ui/toggled';
import { AppDialog } from '../common/AppDialog';
import { DiceField } from '../common/fields';
import type { CharacterProps } from '../common/props';

export function OtherRollDialog({ character }: CharacterProps): ReactElement {
  const [notation, setNotation] = useState('');
  const [characteristics, setCharacteristics] = useState<Characteristic[]>([]);
  const [defender, setDefender] = useState<'them' | 'me'>('them');
  const contest: Intent = { kind: 'contest', characteristics, defending: defender === 'me' };
  const { terms } = planRoll(contest, character, useTable(character)).check.own;
  const canContest = diceOf(terms).sides.length > 0;

  return (
    <AppDialog title="Other roll" onSubmit={() => notation && roll({ kind: 'dice', dice: keptDice(notation) })}>
      <div className="flex items-start gap-2">
        <DiceField
          label="Any dice"
          placeholder="2d6+3"
          optional
          autoFocus
          className="grow"
          value={notation}
          onValue={setNotation}
        />
        <Button type="submit" className="mt-5" disabled={!notation}>
          Roll dice
        </Button>
      </div>
      <div className="panel grid gap-3">
        <div>
          <h3 className="heading">Opposed check</h3>
          <p className="caption">For arm wrestling, a chase, or anything else outside the eight codes.</p>
        </div>
        <fieldset>
          <legend className="caption mb-1">The characteristics that the GM names</legend>
          <div className="grid grid-flow-col grid-cols-2 grid-rows-4 gap-1">
            {CHARACTERISTICS.map((each) => (
              <Toggle
                key={each}
                kind="checkbox"
                checked={characteristics.includes(each)}
                onValue={(on) => setCharacteristics(toggled(CHARACTERISTICS, characteristics, each, on))}
              >
                {capitalize(each)}
              </Toggle>
            ))}
          </div>
        </fieldset>
        <Choice
          label="Who defends, and so wins a tie"
          value={defender}
          options={[
            ['them', 'They defend'],
            ['me', 'I defend'],
          ]}
          onValue={setDefender}
        />
        <p className="caption">{canContest ? describeTerms(terms) : 'Pick at least one characteristic.'}</p>
        <Button look="primary" disabled={!canContest} onClick={() => roll(contest)}>
          <span className="truncate">Roll opposed check {canContest && formatPool(terms)}</span>
        </Button>
      </div>
    </AppDialog>
  );
}
