import { floorClick, timeKeepBoth, timeKey, timeRoll } from '../measures.js';
import { compare, median, report } from '../report.js';
import { click, fileOf, HERO, openWith, oppose, party, slowly } from '../stage.js';

const digit = (round) => `${(round % 7) + 1}`;

export async function rolls({ url }, floor) {
  const [empty, long] = [
    await openWith(url, { characters: party(1) }),
    await openWith(url, { characters: party(1) }, 5000),
  ];
  const against = (page, dice) => async () => {
    await oppose(page, dice);
    return (await slowly(page, timeRoll)()).moving;
  };
  return {
    measures: {
      bare: await floorClick(floor),
      ten: against(empty, '5d6+3'),
      twenty: against(empty, '15d10'),
      unthrottled: () => timeRoll(empty),
      logged: against(long, '5d6+3'),
    },
    tell({ bare, ten, twenty, unthrottled, logged }) {
      compare('Click to moving dice, 10, to the floor', ten, bare, 3.5);
      compare('Click to moving dice, 20, to the floor', twenty, bare, 4.5);
      compare('A roll with 5,000 log entries, to an empty log', logged, ten, 1.2);
      report('Click to verdict, 20 dice, unthrottled', median(unthrottled.map(({ verdict }) => verdict)), 'ms', 700);
      const slow = unthrottled.filter(({ longTasks }) => longTasks);
      report('  rolls with a long task', slow.length, '', 0, `of ${unthrottled.length}`);
    },
  };
}

const STROKES = {
  'an effect, until the odds follow': { view: 'Play', control: 'Blessing +1d4', shows: '.code-chance', isSaved: true },
  'the modifier, until the odds follow': { view: 'Play', control: 'Modifier', key: digit, shows: '.code-chance' },
  'a score, until the pools follow': {
    view: 'Edit',
    control: 'Agility',
    key: digit,
    shows: '[aria-label=Pools]',
    isSaved: true,
  },
};

export async function keys({ url }, floor) {
  const pages = {
    few: await openWith(url, { characters: party(5) }),
    many: await openWith(url, { characters: party(500) }),
  };
  const measures = { bare: await floorClick(floor) };
  for (const [size, page] of Object.entries(pages)) {
    await oppose(page, 'Hero 1');
    for (const [what, { view, key = () => 'Space', ...stroke }] of Object.entries(STROKES))
      measures[`${size} ${what}`] = async (round) => {
        await click(page, view);
        return slowly(page, () => timeKey(page, { ...stroke, key: key(round) }))();
      };
  }
  return {
    measures,
    tell(all) {
      for (const what of Object.keys(STROKES)) {
        compare(`A key on ${what}, to the floor`, all[`few ${what}`], all.bare, 4);
        compare('  with 500 characters, to 5', all[`many ${what}`], all[`few ${what}`], 1.5);
      }
    },
  };
}

export async function gear({ url }) {
  async function keyAmong(length) {
    const list = (noun) => Array.from({ length }, (_, at) => `${noun} ${at}`);
    const lists = { weapons: 'Weapon', spareArmor: 'Armor', items: 'Item', skills: 'Skill', effects: 'Effect' };
    const hero = { ...HERO, ...Object.fromEntries(Object.entries(lists).map(([key, noun]) => [key, list(noun)])) };
    const page = await openWith(url, { characters: [hero] });
    await click(page, 'Gear & notes');
    await click(page, 'Item 0');
    const stroke = { control: 'Item', shows: '[aria-expanded=true]', isSaved: true };
    return slowly(page, (_, round) => timeKey(page, { ...stroke, key: digit(round) }));
  }
  return {
    measures: { few: await keyAmong(10), many: await keyAmong(500) },
    tell: ({ few, many }) => compare('A key in Gear with 500 entries a list, to 10', many, few, 2),
  };
}

export async function imports({ url }) {
  async function keepBoth(count) {
    const heroes = (level) => ({
      characters: Array.from({ length: count }, (_, at) => ({ id: `${at}`, name: 'Twin', level, gold: at })),
    });
    return [await timeKeepBoth(await openWith(url, heroes(1)), fileOf(heroes(2)))];
  }
  const [few, many] = [await keepBoth(150), await keepBoth(1500)];
  return { measures: {}, tell: () => compare('Keep both on 1,500 characters, to 150, unthrottled', many, few, 10) };
}
