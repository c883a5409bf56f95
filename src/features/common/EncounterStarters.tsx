import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { RULES, RULES_IDS } from '../../rules/versions';
import { useStore } from '../../store/context';
import { createEncounter, createExampleEncounter } from '../../store/encounters';
import { Button, type ButtonProps } from '../../ui/Button';

export function EncounterStarters({ look }: Pick<ButtonProps, 'look'>): ReactElement {
  const store = useStore();
  return (
    <>
      <Button look={look} icon={Swords} onClick={() => createEncounter(store)}>
        New encounter
      </Button>
      {RULES_IDS.map((id) => (
        <Button key={id} look="quiet" onClick={() => createExampleEncounter(store, id)}>
          {`Example encounter, ${RULES[id].name}`}
        </Button>
      ))}
    </>
  );
}
