import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHARACTERISTICS } from '../../src/rules/characteristics';
import { CODES } from '../../src/rules/codes';
import { RULES } from '../../src/rules/versions';
import { matchArrivals } from '../../src/save/format/arrivals';
import { decode } from '../../src/save/format/bundle';
import { fileStem } from '../../src/save/format/export';
import { readFile } from '../../src/save/format/file';
import { readLink, shareCode } from '../../src/save/format/link';
import { character, fileOf, messageOf, SEEDED, valueOf } from '../characters';

const fixture = readFileSync(new URL('../fixtures/export-v1.json', import.meta.url), 'utf8');
const read = (content, type = '') => readFile(new File([content], 'file', { type }));

describe('version 1', () => {
  test('the fixture opens whole, and exports as it came', () => {
    expect(valueOf(decode(fixture))).toEqual(
      JSON.parse(fixture).characters.map((each) => ({ ...each, inTrash: false })),
    );
    expect(JSON.parse(exportTexts(valueOf(decode(fixture)))[0])).toEqual(JSON.parse(fixture));
  });

  test('the fixture has every field that a character has', () => {
    for (const each of JSON.parse(fixture).characters) {
      expect(['inTrash', ...Object.keys(each)].sort()).toEqual(Object.keys(RULES[each.rules].blank('')).sort());
    }
  });

  test('the example in the manual opens', () => {
    const [, example] = /```json(.*?)```/s.exec(readFileSync(new URL('../../docs/format.md', import.meta.url), 'utf8'));
    expect(valueOf(decode(example))).toMatchObject([{ name: 'Ada', health: { current: 12, max: 12 } }]);
  });
});

describe('hand-typed files', () => {
  test('what is left out takes its default', () => {
    expect(valueOf(decode(fileOf({ weapons: [{ name: 'A' }, { name: 'B' }] }, { rules: 'die-code' })))).toMatchObject([
      {
        id: '',
        rules: 'level',
        level: 1,
        karma: 0,
        armor: null,
        characteristics: { speed: 0 },
        weapons: [{ inHand: true, damage: '1' }, { inHand: false }],
      },
      { characteristics: { speed: 20 }, weapons: [] },
    ]);
  });

  test('a sloppy file gives the same as a clean one', async () => {
    const sloppy = `\ufeff { "FORMAT": " Exterminis-Sheet", "Version": "1",\r\n "Characters ": [ { " Name": " Wren ", "LEVEL": " 2 ",\r\n
      "Rules": "Level Rules", "Characteristics": { "Agility": "−2" }, "Armor": { "Type": " Light " }, "notes": "a\\r\\nb",
      "weapons": [{ "in_hand": "Yes", "damage": "D6 + 1" }] } ] }\r\n`;
    const clean = {
      name: 'Wren',
      level: 2,
      characteristics: { agility: -2 },
      armor: { type: 'light' },
      notes: 'a\nb',
      weapons: [{ damage: '1d6+1' }],
    };
    expect(valueOf(await read(sloppy))).toEqual(valueOf(decode(fileOf(clean))));
  });

  test.each([
    [{ characteristics: { agilty: 2 } }, /characteristics: “agilty” is not a field here. Did you mean “agility”\?/],
    [{ armor: { type: 'plate' } }, /armor › type: “plate” is not one of: light, medium, heavy/],
    [{ weapons: [{}, { damage: '2d' }] }, /weapons › 2 › damage: .*sides/],
    [{ level: 0 }, /level: 0 is out of range/],
    [{ level: 2.5 }, /not a whole number/],
    [{ level: null }, /level: “null” is not a whole number/],
    [{ rules: null }, /rules: “null”/],
    [{ rules: 'd20' }, /rules: “d20”/],
    [{ rules: 'die-code', level: 2 }, /“level” is not a field/],
    [{ karma: 1, Karma: 2 }, /“karma” is given twice/],
    [{ weapons: { name: 'Axe' } }, /not a list/],
    [{ weapons: [{ inHand: true }, { inHand: true }] }, /Only one weapon/],
    [{ notes: 'x'.repeat(50_001) }, /notes: .*50,000 letters/],
    [{ items: Array(501).fill({}) }, /at most 500/],
  ])('a mistake is named with its character (%#)', (fields, reason) => {
    const message = messageOf(decode(fileOf({ name: 'Fine' }, { name: 'Wren', ...fields })));
    expect(message).toMatch(/^Character 2 \(Wren\): /);
    expect(message).toMatch(reason);
  });

  test.each([
    ['', /is empty/],
    ['{}', /only “{}”/],
    ['null', /only “null”/],
    [fixture.slice(0, 400), /cut off/],
    ['{"a": 1,}', /typing mistake/],
    ['hello', /not JSON/],
    ['{"name":"x","dependencies":{}}', /another app/],
    ['[1]', /another app/],
    ['{"format":"other","characters":[{}]}', /another app/],
    ['{"format":"exterminis-sheet","version":2,"more":1}', /newer version/],
    [fileOf(), /list of characters is empty/],
    ['{"characters":[{"level":1,\n"level":2}]}', /“level” is given twice in one group, on line 2/],
    ['{"characters":[{"__proto__":{"level":2}}]}', /“__proto__” is not a field/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /not UTF-8 text/],
    [fileOf(...Array(2001).fill({})), /2,001 characters; the most is 2,000/],
    [' '.repeat(10 * 1024 * 1024 + 1), /larger than 10 MB/],
  ])('a file that is no character file gets its own message (%#)', async (content, reason) =>
    expect(messageOf(await read(content))).toMatch(reason),
  );

  test('a picture is called one', async () =>
    expect(messageOf(await read('<svg/>', 'image/svg+xml'))).toMatch(/a picture/));

  test('the limits themselves are allowed', () => {
    expect(valueOf(decode(fileOf(...Array(2000).fill({}))))).toHaveLength(2000);
    expect(character({ notes: '🎲'.repeat(50_000) }).notes).toHaveLength(100_000);
  });
});

describe('exports', () => {
  test('one too large for a file is split into files that import', () => {
    const texts = exportTexts(Array(2001).fill(character()));
    expect(texts.map((text) => valueOf(decode(text)).length)).toEqual([1001, 1000]);
  });

  test.each([
    ['../<b>Wren</b>', 'b-Wren-b'],
    ['李雪', '李雪'],
    ['🎲', 'character'],
  ])('%s makes the file name %s', (name, stem) => expect(fileStem(name)).toBe(stem));
});

describe('the same character', () => {
  const saved = [
    character({ id: 'a', name: 'Wren' }),
    character({ id: 'b', name: 'Rat' }),
    character({ id: 'c', name: 'Rat', level: 2 }),
  ];
  const match = (...incoming) =>
    matchArrivals(incoming.map(character), saved).map(({ twin, differs }) => [twin?.id, differs]);

  test('goes by id, or by name when there is no id', () => {
    expect(match({ id: 'a', name: 'Renamed' }, { id: 'z', name: 'Rat' })).toEqual([
      ['a', true],
      [undefined, false],
    ]);
    expect(match({ id: '', name: 'Wren' })).toEqual([['a', false]]);
    expect(match({ id: '', name: 'wren' })).toEqual([['a', true]]);
  });

  test('pairs each saved one once', () => {
    const rat = (level) => ({ id: '', name: 'Rat', level });
    expect(match(rat(2), rat(1), rat(1))).toEqual([
      ['c', false],
      ['b', false],
      [undefined, false],
    ]);
  });
});

describe('links', () => {
  const wren = character({ name: 'Wren' });

  test('a link from any address, a wrapped one and a bare code all open', async () => {
    const code = valueOf(await shareCode(wren));
    for (const pasted of [
      `http://127.0.0.1:8612/#share=${code}`,
      `<https://example.org/a/#share=${code.slice(0, 70)}\r\n${code.slice(70)}>.`,
      ` ${code}\n`,
    ]) {
      expect(valueOf(await readLink(pasted))).toEqual([wren]);
    }
  });

  test('words around a link are left out', async () =>
    expect(
      valueOf(await readLink(`here: https://a.example/#share=${valueOf(await shareCode(wren))} have fun`)),
    ).toEqual([wren]));

  test('a link cut off anywhere says so', async () => {
    const code = valueOf(await shareCode(wren));
    for (let length = 0; length < code.length; length++)
      expect(messageOf(await readLink(`#share=${code.slice(0, length)}`))).toMatch(/cut off/);
  });

  test('unpacking stops at 1 MB', async () => {
    // The stream's end is missing, so reading on to it would give the other message.
    const bomb = deflateSync(Buffer.alloc(50_000_000, ' ')).subarray(0, -10).toString('base64url');
    expect(messageOf(await readLink(bomb))).toMatch(/more than 1 MB/);
    expect(messageOf(await shareCode(character({ skills: Array(22).fill({ text: 'x'.repeat(50_000) }) })))).toMatch(
      /more than 1 MB/,
    );
  });

  test('other text is not taken for a link', async () =>
    expect(messageOf(await readLink('https://example.org/'))).toMatch(/not a share link/));
});

describe('seeded properties', () => {
  const { record, array, constantFrom, constant, boolean, option, integer, oneof } = fc;
  const text = fc.string({ unit: 'binary' }).map((each) => each.replaceAll('\r', ''));
  const line = text.map((each) => each.trim());
  const count = integer({ min: 0, max: 9999 });
  const track = record({ current: count, max: count });
  const dice = constantFrom('1', '-2', '1d4', '2d8+1d10-1', '50d100');
  const eight = (value) => record(Object.fromEntries(CHARACTERISTICS.map((each) => [each, value])));
  const armor = record({ name: line, type: constantFrom('light', 'medium', 'heavy'), points: track });
  const weapons = fc
    .tuple(
      array(record({ name: line, size: constantFrom('small', 'medium', 'large', 'ranged'), damage: dice })),
      integer({ min: -1, max: 3 }),
    )
    .map(([all, held]) => all.map((each, at) => ({ ...each, inHand: at === held })));
  const common = {
    id: fc.uuid(),
    name: line,
    role: constantFrom('hero', 'foe'),
    example: boolean(),
    inTrash: boolean(),
    concept: line,
    species: line,
    archetype: line,
    karma: count,
    health: track,
    akasha: track,
    fate: constantFrom(null, 'stabilized', 'dead'),
    turnsBled: count,
    magicDefenseLowered: boolean(),
    weapons,
    unarmedDamage: dice,
    armor: option(armor),
    spareArmor: array(armor),
    effects: array(
      record({ name: line, bonus: dice, codes: fc.subarray([...CODES]), lasting: boolean(), active: boolean() }),
    ),
    items: array(record({ name: line, count, slots: count })),
    gold: count,
    silver: count,
    skills: array(record({ name: line, text })),
    description: text,
    notes: text,
  };
  const anyCharacter = oneof(
    record({
      ...common,
      rules: constant('level'),
      level: integer({ min: 1, max: 100 }),
      characteristics: eight(integer({ min: -10, max: 30 })),
      spellcasting: constantFrom(null, 'intelligence', 'wisdom', 'charisma'),
      unarmed: constantFrom(null, 'strength', 'agility'),
    }),
    record({
      ...common,
      rules: constant('die-code'),
      characteristics: eight(integer({ min: 1, max: 100 })),
      dieCodes: eight(oneof(dice, constant(''))),
    }),
  );
  const mutationsOf = (original) =>
    fc
      .tuple(fc.nat(original.length), fc.nat(12), oneof(fc.string(), fc.json()), boolean())
      .map(
        ([at, removed, inserted, cut]) => original.slice(0, at) + (cut ? '' : inserted + original.slice(at + removed)),
      );
  const expectResultOrMessage = (result) =>
    result.ok
      ? expect(valueOf(decode(encode(result.value)))).toEqual(result.value)
      : expect(result.message).toMatch(/\w/);

  test('any character survives a file and a link', () =>
    fc.assert(
      fc.asyncProperty(anyCharacter, async (each) => {
        expect(valueOf(await read(exportTexts([each])[0]))).toEqual([each]);
        expect(valueOf(await readLink(valueOf(await shareCode(each))))).toEqual([each]);
      }),
      SEEDED,
    ));

  test('a mutated or cut-off file gives a result or a message', () =>
    fc.assert(
      fc.property(mutationsOf(fixture), (mutated) => void expectResultOrMessage(decode(mutated))),
      { ...SEEDED, numRuns: 2000 },
    ));

  test('any value in any field gives a result or a message', () =>
    fc.assert(
      fc.property(
        constantFrom(...Object.keys(common), 'rules', 'level', 'characteristics'),
        fc.jsonValue(),
        (key, value) => void expectResultOrMessage(decode(fileOf({ [key]: value }))),
      ),
      { ...SEEDED, numRuns: 2000 },
    ));

  test('a mutated link gives a result or a message', async () =>
    fc.assert(
      fc.asyncProperty(
        mutationsOf(`#share=${valueOf(await shareCode(character()))}`),
        async (link) => void expectResultOrMessage(await readLink(link)),
      ),
      SEEDED,
    ));
});
