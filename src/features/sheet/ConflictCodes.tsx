import type { ReactElement, ReactNode } from 'react';
import type { Character } from '../../rules/character';
import { AREAS, type Code } from '../../rules/codes';
import { planRoll, type Intent, type Table } from '../../rules/plan';
import { formatPool } from '../../rules/pool';
import { rulesOf } from '../../rules/versions';
import { actOn } from '../../store/edits';
import { roll } from '../../store/rolling';
import { useTable } from '../../store/table';
import { Toggle } from '../../ui/Toggle';
import type { CharacterProps } from '../common/props';
import { CodeCard } from './CodeCard';
import { previewing } from './preview';

interface Props {
  character: Character;
  table: Table;
}

function LowerSwitch({ character }: Props): ReactElement {
  const lower = (magicDefenseLowered: boolean): void =>
    actOn(character.id, `${magicDefenseLowered ? 'lower' : 'raise'} the defense against magic`, (each) => ({
      ...each,
      magicDefenseLowered,
    }));
  return (
    <Toggle
      title="Let spells take effect with no roll, to accept healing for instance"
      className="text-xs text-muted has-checked:text-tone"
      checked={character.magicDefenseLowered}
      onValue={lower}
    >
      Lower defense
    </Toggle>
  );
}

function Intimidate({ character, table }: Props): ReactNode {
  if (!rulesOf(character).intimidationTerm) return null;
  const intent: Intent = { kind: 'code', code: 'socialInfluence', intimidate: true };
  return (
    <button
      type="button"
      title="Threaten by force: adds Strength’s modifier"
      className="caption h-6 truncate underline decoration-edge underline-offset-2 hover:text-tone"
      onClick={() => roll(intent)}
      {...previewing(intent)}
    >
      Intimidate {formatPool(planRoll(intent, character, table).check.own.terms)}
    </button>
  );
}

const EXTRAS: Partial<Record<Code, (props: Props) => ReactNode>> = {
  magicalDefense: LowerSwitch,
  socialInfluence: Intimidate,
};

export function ConflictCodes({ character }: CharacterProps): ReactElement {
  const table = useTable(character);
  return (
    <div className="grid grow grid-cols-2 gap-x-2.5 gap-y-0.5 lg:auto-rows-fr">
      {AREAS.flatMap(({ id, attack, defense }) =>
        [attack, defense].map((code) => {
          const Extra = EXTRAS[code];
          return (
            <div key={code} data-tone={id} className="flex min-w-0 flex-col">
              <div className="flex h-6 shrink-0 items-center justify-end gap-2 px-0.5">
                {code === attack && (
                  <h2 className="heading mr-auto text-base text-tone">{rulesOf(character).areas[id]}</h2>
                )}
                {Extra && <Extra character={character} table={table} />}
              </div>
              <CodeCard character={character} code={code} table={table} />
            </div>
          );
        }),
      )}
    </div>
  );
}
