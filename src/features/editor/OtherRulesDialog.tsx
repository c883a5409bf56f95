import { useState, type ReactElement } from 'react';
import { nameOf } from '../../rules/character/character';
import { CHARACTERISTICS } from '../../rules/character/characteristics';
import { capitalize } from '../../rules/text';
import { copyToOtherRules, otherRulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { toast } from '../../store/screen/notices';
import { addRecords, minted } from '../../store/records/roster';
import { showCharacter } from '../../store/screen/screen';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { NumberField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';

export function OtherRulesDialog({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const rules = otherRulesOf(character);
  const [scores, setScores] = useState(rules.blank('').characteristics);
  const copy = copyToOtherRules(character, '', scores);

  function make(): void {
    const made = minted(store, copy);
    const step = addRecords(store, `copy ${nameOf(character)} to the ${rules.name}`, [made]);
    showCharacter(store, made.id, 'edit');
    toast(store, `${nameOf(made)} now has a sheet under the ${rules.name} too.`, step);
  }

  return (
    <AppDialog
      title={`Copy to the ${rules.name}`}
      character={character}
      width="medium"
      onSubmit={make}
      footer={<SubmitButton>Make the copy</SubmitButton>}
    >
      <p className="text-sm">
        {`The copy has the same name, story, gear and notes. No rule converts a number, so give its eight scores, from ${rules.scoreRange.min} to ${rules.scoreRange.max}. Health, Akasha and bonuses start empty.`}
      </p>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {CHARACTERISTICS.map((each, at) => (
          <NumberField
            key={each}
            label={capitalize(each)}
            autoFocus={at === 0}
            range={rules.scoreRange}
            value={scores[each]}
            onValue={(score) => setScores({ ...scores, [each]: score })}
          />
        ))}
      </div>
      <p className="caption">{rules.scoreAdvice(copy)[0]?.text}</p>
    </AppDialog>
  );
}
