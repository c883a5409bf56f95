import { useId, type ReactElement, type ReactNode } from 'react';
import { planRoll, type Rollable } from '../../play/plan';
import { AREAS, type Code } from '../../rules/checks/codes';
import { describeTerms, formatPool } from '../../rules/dice/pool';
import { rulesOf } from '../../rules/versions/versions';
import { useIsFighting, useSetup, useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { openTalent } from '../../store/play/rolling';
import { edit } from '../../store/records/edits';
import { Toggle } from '../../ui/Toggle';
import type { CharacterProps, Figures } from '../common/character/props';
import { rollsOnClick } from '../common/dice/rolls-on-click';
import { CodeCard } from './CodeCard';
import { isCrowded } from './crowding';

const LINK = 'caption min-h-6 underline decoration-edge underline-offset-2 hover:text-tone';

function LowerSwitch({ character }: Figures): ReactElement {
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

function Intimidate({ character, setup }: Figures): ReactNode {
  const store = useStore();
  if (!rulesOf(character).intimidationTerm) return null;
  const intent: Rollable = { kind: 'code', code: 'socialInfluence', intimidate: true };
  return (
    <button
      type="button"
      title="Threaten by force: adds Strength’s modifier"
      className={LINK}
      {...rollsOnClick(store, character.id, intent)}
    >
      Intimidate {formatPool(planRoll(intent, character, setup).check.own.terms)}
    </button>
  );
}

/** The way from the Spellcasting card to a spell, and the choice of what it adds. */
function Casting({ character }: Figures): ReactElement {
  const store = useStore();
  const rules = rulesOf(character);
  const [talent, choice] = [rules.talent?.(character), rules.castingChoice?.(character)];
  return (
    <>
      {talent?.buys === 'spell' && (
        <button type="button" className={`${LINK} fight:hidden`} onClick={() => openTalent(store, character.id)}>
          Cast a spell
        </button>
      )}
      {talent?.buys === 'spell' && choice?.kind === 'choice' && (
        <select
          aria-label={choice.label}
          title={choice.label}
          data-in-bar
          className="caption min-h-6 max-w-full rounded hover:text-tone"
          value={choice.value}
          onChange={({ target: { value } }) =>
            edit(store, character.id, 'change what Spellcasting uses', (each) => choice.set(each, value))
          }
        >
          {Object.entries(choice.options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

const EXTRAS: Partial<Record<Code, (props: Figures) => ReactNode>> = {
  magicalAttack: Casting,
  magicalDefense: LowerSwitch,
  socialInfluence: Intimidate,
};

export function ConflictCodes({ character }: CharacterProps): ReactElement {
  const setup = useSetup(character);
  // A contest on no characteristic is just what every code begins with, such as the level's dice.
  const common = setup.rules.contestTerms(character, []);
  const shared = { terms: common.length, id: useId() };
  const lines = useIsFighting(character.id) || isCrowded(character, false) ? 1 : 2;
  return (
    <div className="grid grow grid-cols-2 gap-x-2.5 gap-y-0.5 lg:auto-rows-[auto_1fr] fight:lg:auto-rows-[min-content_auto]">
      {AREAS.flatMap(({ id, attack, defense }) =>
        [attack, defense].map((code) => {
          const Extra = EXTRAS[code];
          return (
            <div
              key={code}
              data-tone={id}
              className="row-span-2 grid min-w-0 grid-cols-1 grid-rows-[auto_1fr] gap-y-0 supports-[grid-template-rows:subgrid]:grid-rows-subgrid"
            >
              <div className="flex min-h-6 flex-wrap content-end items-center justify-end gap-x-2 px-0.5 overfull:min-h-1 fight:lg:min-h-1">
                {code === attack && (
                  <h2 className="heading mr-auto text-base text-tone overfull:sr-only fight:lg:sr-only">
                    {rulesOf(character).areas[id]}
                  </h2>
                )}
                {code === 'physicalDefense' && common.length > 0 && (
                  <p className="caption">
                    Every code rolls <span id={shared.id}>{describeTerms(common)}</span>
                  </p>
                )}
                {Extra && <Extra character={character} setup={setup} />}
              </div>
              {/* Layout stops at a contained box only if it is no grid item. */}
              <div>
                <CodeCard character={character} code={code} setup={setup} shared={shared} lines={lines} />
              </div>
            </div>
          );
        }),
      )}
    </div>
  );
}
