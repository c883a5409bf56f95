import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Encounter } from '../../play/encounter/encounter';
import { MAX_COMBATANTS, obstacleToJoining } from '../../play/encounter/lineup';
import { nameOf, type Character, type Role } from '../../rules/character/character';
import { exampleFoes } from '../../rules/examples/foes';
import { sum } from '../../rules/numbers';
import { counted, dotted, searchable } from '../../rules/text';
import { rulesOf, summaryOf } from '../../rules/versions/versions';
import { describeHealth } from '../../rules/character/vitals';
import { useRoster, useScreen, useStore } from '../../store/context';
import { joinEncounter } from '../../store/records/encounters';
import { mintedExample } from '../../store/records/roster';
import { outOfTrash, sortedByName } from '../../store/sync/saved';
import { closeDialog, openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { REPEATS } from '../../ui/clicks';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { CountField, TextField } from '../common/forms/fields';
import { Name } from '../common/character/Name';

const MOST_LISTED = 60;

export function AddDialog({ encounter }: { encounter: Encounter }): ReactElement {
  const store = useStore();
  const characters = useRoster();
  const [counts, setCounts] = useState<Record<string, number>>({});
  const [side, setSide] = useState<Role | ''>('');
  const [search, setSearch] = useState('');
  const [problem, setProblem] = useState<string>();
  const saved = sortedByName(outOfTrash(characters)).filter(
    ({ id }) => !encounter.combatants.some((each) => each.id === id),
  );
  const examples = exampleFoes(encounter.rules).filter(
    ({ role, name }) => role === 'foe' && !saved.some((each) => each.name === name),
  );
  const keyFor = ({ id, name }: Character): string => id || `example ${name}`;
  const countOf = (character: Character): number => counts[keyFor(character)] ?? 0;
  // The first hero gives the encounter its house rules, so the one whose sheet is open goes first.
  const openId = useScreen((state) => state.characterId);
  const chosen = [...saved, ...examples]
    .filter((each) => countOf(each) > 0)
    .sort((a, b) => Number(b.id === openId) - Number(a.id === openId));
  const wanted = searchable(search);
  const found = (list: Character[]): Character[] =>
    list.filter(({ name }) => searchable(name).includes(wanted)).slice(0, MOST_LISTED);
  const heroes = saved.filter(({ role }) => role === 'hero');
  const keepsRules = encounter.combatants.length > 0 || heroes.some(({ rules }) => rules === encounter.rules);
  const party = heroes.filter(({ rules }) => rules === (keepsRules ? encounter.rules : heroes[0]?.rules));
  const total = sum(chosen.map(countOf));

  function add(): void {
    const joiners = chosen.map((each) => ({
      character: each.id ? each : mintedExample(store, each),
      count: countOf(each),
      ...(side && { side }),
    }));
    const obstacle = joiners.length > 0 ? joinEncounter(store, encounter.id, joiners) : undefined;
    if (obstacle) setProblem(obstacle);
    else closeDialog(store);
  }

  function row(character: Character): ReactElement {
    const count = countOf(character);
    const set = (next: number): void => setCounts({ ...counts, [keyFor(character)]: next });
    const obstacle = obstacleToJoining(encounter, character, 1);
    return (
      <li key={keyFor(character)} className="flex min-h-11 items-center gap-2 border-t py-0.5">
        <div className="min-w-0 grow">
          <Toggle
            kind="checkbox"
            className="text-base font-semibold"
            disabled={!!obstacle}
            checked={count > 0}
            onValue={(on) => set(Number(on))}
          >
            <Name of={character} />
          </Toggle>
          <p className="caption pl-5.5 wrap-anywhere">
            {obstacle ??
              dotted(
                !character.id && 'Example',
                summaryOf(character),
                describeHealth(character),
                encounter.combatants.length === 0 && rulesOf(character).name,
              )}
          </p>
        </div>
        {character.role === 'foe' && !obstacle && (
          <>
            <CountField
              hideLabel
              label={`How many: ${nameOf(character)}`}
              className="w-12 shrink-0 [&_input]:px-1 [&_input]:text-center"
              range={{ min: 0, max: MAX_COMBATANTS }}
              value={count}
              onValue={set}
            />
            <Button
              icon={Plus}
              iconOnly
              {...REPEATS}
              onClick={() => set(Math.min(MAX_COMBATANTS, count + 1))}
            >{`One more ${nameOf(character)}`}</Button>
          </>
        )}
      </li>
    );
  }

  return (
    <AppDialog
      title="Add to the encounter"
      width="medium"
      onSubmit={add}
      footer={
        <>
          {problem && (
            <p role="alert" className="w-full text-sm text-bad">
              {problem}
            </p>
          )}
          <Select<Role | ''>
            hideLabel
            label="Side"
            className="mr-auto"
            value={side}
            options={[
              ['', 'Each on their own side'],
              ['hero', 'On the heroes’ side'],
              ['foe', 'On the foes’ side'],
            ]}
            onValue={setSide}
          />
          <Button
            icon={Plus}
            onClick={() => {
              add();
              openDialog(store, 'newFoe');
            }}
          >
            New foe
          </Button>
          <SubmitButton disabled={total === 0}>
            {total > 0 ? `Add ${counted(total, 'combatant')}` : 'Add combatants'}
          </SubmitButton>
        </>
      }
    >
      {(saved.length > 12 || search) && <TextField label="Find by name" autoFocus value={search} onValue={setSearch} />}
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 sm:grid-cols-2">
        <section aria-label="Heroes">
          <div className="flex min-h-8 items-center justify-between">
            <h3 className="heading text-muted">Heroes</h3>
            {party.length > 1 && (
              <Toggle
                kind="checkbox"
                checked={party.every((each) => countOf(each) > 0)}
                onValue={(on) =>
                  setCounts({ ...counts, ...Object.fromEntries(party.map(({ id }) => [id, Number(on)])) })
                }
              >
                All heroes
              </Toggle>
            )}
          </div>
          <ul>{found(heroes).map(row)}</ul>
          {heroes.length === 0 && (
            <p className="caption border-t py-2">
              No more heroes here. A player’s link or file brings theirs in: see More.
            </p>
          )}
        </section>
        <section aria-label="Foes">
          <h3 className="heading flex min-h-8 items-center text-muted">Foes</h3>
          <ul>{found([...saved.filter(({ role }) => role === 'foe'), ...examples]).map(row)}</ul>
        </section>
      </div>
    </AppDialog>
  );
}
