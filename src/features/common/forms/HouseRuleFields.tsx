import type { ReactElement } from 'react';
import { formatDice } from '../../../rules/dice/dice';
import { CRITICAL_DAMAGES, TIE_WINNERS, type HouseRules } from '../../../rules/versions/house-rules';
import { BONUS } from '../../../rules/numbers';
import { RULES, rulesOf, type Ruled } from '../../../rules/versions/versions';
import { optionsOf, Select } from '../../../ui/Select';
import { DiceField, NumberField } from './fields';

interface Props {
  ruled: Required<Ruled>;
  onChange: (change: (houseRules: HouseRules) => HouseRules, burst?: object) => void;
}

/** A setting at its default is left out, so that rules with no house rule are `{}`. */
function withSetting<T extends object, K extends keyof T>(settings: T, key: K, value: T[K] | undefined): T {
  const others = Object.entries(settings).filter(([other]) => other !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]) as T;
}

/** A table's house rules, for a character or an encounter. */
export function HouseRuleFields({ ruled, onChange }: Props): ReactElement {
  const [rules, usual] = [rulesOf(ruled), RULES[ruled.rules]];
  const sets =
    <K extends keyof HouseRules>(key: K, standard: HouseRules[K]) =>
    (value: HouseRules[K], burst?: object) =>
      onChange((each) => withSetting(each, key, value === standard ? undefined : value), burst);
  const setBand = (name: string) => (text: string, burst: object) =>
    onChange((each) => {
      const dieCodes = withSetting(each.dieCodes ?? {}, name, text || undefined);
      return withSetting(each, 'dieCodes', Object.keys(dieCodes).length > 0 ? dieCodes : undefined);
    }, burst);

  return (
    <div className="@container grid grid-cols-1 gap-3">
      <div className="grid grid-cols-1 gap-3 @xs:grid-cols-2">
        <Select
          label="Ties"
          value={rules.ties}
          options={TIE_WINNERS.map((each) => [each, `Go to the ${each}`] as const)}
          onValue={sets('ties', usual.ties)}
        />
        <Select
          label="Criticals in opposed checks"
          value={`${ruled.houseRules.criticals ?? ''}`}
          options={[
            ['', `The version’s own (${usual.hasCriticals ? 'yes' : 'no'})`],
            ['true', 'Yes'],
            ['false', 'No'],
          ]}
          onValue={(choice) => sets('criticals', undefined)(choice ? choice === 'true' : undefined)}
        />
        {rules.hasCriticals && (
          <Select
            label="Damage after a critical hit"
            value={rules.criticalDamage}
            options={optionsOf(CRITICAL_DAMAGES)}
            onValue={sets('criticalDamage', usual.criticalDamage)}
          />
        )}
        <Select
          label="Turn order"
          value={rules.turnOrder}
          options={[
            ['speed', 'Speed'],
            ['perception', 'A Perception roll each round'],
          ]}
          onValue={sets('turnOrder', usual.turnOrder)}
        />
        {rules.thresholds && (
          <>
            <NumberField
              label="Unopposed success at"
              range={BONUS}
              value={rules.thresholds.successAt}
              onValue={sets('successAt', usual.thresholds?.successAt)}
            />
            <NumberField
              label="Unopposed critical at"
              range={BONUS}
              value={rules.thresholds.criticalAt}
              onValue={sets('criticalAt', usual.thresholds?.criticalAt)}
            />
          </>
        )}
      </div>
      {usual.bands && (
        <fieldset className="grid min-w-0 grid-cols-3 gap-2 @lg:grid-cols-6">
          <legend className="mb-1 text-sm">Die codes by score</legend>
          {usual.bands.map(({ name, dieCode }) => (
            <DiceField
              key={name}
              optional
              label={name.replace('-', '–')}
              placeholder={formatDice(dieCode)}
              value={ruled.houseRules.dieCodes?.[name] ?? ''}
              onValue={setBand(name)}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}
