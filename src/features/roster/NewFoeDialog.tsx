import { useState, type ReactElement } from 'react';
import { nameOf, type Character, type RulesId } from '../../rules/character';
import { makeFoe, type FoeOutline } from '../../rules/foes';
import { COUNT } from '../../rules/numbers';
import { canOppose } from '../../rules/opponent';
import { RULES, RULES_IDS } from '../../rules/versions';
import { toast } from '../../store/notices';
import { add, freeName } from '../../store/roster';
import { showView } from '../../store/screen';
import { pickOpponent } from '../../store/table';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { AppDialog } from '../common/AppDialog';
import { DiceField, NumberField, TextField } from '../common/fields';

const startingOutline = (rules: RulesId): FoeOutline => ({
  name: '',
  grade: 1,
  score: RULES[rules].foeGrade.score?.(1) ?? 0,
  health: 0,
});

export function NewFoeDialog({ character }: { character?: Character }): ReactElement {
  const [rulesId, setRulesId] = useState(character?.rules ?? 'level');
  const [outline, setOutline] = useState(startingOutline(rulesId));
  const rules = RULES[rulesId];
  const change = (changes: Partial<FoeOutline>): void => setOutline({ ...outline, ...changes });

  function create(): void {
    const foe = add(makeFoe(rules, '', { ...outline, name: freeName(outline.name || 'Foe') }));
    const opposes = character && canOppose(character, foe);
    if (opposes) pickOpponent(foe);
    showView('play');
    toast(`${nameOf(foe)} is saved${opposes ? ', and is now the opponent' : ''}.`, true);
  }

  return (
    <AppDialog
      title="New foe"
      onSubmit={create}
      footer={
        <Button type="submit" look="primary">
          Add foe
        </Button>
      }
    >
      <TextField label="Name" autoFocus value={outline.name} onValue={(name) => change({ name })} />
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <NumberField
          label={rules.foeGrade.label}
          range={rules.foeGrade.range}
          value={outline.grade}
          onValue={(grade) => change({ grade, score: rules.foeGrade.score?.(grade) ?? outline.score })}
        />
        <NumberField
          label="Score"
          range={rules.scoreRange}
          value={outline.score}
          onValue={(score) => change({ score })}
        />
        <NumberField
          label="Health Points"
          range={COUNT}
          value={outline.health}
          onValue={(health) => change({ health })}
        />
        <DiceField
          optional
          label="Damage"
          placeholder="1d6"
          value={outline.damage ?? rules.startingDamage}
          onValue={(damage) => change({ damage })}
        />
      </div>
      <Choice
        label="Rules"
        value={rulesId}
        options={RULES_IDS.map((id) => [id, RULES[id].name])}
        onValue={(id) => {
          setRulesId(id);
          setOutline({ ...startingOutline(id), name: outline.name, health: outline.health, damage: outline.damage });
        }}
      />
      <p className="caption">
        The one score stands for all eight characteristics. With 0 Health Points, its wounds are not tracked. Open the
        foe later to refine it like any character.
      </p>
    </AppDialog>
  );
}
