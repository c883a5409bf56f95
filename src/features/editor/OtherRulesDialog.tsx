import { useState, type ReactElement } from 'react';
import { nameOf, type RulesId } from '../../rules/character/character';
import { CHARACTERISTICS } from '../../rules/character/characteristics';
import { capitalize } from '../../rules/text';
import { copyToOtherRules, otherRulesOf, rulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { toast } from '../../store/screen/notices';
import { addRecords, minted } from '../../store/records/roster';
import { showCharacter } from '../../store/screen/screen';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { NumberField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';

const ONLY_IN: Record<RulesId, string> = {
  level: 'the level, the talent, and the totals that an unopposed check needs',
  'die-code': 'die codes of your own or your table’s',
};

export function OtherRulesDialog({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const rules = otherRulesOf(character);
  const [blank] = useState(rules.blank('').characteristics);
  const [scores, setScores] = useState(blank);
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
      isUnsaved={scores !== blank}
      onSubmit={make}
      footer={<SubmitButton>Make the copy</SubmitButton>}
    >
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1 text-sm">
        <dt className="font-semibold">Copied</dt>
        <dd>Name, story, journal, gear, coins, karma, saved actions, and the house rules that both versions have.</dd>
        <dt className="font-semibold">Not copied</dt>
        <dd>{`Health, Akasha, bonuses and effects, the log, and what only the ${rulesOf(character).name} have: ${ONLY_IN[character.rules]}.`}</dd>
      </dl>
      <p className="text-sm">
        {`No rule converts a score, so give the copy’s eight, from ${rules.scoreRange.min} to ${rules.scoreRange.max}.`}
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
