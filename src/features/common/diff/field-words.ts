import { isRecord, ORDER, type FieldPath } from '../../../play/compare';
import { sheetOf, type Encounter, type Roster } from '../../../play/encounter/encounter';
import { fieldsOf } from '../../../play/fields';
import { describeAction, describeCost, type Action } from '../../../rules/character/action';
import { nameOf, type Character, type Effect, type Track } from '../../../rules/character/character';
import { changesPools, describeBonus } from '../../../rules/character/effects';
import { armorsOf, strikeOf } from '../../../rules/character/gear';
import { describeState, isStanding, stateOf } from '../../../rules/character/vitals';
import type { Code } from '../../../rules/checks/codes';
import { capitalize, counted, dotted, withCommas } from '../../../rules/text';
import { houseRuleValues } from '../../../rules/versions/house-rules';
import { rulesOf } from '../../../rules/versions/versions';
import type { AnyRecord } from '../../../save/records/kinds';

// The player's words for the fields of `play/fields.ts`. A field with no words of its own here is still shown.

type Entry = Record<string, unknown>;

const LABELS: Record<string, string> = {
  life: 'Health',
  maxHealth: 'Maximum Health',
  maxAkasha: 'Maximum Akasha',
  maxPoints: 'Maximum points',
  wielded: 'In hand',
  worn: 'Armor worn',
  armorFirst: 'Damage comes off',
  magicDefenseLowered: 'Defense against magic',
  unarmedDamage: 'Bare-handed damage',
  unarmed: 'Bare-handed attack',
  example: 'Marked as an example',
  itemId: 'Item used',
  then: 'Result',
  turn: 'Fight',
  fight: 'Fights ended',
  order: 'Turn order set by hand',
  playerRolls: 'Rolls own dice',
  ties: 'Ties',
  criticals: 'Criticals in opposed checks',
  criticalDamage: 'Damage after a critical hit',
  successAt: 'Unopposed success at',
  criticalAt: 'Unopposed critical at',
};

const NOUNS: Record<string, string> = {
  weapons: 'Weapon',
  armors: 'Armor',
  items: 'Item',
  skills: 'Skill',
  effects: 'Effect',
  actions: 'Action',
  journal: 'Journal',
  combatants: 'Combatant',
};

const labelOf = (key: string): string =>
  LABELS[key] ?? capitalize(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

const describeTrack = ({ current, max }: Track): string => (max > 0 ? `${current}/${max}` : `${current}`);

function plainly(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(plainly).join(', ');
  if (isRecord(value)) return dotted(...Object.entries(value).map(([key, each]) => `${key}: ${plainly(each)}`));
  return `${value ?? ''}`;
}

function describeEntry(character: Character, list: string, entry: Entry): string {
  const rules = rulesOf(character);
  const [effect, action] = [entry as unknown as Effect, entry as unknown as Action];
  const armor = list === 'armors' && armorsOf(character).find(({ id }) => id === entry.id);
  const about = plainly(entry.description ?? entry.text);
  if (armor) return dotted(armor.type, describeTrack(armor.points), about);
  if (list === 'weapons') return dotted(plainly(entry.size), plainly(entry.damage), about);
  if (list === 'items')
    return dotted(`× ${entry.count}`, entry.slots !== 1 && counted(Number(entry.slots), 'slot'), about);
  if (list === 'actions') return dotted(describeAction(rules, action), describeCost(action));
  if (list !== 'effects') return about;
  return dotted(
    changesPools(effect) && describeBonus(rules, effect),
    effect.turns && counted(effect.turns, 'turn'),
    !effect.lasting && !effect.condition && (effect.active ? 'on' : 'off'),
  );
}

function describeOnSheet(character: Character, [key, id, field]: FieldPath, value: unknown): string | undefined {
  const rules = rulesOf(character);
  const { armor, portrait, health, turnsBled } = character;
  if (key && id !== undefined && key in NOUNS && key !== 'journal') {
    if (!field) return isRecord(value) ? describeEntry(character, key, value) || 'yes' : '';
    const points = field === 'points' && armorsOf(character).find((each) => each.id === id)?.points;
    if (field === 'itemId') return character.items.find((item) => item.id === value)?.name ?? '';
    if (field === 'code' || field === 'codes')
      return plainly([value as Code].flat().map((code) => rules.codes[code].name));
    return points ? describeTrack(points) : undefined;
  }
  const words: Record<string, () => string> = {
    life: () =>
      dotted(
        describeTrack(health),
        isStanding(character) ? turnsBled && `bled ${turnsBled}` : describeState(stateOf(character)),
      ),
    akasha: () => describeTrack(character.akasha),
    wielded: () => strikeOf(character).name,
    worn: () => (armor ? nameOf(armor) : ''),
    armorFirst: () => (value ? 'armor first' : 'Health first'),
    magicDefenseLowered: () => (value ? 'lowered' : 'up'),
    portrait: () => portrait && `a picture of ${withCommas(Math.round(0.75 * portrait.length))} bytes`,
  };
  return words[key ?? '']?.();
}

export interface FieldWords {
  /** `undefined` for an entry that this record does not have. */
  label: (path: FieldPath) => string | undefined;
  value: (path: FieldPath) => string;
}

/** `roster` has the names of the characters that a party or an encounter refers to. */
export function wordsFor(record: AnyRecord, roster: Roster): FieldWords {
  const fields = fieldsOf(record) as Entry;
  const lists = new Map(
    Object.keys(NOUNS).map((list) => [
      list,
      new Map(((fields[list] ?? []) as Entry[]).map((entry) => [`${entry.id ?? entry.date}`, entry])),
    ]),
  );
  const at = ([key = '', ...rest]: FieldPath): unknown => {
    const [start, steps] = lists.has(key) ? [lists.get(key)?.get(rest[0] ?? ''), rest.slice(1)] : [fields[key], rest];
    return steps.reduce((value, step) => (isRecord(value) ? value[step] : undefined), start);
  };
  const nameById = (id: string): string => {
    const combatant = 'combatants' in record && record.combatants.find((each) => each.id === id);
    return nameOf((combatant ? sheetOf(record, combatant, roster) : roster.get(id)) ?? { name: '' });
  };
  const nameIn = (list: string, id: string): string =>
    list === 'journal' ? id : list === 'combatants' ? nameById(id) : nameOf({ name: plainly(at([list, id, 'name'])) });
  const describeTurn = ({ round, acting, acted }: Encounter): string =>
    round > 0
      ? dotted(
          `Round ${round}`,
          !!acting && `${nameById(acting)} to act`,
          acted.length && `${counted(acted.length, 'turn')} taken`,
        )
      : 'not started';

  function label(path: FieldPath): string | undefined {
    const [key = '', id, field] = path;
    if (id === undefined) return labelOf(key);
    if (key === 'heroNotes') return `Notes on ${nameById(id)}`;
    if (key === 'dieCodes' || id === 'dieCodes')
      return field || key === 'dieCodes' ? `Die code for ${field ?? capitalize(id)}` : 'Die codes';
    if (!lists.has(key)) return labelOf(id);
    if (id === ORDER) return `Order of ${key === 'armors' ? 'armor' : key}`;
    const entry = `${NOUNS[key]}: ${nameIn(key, id)}`;
    return at([key, id]) ? dotted(entry, field && labelOf(field).toLowerCase().replace('akasha', 'Akasha')) : undefined;
  }

  function value(path: FieldPath): string {
    const [key = '', id, field] = path;
    if (id === ORDER) return [...(lists.get(key)?.keys() ?? [])].map((each) => nameIn(key, each)).join(', ');
    const given = at(path);
    if (key === 'rules') return rulesOf(record).name;
    if (key === 'houseRules') return houseRuleValues(rulesOf(record))[label(path) ?? ''] ?? plainly(given);
    if (key === 'journal' && !field) return isRecord(given) ? dotted(plainly(given.title), plainly(given.text)) : '';
    if ('role' in record) return describeOnSheet(record, path, given) ?? plainly(given);
    if (key === 'turn' && 'round' in record) return describeTurn(record);
    if (key === 'combatants' && !field) return given ? 'yes' : '';
    if (key === 'party') return given ? 'yes' : '';
    if (field === 'character') return nameById(plainly(given));
    return Array.isArray(given) ? given.map(nameById).join(', ') : plainly(given);
  }

  return { label, value };
}
