import { withCombatant, type Combatant, type Encounter } from '../../play/encounter/encounter';
import {
  blankEncounter,
  obstacleToJoining,
  resetEncounter,
  withJoined,
  withLatecomersWaiting,
  withMoved,
} from '../../play/encounter/lineup';
import type { Fighter } from '../../play/encounter/turns';
import { namesOf } from '../../play/log/words';
import { nameOf, type Character, type Role, type RulesId } from '../../rules/character/character';
import { ambushers } from '../../rules/examples/ambush';
import { exampleHeroes } from '../../rules/examples/heroes';
import { houseRuleDifferences } from '../../rules/versions/house-rules';
import { DEFAULT_RULES, departuresOf, rulesOf } from '../../rules/versions/versions';
import { edit, editEncounter } from './edits';
import { creationOf, takeStep } from './history';
import { toast } from '../screen/notices';
import { showRoll } from '../play/rolling';
import { addRecords, freeName, minted, mintedExample } from './roster';
import { outOfTrash } from '../sync/saved';
import { openCharacter, showEncounter } from '../screen/screen';
import type { Store } from '../store';

export function createEncounter(store: Store): void {
  const name = freeName(store.repository.encounters.records, 'Encounter');
  const encounter = minted(store, { ...blankEncounter('', openCharacter(store)?.rules ?? DEFAULT_RULES), name });
  addRecords(store, 'new encounter', [], [encounter]);
  showEncounter(store, encounter.id);
}

const idsFor = ({ world }: Store, count: number): string[] => Array.from({ length: count }, () => world.newId());

/** The example heroes against goblins. Examples that are already here are used as they are. */
export function createExampleEncounter(store: Store, rules: RulesId): void {
  const saved = outOfTrash(store.repository.characters.records).filter((each) => each.example && each.rules === rules);
  const heroes = exampleHeroes(rules).map((each): [Character, number] => [each, 1]);
  const cast = [...heroes, ...ambushers(rules)].map(([example, count]) => ({
    character: saved.find(({ name }) => name === example.name) ?? mintedExample(store, example),
    count,
  }));
  const blank = minted(store, {
    ...blankEncounter('', rules),
    name: freeName(store.repository.encounters.records, 'Ambush at the ford'),
  });
  const encounter = cast.reduce(
    (each, { character, count }) => withJoined(each, character, idsFor(store, count)),
    blank,
  );
  addRecords(
    store,
    'add the example encounter',
    cast.flatMap(({ character }) => (saved.includes(character) ? [] : [character])),
    [encounter],
  );
  showEncounter(store, encounter.id);
}

export interface Joiner {
  character: Character;
  count: number;
  side?: Role;
}

/** Adds heroes and copies of foes as one step, saving any who are new, or gives the reason why not. */
export function joinEncounter(store: Store, encounterId: string, joiners: readonly Joiner[]): string | undefined {
  const { characters, encounters } = store.repository;
  const before = encounters.latest(encounterId);
  if (!before) return 'That encounter is no longer here.';
  let after = before;
  for (const { character, count, side = character.role } of joiners) {
    const obstacle = obstacleToJoining(after, character, count);
    if (obstacle) return obstacle;
    after = withJoined(after, character, idsFor(store, count), { side });
  }
  const unsaved = joiners.flatMap(({ character }) => (characters.latest(character.id) ? [] : [character]));
  after = withLatecomersWaiting(
    before,
    after,
    new Map([...characters.records, ...unsaved.map((each) => [each.id, each] as const)]),
  );
  const step = takeStep(store, {
    label: `add ${namesOf(joiners.map(({ character }) => character))}`,
    characters: unsaved.map(creationOf),
    encounters: [{ before, after }],
  });
  const overruled = joiners
    .map(({ character }) => character)
    .filter((each) => departuresOf(each).length > 0 && houseRuleDifferences(rulesOf(each), rulesOf(after)).length > 0);
  if (overruled.length > 0)
    toast(
      store,
      `The house rules of ${namesOf(overruled)} differ from the encounter’s, which hold here. They are under its … button.`,
      step,
    );
  return undefined;
}

export function moveCombatant(store: Store, encounterId: string, fighter: Fighter, place: number): void {
  editEncounter(store, encounterId, `move ${nameOf(fighter.sheet)}`, (each) =>
    withMoved(each, fighter.id, place, store.repository.characters.records),
  );
}

export function changeCombatant(
  store: Store,
  encounterId: string,
  { id }: Fighter,
  label: string,
  change: Partial<Combatant>,
): void {
  editEncounter(store, encounterId, label, (each) => withCombatant(each, id, change));
}

/** A new Speed gives a new place, even to one who was placed by hand. */
export function setSpeed(store: Store, encounterId: string, { id, sheet }: Fighter, speed: number): void {
  const [label, burst] = [`change ${nameOf(sheet)}’s Speed`, {}];
  edit(store, id, label, (each) => ({ ...each, characteristics: { ...each.characteristics, speed } }), { burst });
  editEncounter(
    store,
    encounterId,
    label,
    (each) => ({ ...each, order: each.order.filter((other) => other !== id) }),
    burst,
  );
}

export function resetFight(store: Store, { id, name }: Encounter): void {
  const step = editEncounter(store, id, `reset ${nameOf({ name })}`, (each) =>
    resetEncounter(each, store.repository.characters.records),
  );
  showRoll(store, undefined);
  toast(store, 'The foes are whole again. Heroes keep their wounds.', step);
}
