import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RulesId } from '../../rules/character/character';
import { RULES, RULES_IDS } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { NOT_LOADED, reportProblem } from '../../store/screen/notices';
import { Button, type ButtonProps } from '../../ui/Button';

export function EncounterStarters({ look }: Pick<ButtonProps, 'look'>): ReactElement {
  const store = useStore();
  // The welcome screen has these buttons before it needs their code.
  const start = (rules?: RulesId): Promise<void> =>
    Promise.all([import('../../store/records/encounters'), import('../../store/records/examples')]).then(
      ([{ createEncounter }, { createExampleEncounter }]) =>
        rules ? createExampleEncounter(store, rules) : createEncounter(store),
      () => reportProblem(store, NOT_LOADED),
    );
  return (
    <>
      <Button look={look} icon={Swords} onClick={() => start()}>
        New encounter
      </Button>
      {RULES_IDS.map((id) => (
        <Button key={id} look="quiet" onClick={() => start(id)}>
          {`Example encounter, ${RULES[id].name}`}
        </Button>
      ))}
    </>
  );
}
