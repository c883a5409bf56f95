import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { CHARACTERISTICS, MEANINGS } from '../../rules/characteristics';
import { chanceToWin } from '../../rules/odds';
import { planRoll, type Intent } from '../../rules/plan';
import { formatPool } from '../../rules/pool';
import { capitalize } from '../../rules/text';
import { roll } from '../../store/rolling';
import { openDialog } from '../../store/screen';
import { useTable } from '../../store/table';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/props';
import { previewing } from './preview';

export function CharacteristicList({ character }: CharacterProps): ReactElement {
  const table = useTable(character);
  return (
    <div className="flex min-w-0 flex-col gap-2 lg:order-first">
      <h2 className="heading px-2 text-base text-muted">Characteristics</h2>
      <div className="grid grow grid-cols-2 gap-x-2.5 lg:grid-cols-1">
        {CHARACTERISTICS.map((characteristic, at) => {
          const intent: Intent = { kind: 'characteristic', characteristic };
          const { check } = planRoll(intent, character, table);
          return (
            <div key={characteristic} className="grid border-t lg:min-h-12 lg:contain-strict">
              <button
                type="button"
                title={MEANINGS[characteristic]}
                data-key={`Shift+${at + 1}`}
                className="group relative my-0.5 grid grid-cols-[minmax(0,1fr)_auto] content-center items-center gap-x-2 rounded-lg px-2 py-0.5 text-left hover:bg-raised"
                onClick={() => roll(intent)}
                {...previewing(intent)}
              >
                <span className="sr-only">Roll</span> <span>{capitalize(characteristic)}</span>{' '}
                <span className="row-span-2 text-2xl font-bold group-hover:text-accent">
                  {character.characteristics[characteristic]}
                </span>{' '}
                <span className="caption truncate">
                  {[formatPool(check.own.terms), chanceToWin(check)].filter(Boolean).join(' · ')}
                </span>
              </button>
            </div>
          );
        })}
      </div>
      <Button icon={Dices} data-key="x" onClick={() => openDialog('otherRoll')}>
        Other roll
      </Button>
    </div>
  );
}
