import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { planRoll, type Rollable } from '../../play/plan';
import { CHARACTERISTICS, MEANINGS } from '../../rules/character/characteristics';
import { chanceToWin } from '../../rules/checks/odds';
import { formatPool } from '../../rules/dice/pool';
import { capitalize } from '../../rules/text';
import { useSetup, useStore } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';
import { rollsOnClick } from '../common/dice/rolls-on-click';
import { keyed } from '../common/shortcuts';

export function CharacteristicList({ character }: CharacterProps): ReactElement {
  const setup = useSetup(character);
  const store = useStore();
  return (
    <div className="flex min-w-0 flex-col gap-2 lg:order-first fight:lg:order-none fight:lg:flex-row">
      <h2 className="heading px-2 text-base text-muted fight:lg:sr-only">Characteristics</h2>
      <div className="grid grow grid-cols-2 gap-x-2.5 lg:grid-cols-1 fight:lg:grid-cols-[repeat(auto-fit,minmax(max(8.25rem,23%),1fr))] fight:lg:gap-x-1">
        {CHARACTERISTICS.map((characteristic, at) => {
          const intent: Rollable = { kind: 'characteristic', characteristic };
          const { check } = planRoll(intent, character, setup);
          return (
            <div key={characteristic} className="border-t py-0.5 fight:lg:py-0">
              <button
                type="button"
                title={MEANINGS[characteristic]}
                ref={keyed('characteristic', at)}
                className="group relative grid size-full grid-cols-[minmax(0,1fr)_auto] content-center items-center gap-x-2 rounded-lg px-2 py-0.5 text-left hover:bg-raised lg:min-h-10.75 fight:lg:min-h-10 fight:lg:gap-x-1 fight:lg:px-1.5 fight:lg:leading-tight lg:contain-strict"
                {...rollsOnClick(store, character.id, intent)}
              >
                <span className="sr-only">Roll</span> <span>{capitalize(characteristic)}</span>{' '}
                <span className="row-span-2 text-2xl font-bold group-hover:text-accent">
                  {character.characteristics[characteristic]}
                </span>{' '}
                <span className="caption lg:wraps">
                  {[formatPool(check.own.terms), chanceToWin(check)].filter(Boolean).join(' · ')}
                </span>
              </button>
            </div>
          );
        })}
      </div>
      <Button
        icon={Dices}
        title="Other roll"
        ref={keyed('otherRoll')}
        onClick={() => openDialog(store, { kind: 'otherRoll', characterId: character.id })}
      >
        <span className="fight:lg:sr-only">Other roll</span>
      </Button>
    </div>
  );
}
