import type { ReactElement, ReactNode } from 'react';
import { planRoll, type Intent, type Setup } from '../../play/plan';
import type { Character } from '../../rules/character/character';
import { AREAS, type Code } from '../../rules/checks/codes';
import { formatPool } from '../../rules/dice/pool';
import { rulesOf } from '../../rules/versions/versions';
import { perform } from '../../store/play/commands';
import { useSetup, useStore } from '../../store/context';
import { Toggle } from '../../ui/Toggle';
import type { CharacterProps } from '../common/character/props';
import { rollsOnClick } from '../common/dice/rolls-on-click';
import { CodeCard } from './CodeCard';

interface Props {
  character: Character;
  setup: Setup;
}

function LowerSwitch({ character }: Props): ReactElement {
  const store = useStore();
  return (
    <Toggle
      title="Let spells take effect with no roll, to accept healing for instance"
      className="text-xs text-muted has-checked:text-tone"
      checked={character.magicDefenseLowered}
      onValue={(isLowered) => perform(store, { kind: 'lowerDefense', actor: character.id, isLowered })}
    >
      Lower defense
    </Toggle>
  );
}

function Intimidate({ character, setup }: Props): ReactNode {
  const store = useStore();
  if (!rulesOf(character).intimidationTerm) return null;
  const intent: Intent = { kind: 'code', code: 'socialInfluence', intimidate: true };
  return (
    <button
      type="button"
      title="Threaten by force: adds Strength’s modifier"
      className="caption h-6 truncate underline decoration-edge underline-offset-2 hover:text-tone"
      {...rollsOnClick(store, character.id, intent)}
    >
      Intimidate {formatPool(planRoll(intent, character, setup).check.own.terms)}
    </button>
  );
}

const EXTRAS: Partial<Record<Code, (props: Props) => ReactNode>> = {
  magicalDefense: LowerSwitch,
  socialInfluence: Intimidate,
};

export function ConflictCodes({ character }: CharacterProps): ReactElement {
  const setup = useSetup(character);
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
                {Extra && <Extra character={character} setup={setup} />}
              </div>
              <div className="grow">
                <CodeCard character={character} code={code} setup={setup} />
              </div>
            </div>
          );
        }),
      )}
    </div>
  );
}
