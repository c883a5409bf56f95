import type { Character } from '../rules/character/character';
import type { RuleSet } from '../rules/versions/rule-set';
import { DEFAULT_RULES, rulesOf } from '../rules/versions/versions';
import { sheetOf, type Encounter } from './encounter/encounter';
import type { Log } from './log/log';
import type { Party } from './party/party';

/** Everything that a command can read. */
export interface Scene {
  characters: ReadonlyMap<string, Character>;
  /** The encounter that play is in, if it is in one. */
  encounter?: Encounter | undefined;
  /** The party that play is in, or that the encounter belongs to. */
  party?: Party | undefined;
  log: Log;
}

/** A saved character, or a foe's copy in the encounter. */
export function sheetIn({ characters, encounter }: Omit<Scene, 'log'>, id: string | undefined): Character | undefined {
  if (id === undefined) return undefined;
  const combatant = encounter?.combatants.find((each) => each.id === id);
  const sheet = encounter && combatant ? sheetOf(encounter, combatant, characters) : characters.get(id);
  return sheet?.inTrash ? undefined : sheet;
}

/** The roller's house rules apply, except inside an encounter or a party, which have their own. */
export const rulesIn = (scene: Omit<Scene, 'log'>, actorId: string | undefined): RuleSet =>
  rulesOf(scene.encounter ?? scene.party ?? sheetIn(scene, actorId) ?? { rules: DEFAULT_RULES });
