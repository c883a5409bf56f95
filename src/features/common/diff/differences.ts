import type { Encounter } from '../../../play/encounter/encounter';
import { describeAction, describeCost } from '../../../rules/character/action';
import { nameOf, type Character, type ListEntry, type Track } from '../../../rules/character/character';
import { CHARACTERISTICS } from '../../../rules/character/characteristics';
import { changesPools, describeBonus } from '../../../rules/character/effects';
import { armorsOf } from '../../../rules/character/gear';
import { describeState, stateOf } from '../../../rules/character/vitals';
import { capitalize, counted, dotted, namer, shorten, withCommas } from '../../../rules/text';
import { houseRuleValues, type Difference } from '../../../rules/versions/house-rules';
import { rulesOf } from '../../../rules/versions/versions';
import { isCharacter } from '../../../store/records/roster';

type Facts = [what: string, value: string][];

const describeTrack = ({ current, max }: Track): string => (max > 0 ? `${current}/${max}` : `${current}`);

/** The entries of a list by name. Namesakes are numbered, so that none hides another. */
function listFacts<T extends ListEntry>(noun: string, list: readonly T[], describe: (entry: T) => string): Facts {
  const free = namer([]);
  return list.map((entry) => [`${noun}: ${nameOf({ name: free(entry.name) })}`, describe(entry) || 'yes']);
}

function factsOfCharacter(character: Character): Facts {
  const rules = rulesOf(character);
  const { identity, fields } = rules.settings(character);
  const texts = [
    'name',
    'role',
    'concept',
    'species',
    'archetype',
    'description',
    'notes',
    'karma',
    'gold',
    'silver',
  ] as const;
  return [
    ['Rules', rules.name],
    ...texts.map((key): Facts[0] => [capitalize(key), `${character[key]}`]),
    ...[...identity, ...fields].map((each): Facts[0] => [
      each.label,
      each.kind === 'choice' && each.value ? (each.options[each.value] ?? '') : `${each.value}`,
    ]),
    ...CHARACTERISTICS.map((each): Facts[0] => [capitalize(each), `${character.characteristics[each]}`]),
    ['Health', describeTrack(character.health)],
    ['Akasha', describeTrack(character.akasha)],
    ['State', describeState(stateOf(character))],
    ['Defense against magic', character.magicDefenseLowered ? 'lowered' : 'up'],
    ['Bare-handed damage', character.unarmedDamage],
    ...listFacts('Weapon', character.weapons, ({ size, damage, inHand, description }) =>
      dotted(size, damage, inHand && 'in hand', description),
    ),
    ...listFacts('Armor', armorsOf(character), (each) =>
      dotted(each.type, describeTrack(each.points), each === character.armor && 'worn', each.description),
    ),
    ...listFacts('Item', character.items, ({ count, slots, description }) =>
      dotted(`× ${count}`, slots !== 1 && counted(slots, 'slot'), description),
    ),
    ...listFacts('Skill', character.skills, ({ text }) => text),
    ...listFacts('Effect', character.effects, (each) =>
      dotted(
        changesPools(each) && describeBonus(rules, each),
        each.turns && counted(each.turns, 'turn'),
        !each.lasting && (each.active ? 'on' : 'off'),
      ),
    ),
    ...listFacts('Action', character.actions, (each) => dotted(describeAction(rules, each), describeCost(each))),
    ...Object.entries(houseRuleValues(rules)),
    [
      'Portrait',
      character.portrait && `a picture of ${withCommas(Math.round(0.75 * character.portrait.length))} bytes`,
    ],
    ...character.journal.map(({ date, title, text }): Facts[0] => [`Journal, ${date}`, dotted(title, text)]),
  ];
}

const factsOfEncounter = (encounter: Encounter): Facts => [
  ['Name', encounter.name],
  ['Round', encounter.round > 0 ? `${encounter.round}` : 'not started'],
  ['Turns taken this round', `${encounter.acted.length}`],
  ['Combatants', `${encounter.combatants.length}`],
  ...encounter.combatants.flatMap(({ copy, number }): Facts =>
    copy
      ? [
          [
            nameOf({ name: copy.name ?? `Copy ${number}` }),
            copy.health ? `Health ${describeTrack(copy.health)}` : 'unhurt',
          ],
        ]
      : [],
  ),
  ...Object.entries(houseRuleValues(rulesOf(encounter))),
];

const SHOWN_LETTERS = 70;

/** What differs between two states of a character or an encounter. Long texts are shown from where they part. */
export function differencesBetween(before: Character | Encounter, after: Character | Encounter): Difference[] {
  const [was, now] = [before, after].map(
    (each) => new Map(isCharacter(each) ? factsOfCharacter(each) : factsOfEncounter(each)),
  ) as [Map<string, string>, Map<string, string>];
  return [...new Set([...was.keys(), ...now.keys()])].flatMap((what) => {
    const [from = '', to = ''] = [was.get(what), now.get(what)];
    if (from === to) return [];
    let alike = 0;
    while (from[alike] === to[alike]) alike++;
    const start = alike > SHOWN_LETTERS / 2 ? from.lastIndexOf(' ', alike - 10) + 1 : 0;
    const excerpt = (text: string): string => (start > 0 ? '…' : '') + shorten(text.slice(start), SHOWN_LETTERS);
    return [{ what, from: excerpt(from), to: excerpt(to) }];
  });
}
