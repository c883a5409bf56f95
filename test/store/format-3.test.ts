import { describe, expect, test } from 'vitest';
import { sheetOf } from '../../src/play/encounter/encounter';
import { heardKey } from '../../src/save/browser/keys';
import { readLink } from '../../src/save/import/link';
import { editParty } from '../../src/store/records/parties';
import { earlierVersionsOf } from '../../src/store/records/versions';
import { fixture, valueOf, asOpened } from '../characters';
import { asReleased, closeTab, importText, logOf, profile, released, sizeOf } from '../play';
import { answer, backupFrom, change, linkFrom, offer, questionsOf, receive, conflictOf, wren } from './sending';

const oldKeysIn = ({ storage }) => Object.keys(storage).filter((key) => /:(lineage:|imports$)/.test(key));

describe('a GM’s browser', () => {
  // The release of format 3 left this behind: a party, a fight under way, a hero who came by link and one in the trash.
  const dump = JSON.parse(fixture('storage-v3.json'));
  const oldRecords = Object.entries(dump.localStorage).flatMap(([key, text]) => {
    if (!key.includes(':2:')) return [];
    const { characters, parties, encounters } = JSON.parse(text);
    return (characters ?? parties ?? encounters)?.map(asOpened);
  });
  const [party, fight] = ['heroes', 'combatants'].map((field) => oldRecords.find((each) => field in each));

  async function expectWhole(tab, records = oldRecords) {
    const { repository } = tab;
    expect(records.map(({ id }) => repository.find(id))).toEqual(records);
    const foes = fight.combatants.slice(1).map((each) => sheetOf(fight, each, repository.characters.records));
    expect(foes.map(({ health }) => health.current)).toEqual([17, 12, 7]);
    await repository.flush();
    for (const { id } of records) {
      const entries = dump.indexedDB.entries.flatMap(([[owner], entry]) => (owner === id ? [entry] : []));
      expect(asReleased(await repository.database.entriesOf(id))).toEqual(asReleased(entries));
    }
    expect(logOf(tab, 'sable')).toHaveLength(2);
    expect(valueOf(await earlierVersionsOf(tab, 'wren'))).toEqual(
      dump.indexedDB.versions.map(([, version]) => ({ ...version, character: asOpened(version.character) })).reverse(),
    );
    expect(tab.saved.getState().unreadable).toEqual([]);
  }

  test('opens whole, and again, and still knows when a hero was last heard of', async () => {
    const browser = await released(dump);
    await expectWhole(await browser.open());
    const tab = await browser.open();
    await expectWhole(tab);
    expect([oldKeysIn(browser), tab.repository.storage.read(heardKey('wren'))]).toEqual([[], '1798311760074']);
  });

  test('opens whole from IndexedDB alone', async () =>
    expectWhole(await (await released({ ...dump, localStorage: {} })).open()));

  test('is restored from its backup in a clean browser, and the two then merge', async () => {
    const [tab, clean] = [await (await released(dump)).open(), await profile().open()];
    await importText(clean, await backupFrom(tab));
    const kept = oldRecords.filter(({ inTrash }) => !inTrash);
    expect(kept.map(({ id }) => clean.repository.find(id))).toEqual(kept);
    editParty(clean, party.id, 'name', (each) => ({ ...each, name: 'The Lamps' }));
    change(clean, { gold: 150 });
    change(tab, { gold: 110 });
    await offer(tab, await backupFrom(clean));
    expect(questionsOf(tab)).toEqual(['gold']);
    await answer(tab);
    expect([tab.repository.find(party.id).name, wren(tab).gold]).toEqual(['The Lamps', 140]);
  });

  test('knows a link that it had taken in before the upgrade', async () => {
    const tab = await (await released(dump)).open();
    await offer(tab, fixture('link-v3.txt'));
    expect([conflictOf(tab).newer, questionsOf(tab)]).toEqual(['mine', []]);
    await answer(tab);
    await expectWhole(tab);
  });

  test('that link opens whole', async () =>
    expect(valueOf(await readLink(fixture('link-v3.txt'))).characters).toEqual([
      { ...asOpened(dump.indexedDB.versions.at(-1)[1].character), journal: [] },
    ]));
});

describe('a hero who was changed on both sides before the upgrade', () => {
  // Wren had 100 gold and 24 Health. The GM gave 30 and a key, and dealt 5; her player spent 10 and bought rope.
  // Each then made a link. The profiles are from before and after that.
  const apart = JSON.parse(fixture('links-apart-v3.json'));
  const open = async (name) => (await released(apart[name])).open();

  const expectRight = (store, gold = 120) =>
    expect([
      wren(store).gold,
      wren(store).health,
      wren(store).notes,
      wren(store)
        .items.map(({ name }) => name)
        .sort(),
    ]).toEqual([gold, { current: 19, max: 24 }, 'Owes the miller.', ['Key', 'Potion', 'Rope']]);

  const OLD_LINKS = { gm: apart.gmsLink, player: apart.playersLink };
  const DIRECTIONS = [
    ['gm', 'player'],
    ['player', 'gm'],
  ];

  /** The old links that these two have made must now change nothing, and new ones must carry later changes. */
  async function expectInStep(one, other, oldLinks) {
    await receive(other, await linkFrom(one));
    for (const store of [one, other]) expectRight(store);
    for (const store of [one, other]) {
      for (const link of oldLinks) await receive(store, link);
      expectRight(store);
    }
    change(one, { gold: 121 });
    change(other, { gold: 122 });
    await receive(one, await linkFrom(other));
    await receive(other, await linkFrom(one));
    for (const store of [one, other]) expectRight(store, 123);
  }

  describe.each(DIRECTIONS)('the %s receives from the %s', (to, from) => {
    describe.each(['', 'AfterLink'])('in the profile “%s”', (stage) => {
      const ownLinks = stage ? [OLD_LINKS[to]] : [];

      test('a link of release 3, and then the sender upgrades', async () => {
        const receiver = await open(to + stage);
        await offer(receiver, OLD_LINKS[from]);
        expect(questionsOf(receiver)).toEqual(['gold']);
        await answer(receiver);
        expectRight(receiver);
        await expectInStep(receiver, await open(`${from}AfterLink`), [OLD_LINKS[from], ...ownLinks]);
      });

      test('a link of release 3, and another once the sender has upgraded', async () => {
        const [receiver, sender] = [await open(to + stage), await open(`${from}AfterLink`)];
        await receive(receiver, OLD_LINKS[from]);
        await receive(receiver, await linkFrom(sender));
        expectRight(receiver);
        await expectInStep(receiver, sender, [OLD_LINKS[from], ...ownLinks]);
      });

      test.each(['', 'AfterLink'])('a link that the profile “%s” makes after its upgrade', async (sendersStage) => {
        const [receiver, sender] = [await open(to + stage), await open(from + sendersStage)];
        await offer(receiver, await linkFrom(sender));
        expect(questionsOf(receiver)).toEqual(['gold']);
        await answer(receiver);
        expectRight(receiver);
        await expectInStep(receiver, sender, [...(sendersStage ? [OLD_LINKS[from]] : []), ...ownLinks]);
      });
    });

    test.each([
      ['of release 3', (_, name) => OLD_LINKS[name]],
      ['made after the upgrade', (store) => linkFrom(store)],
    ])('a link that crosses their own, both %s', async (_, linkOf) => {
      const [receiver, sender] = [await open(`${to}AfterLink`), await open(`${from}AfterLink`)];
      const [there, back] = [await linkOf(sender, from), await linkOf(receiver, to)];
      await receive(receiver, there);
      await receive(sender, back);
      await expectInStep(receiver, sender, Object.values(OLD_LINKS));
    });

    test('after an upgrade with storage full', async () => {
      const browser = await released(apart[to]);
      browser.limits.letters = sizeOf(browser.storage);
      closeTab(await browser.open());
      expect(oldKeysIn(browser)).toEqual([]);
      browser.limits.letters = Infinity;
      const receiver = await browser.open();
      await receive(receiver, OLD_LINKS[from]);
      expectRight(receiver);
    });

    test('after an upgrade that was cut short at any write', async () => {
      for (let [writes, isCutShort] = [0, true]; isCutShort; writes++) {
        const browser = await released(apart[to]);
        browser.limits.writes = writes;
        closeTab(await browser.open());
        isCutShort = browser.limits.writes < 0;
        browser.limits.writes = Infinity;
        const receiver = await browser.open();
        await receive(receiver, OLD_LINKS[from]);
        expectRight(receiver);
        expect(oldKeysIn(browser)).toEqual([]);
      }
    });
  });
});
