import { useState, type ReactElement } from 'react';
import { MAX_COMBATANTS } from '../../play/encounter/lineup';
import { nameOf } from '../../rules/character/character';
import { makeFoe, type FoeOutline } from '../../rules/character/foes';
import { canOppose } from '../../rules/checks/opponent';
import { DEFAULT_RULES, RULES, RULES_IDS } from '../../rules/versions/versions';
import { useOpenCharacter, useOpenEncounter, useStore } from '../../store/context';
import { pickOpponent } from '../../store/play/next-roll';
import { joinEncounter, type Joiner } from '../../store/records/encounters';
import { addRecords, mintedExample } from '../../store/records/roster';
import { toast } from '../../store/screen/notices';
import { closeDialog, showView } from '../../store/screen/screen';
import { Choice } from '../../ui/Choice';
import { Select } from '../../ui/Select';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { AmountField, CountField, DiceField, NumberField, TextField } from '../common/forms/fields';

export function NewFoeDialog(joining: Pick<Joiner, 'side' | 'hidden'>): ReactElement {
  const store = useStore();
  const [encounter, character] = [useOpenEncounter(), useOpenCharacter()];
  const [rulesId, setRulesId] = useState((encounter ?? character)?.rules ?? DEFAULT_RULES);
  // A score that has been typed stays, whatever rank is picked after it.
  const [typed, setTyped] = useState<Partial<FoeOutline>>({});
  const [count, setCount] = useState(1);
  const [problem, setProblem] = useState<string>();
  const rules = RULES[rulesId];
  const grade = typed.grade ?? 1;
  const outline = {
    name: '',
    health: 0,
    armor: 0,
    akasha: 0,
    attack: '',
    damage: rules.startingDamage,
    score: rules.foeGrade.score?.(grade) ?? 0,
    ...typed,
    grade,
  };
  const field = <K extends keyof typeof outline>(
    key: K,
  ): { value: (typeof outline)[K]; onValue(value: (typeof outline)[K]): void } => ({
    value: outline[key],
    onValue: (value) => setTyped({ ...typed, [key]: value }),
  });

  function add(): void {
    const foe = mintedExample(store, makeFoe(rules, '', { ...outline, name: outline.name || 'Foe' }));
    if (encounter) {
      const obstacle = joinEncounter(store, encounter.id, [{ ...joining, character: foe, count }]);
      return obstacle ? setProblem(obstacle) : closeDialog(store);
    }
    const step = addRecords(store, `add ${nameOf(foe)}`, [foe]);
    const opposes = character && canOppose(character, foe);
    if (opposes) pickOpponent(store, foe);
    showView(store, 'play');
    toast(store, `${nameOf(foe)} is saved${opposes ? ', and is now the opponent' : ''}.`, step);
  }

  return (
    <AppDialog title="New foe" onSubmit={add} footer={<SubmitButton>Add foe</SubmitButton>}>
      <div className="flex gap-3">
        <TextField label="Name" className="grow" autoFocus {...field('name')} />
        {encounter && (
          <AmountField
            label="How many"
            className="w-20 shrink-0"
            range={{ min: 1, max: MAX_COMBATANTS }}
            value={count}
            onValue={setCount}
          />
        )}
      </div>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <CountField label={rules.foeGrade.label} range={rules.foeGrade.range} {...field('grade')} />
        <NumberField label="Score" range={rules.scoreRange} {...field('score')} />
        <CountField label="Health Points" {...field('health')} />
        <DiceField optional label="Damage" placeholder="1d6" {...field('damage')} />
        <TextField label="Attack" placeholder="Bite" {...field('attack')} />
        <CountField label="Armor Points" {...field('armor')} />
        <CountField label="Akasha" {...field('akasha')} />
        {rules.talents && (
          <Select
            label="Talent"
            value={typed.talent ?? ''}
            options={[['', 'None'], ...Object.entries(rules.talents).map(([id, { name }]) => [id, name] as const)]}
            onValue={(talent) => setTyped({ ...typed, talent })}
          />
        )}
      </div>
      <Choice
        label="Rules"
        value={rulesId}
        options={RULES_IDS.map((id) => [id, RULES[id].name])}
        onValue={(id) => {
          setRulesId(id);
          setTyped(Object.fromEntries(Object.entries(typed).filter(([key]) => key !== 'grade' && key !== 'score')));
        }}
      />
      {problem && (
        <p role="alert" className="text-sm text-bad">
          {problem}
        </p>
      )}
      <p className="caption">
        The one score stands for all eight characteristics. With 0 Health Points, its wounds are not tracked. Open the
        foe later to refine it like any character.
      </p>
    </AppDialog>
  );
}
