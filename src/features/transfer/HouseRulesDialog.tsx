import { useState, type ReactElement } from 'react';
import { ROLES, type Character } from '../../rules/character/character';
import { houseRuleDifferences, type HouseRules } from '../../rules/versions/house-rules';
import { counted, dotted } from '../../rules/text';
import { departuresOf, RULES_IDS, rulesOf } from '../../rules/versions/versions';
import { useRoster, useStore } from '../../store/context';
import { giveHouseRules } from '../../store/records/house-rules';
import { outOfTrash, sortedByName } from '../../store/sync/saved';
import { closeDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Toggle } from '../../ui/Toggle';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { Name } from '../common/character/Name';

/** Shows what a set of house rules would change for each character, and gives them to those who are ticked. */
export function HouseRulesDialog({ houseRules }: { houseRules: HouseRules }): ReactElement {
  const store = useStore();
  const rows = sortedByName(outOfTrash(useRoster()))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
    .map((character) => ({
      character,
      changes: houseRuleDifferences(rulesOf(character), rulesOf({ rules: character.rules, houseRules })),
    }));
  const affected = rows.filter(({ changes }) => changes.length > 0);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const isTicked = ({ id, role }: Character): boolean => ticks[id] ?? role === 'hero';
  const chosen = affected.flatMap(({ character }) => (isTicked(character) ? [character.id] : []));
  const settings = new Set(
    RULES_IDS.flatMap((rules) => departuresOf({ rules, houseRules }).map(({ what, to }) => `${what}: ${to}`)),
  );

  return (
    <AppDialog
      title="House rules"
      width="medium"
      onSubmit={() => giveHouseRules(store, chosen, houseRules)}
      footer={
        <>
          <Button look="quiet" onClick={() => closeDialog(store)}>
            Cancel
          </Button>
          <SubmitButton
            disabled={chosen.length === 0}
            data-autofocus
          >{`Apply to ${counted(chosen.length, 'character')}`}</SubmitButton>
        </>
      }
    >
      <p className="panel py-2">{dotted(...settings) || 'None: everything is as the rules version has it.'}</p>
      {affected.length === 0 && (
        <p>
          {rows.length > 0
            ? 'Every character here already plays by these.'
            : 'There is no character here yet. Make one, then open the link again.'}
        </p>
      )}
      <ul className="empty:hidden">
        {affected.map(({ character, changes }) => (
          <li key={character.id} className="border-t py-1.5">
            <Toggle
              kind="checkbox"
              className="font-semibold"
              checked={isTicked(character)}
              onValue={(on) => setTicks({ ...ticks, [character.id]: on })}
            >
              <Name of={character} />
            </Toggle>
            <p className="caption pl-5.5">
              {dotted(...changes.map(({ what, from, to }) => `${what}: ${from} → ${to}`))}
            </p>
          </li>
        ))}
      </ul>
    </AppDialog>
  );
}
