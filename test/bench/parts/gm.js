import { floorClick, timeAttack, timeForecast, timeKey, timeNextTurn } from '../measures.js';
import { compare, median, report } from '../report.js';
import { click, openWith, party as heroesOf, slowly } from '../stage.js';

const GOBLIN = {
  name: 'Goblin',
  role: 'foe',
  level: 3,
  health: 8,
  unarmedDamage: '1d6',
  characteristics: { strength: 4, agility: 4, speed: 3 },
};

export async function turns({ url }, floor) {
  async function fightAgainst(count) {
    const page = await openWith(url, {
      characters: [...heroesOf(4), GOBLIN],
      encounters: [{ combatants: [...heroesOf(4).map(({ id }) => id), { character: 'Goblin', count }] }],
    });
    await click(page, 'Encounter');
    await click(page, 'Start');
    return page;
  }
  const [ten, hundred] = [await fightAgainst(6), await fightAgainst(96)];
  // Attacks have fights of their own, so that no roll is on the stage while a turn is passed.
  const [amongTen, amongHundred] = [await fightAgainst(6), await fightAgainst(96)];
  return {
    measures: {
      bare: await floorClick(floor),
      few: slowly(ten, timeNextTurn),
      many: slowly(hundred, timeNextTurn),
      forecast: () => timeForecast(ten),
      amongFew: slowly(amongTen, timeAttack),
      amongMany: slowly(amongHundred, timeAttack),
    },
    tell({ bare, few, many, forecast, amongFew, amongMany }) {
      compare('Next turn, until the chances follow, to the floor', few, bare, 4);
      compare('  with 100 combatants, to 10', many, few, 3);
      compare('An attack among 100 combatants, to one among 10', amongMany, amongFew, 3);
      report('Forecast of 4 against 6, unthrottled', median(forecast), 'ms', 1000);
    },
  };
}

export async function party({ url }, floor) {
  const heroes = heroesOf(8).map((hero) => ({ ...hero, health: 90 }));
  const page = await openWith(url, {
    characters: heroes,
    parties: [{ name: 'Lanterns', heroes: heroes.map(({ id }) => id) }],
  });
  await click(page, 'Party');
  const stroke = { control: 'Health of Wren', typed: '-1', key: 'Enter', shows: 'tbody tr', isSaved: true };
  return {
    measures: { bare: await floorClick(floor), own: slowly(page, () => timeKey(page, stroke)) },
    tell: ({ bare, own }) => compare('A key in the Party view, 8 heroes, to the floor', own, bare, 4),
  };
}
