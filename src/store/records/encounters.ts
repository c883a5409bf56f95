import { withCombatant, type Combatant, type Encounter, type Roster } from '../../play/encounter/encounter';
import { blankEncounter, obstacleToJoining, resetEncounter, withJoined, withMoved } from '../../play/encounter/lineup';
import { withoutPlaces } from '../../play/encounter/order-by-hand';
import { withPerceptions } from '../../play/encounter/minions';
import { withHidden } from '../../play/encounter/public-names';
import { fightersOf, withLatecomersWaiting, type Fighter } from '../../play/encounter/turns';
import { namesOf } from '../../play/log/words';
import { heroesOf, inStepWith, withHeroes } from '../../play/party/members';
import { nameOf, type Character, type Role } from '../../rules/character/character';
import { ownerOf } from '../../rules/character/minion';
import { ok, refuse, type Result } from '../../rules/result';
import { houseRuleDifferences } from '../../rules/versions/house-rules';
import { DEFAULT_RULES, departuresOf, rulesOf } from '../../rules/versions/versions';
import { showRoll } from '../play/panel';
import { keepTurnInSight } from '../play/turn-in-sight';
import { toast } from '../screen/notices';
import { openCharacter, partyAt, showEncounter } from '../screen/screen';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { changeOf, edit, editEncounter } from './edits';
import { commit, write } from './commit';
import { creationOf, remember, stepOf } from './history';
import { addRecords, freeName, idsFor, minted } from './roster';

/** A new encounter belongs to the party in view, and starts with its heroes. */
export function createEncounter(store: Store): void {
  const { characters, encounters } = store.repository;
  const party = partyAt(store.screen.getState(), store.saved.getState());
  const rules = (party ?? openCharacter(store))?.rules ?? DEFAULT_RULES;
  const blank = minted(store, { ...blankEncounter('', rules), name: freeName(encounters.records, 'Encounter') });
  const encounter = party ? inStepWith(party, withHeroes(blank, heroesOf(party, characters.records))) : blank;
  addRecords(store, 'new encounter', [], [encounter]);
  showEncounter(store, encounter.id);
}

export interface Joiner {
  character: Character;
  count: number;
  side?: Role;
  hidden?: boolean;
}

/** The encounter with these combatants added, or the reason why they cannot join. */
export function withJoiners(
  store: Store,
  before: Encounter,
  joiners: readonly Joiner[],
): Result<{ after: Encounter; characters: Roster }> {
  const party = store.repository.parties.records.get(before.party);
  let after = before;
  for (const { character, count, side = character.role, hidden = false } of joiners) {
    const obstacle = obstacleToJoining(after, character, count);
    if (obstacle) return refuse(obstacle);
    const playerRolls = !!party?.playerRolls.includes(character.id);
    after = withJoined(after, character, idsFor(store, count), { side, hidden, playerRolls });
  }
  const characters = new Map([
    ...joiners.map(({ character }) => [character.id, character] as const),
    ...store.repository.characters.records,
  ]);
  return ok({
    after: withLatecomersWaiting(after, fightersOf(before, characters), fightersOf(after, characters)),
    characters,
  });
}

/** Adds heroes and copies of foes as one step, saving any who are new, or gives the reason why not. */
export function joinEncounter(store: Store, encounterId: string, joiners: readonly Joiner[]): string | undefined {
  const { characters, encounters } = store.repository;
  const before = encounters.latest(encounterId);
  if (!before) return 'That encounter is no longer here.';
  const joined = withJoiners(store, before, joiners);
  if (!joined.ok) return joined.message;
  const { after } = joined.value;
  const unsaved = joiners.flatMap(({ character }) => (characters.latest(character.id) ? [] : [character]));
  const step = commit(store, {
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

/** Sets this round's Perception total of a combatant or a minion. */
export function setPerception(store: Store, encounterId: string, { id, sheet }: Fighter, total: number): void {
  editEncounter(store, encounterId, `change ${nameOf(sheet)}’s Perception total`, (each) => {
    const fighters = fightersOf(each, store.repository.characters.records);
    return withPerceptions(each, new Map(fighters.map((it) => [it.id, it.id === id ? total : it.perception])));
  });
}

export function setHidden(store: Store, encounterId: string, fighters: readonly Fighter[], hidden: boolean): void {
  const label = `${hidden ? 'hide' : 'reveal'} ${namesOf(fighters.map(({ sheet }) => sheet))}`;
  const changed = changeOf(store.repository.encounters, encounterId, (each) =>
    withHidden(
      each,
      fighters.map(({ id }) => ownerOf(id)),
      hidden,
      store.repository.logCache.of(encounterId).entries,
    ),
  );
  if (changed) {
    write(store, [changed], []);
    remember(store, keepTurnInSight(store, stepOf({ label, encounters: [changed] })));
  }
  publish(store);
}

/** Changing a combatant's Speed sorts them into the turn order again, even if they were placed by hand. */
export function setSpeed(store: Store, encounterId: string, { id, sheet }: Fighter, speed: number): void {
  const [label, burst] = [`change ${nameOf(sheet)}’s Speed`, {}];
  edit(store, id, label, (each) => ({ ...each, characteristics: { ...each.characteristics, speed } }), { burst });
  editEncounter(store, encounterId, label, (each) => ({ ...each, order: withoutPlaces(each.order, [id]) }), burst);
}

export function resetFight(store: Store, { id, name }: Encounter): void {
  const { characters, encounters } = store.repository;
  const changed = changeOf(encounters, id, (each) => resetEncounter(each, characters.records));
  const step =
    changed && commit(store, { label: `reset ${nameOf({ name })}`, encounters: [{ ...changed, counting: 'refill' }] });
  showRoll(store, undefined);
  toast(store, 'The foes are whole again. Heroes keep their wounds.', step);
}
