import { decode } from '../../src/save/import/bundle';
import { UPDATE_ALL } from '../../src/save/import/import-plan';
import { exportAll } from '../../src/store/files/exporting';
import { acceptBundle, offerLink } from '../../src/store/files/importing';
import { codeFor } from '../../src/store/files/sharing';
import { makeStore } from '../../src/store/make-store';
import { flush, loadFirst, loadTheRest, publish } from '../../src/store/sync/saved';
import { resume } from '../../src/store/table/host-or-join';
import { valueOf } from '../characters';
import { closeTab, exported, fakeStorage, sizeOf } from '../play';
import { memoryDatabase } from './memory-database';

const ABOUT_DOUBLES = /^Imported, but|was in two places|^Two devices .* (× Relic|items? more)(?!.*Nobody)/;

/** A laptop or a phone with one tab. Its clock is off by up to an hour. */
export async function device(name, { network, random, clock, newId }) {
  const limits = { letters: Infinity, writes: Infinity };
  const [local, session, database] = [fakeStorage({}, limits), fakeStorage(), memoryDatabase()];
  const skew = random(7_200_000) - 3_600_000;

  async function open() {
    const store = makeStore(
      {
        local: () => local,
        session: () => session,
        database: name,
        channel: { postMessage() {} },
        random: () => random(2 ** 32),
        newId,
        now: () => clock.time++ + skew,
        prefersStillness: () => true,
        persist: async () => true,
      },
      database,
    );
    store.notices.subscribe(({ toast }, before) => toast && toast !== before.toast && self.told.push(toast.text));
    loadFirst(store);
    await loadTheRest(store);
    return store;
  }

  const self = {
    name,
    local,
    /** Wren's pages come from the GM's laptop, which therefore keeps her notes. Everyone else's are their own. */
    around: { ...network.around(name), ...(!name.startsWith('Wren') && { home: 'http://localhost:8612/' }) },
    /** Every toast that it has shown. */
    told: [],
    /** For each of its last acts that Undo would take back: what that would do to the tally. */
    undoable: [],
    get host() {
      return self.store.table.getState().host;
    },
    get seat() {
      return self.store.table.getState().seat;
    },
    sheet: (id) => self.store.repository.characters.latest(id),
    async reload() {
      (self.host ?? self.seat)?.session.end();
      await flush(self.store);
      closeTab(self.store);
      self.undoable = [];
      self.store = await open();
      await resume(self.store, self.around);
    },
    fillStorage(isDatabaseToo) {
      limits.letters = sizeOf(local) - 50;
      database.isFull = isDatabaseToo;
    },
    async freeStorage() {
      [limits.letters, database.isFull] = [Infinity, false];
      publish(self.store);
      await flush(self.store);
    },
    backup: () => exported(() => exportAll(self.store)),
    link: async (id) => valueOf(await codeFor(self.store, self.sheet(id), true)),
    /** Takes a backup or a link, with the default answer to every question. */
    async receive(text) {
      await self.freeStorage();
      self.undoable = [];
      if (text.startsWith('{')) await acceptBundle(self.store, valueOf(decode(text)), UPDATE_ALL);
      else {
        const problem = await offerLink(self.store, text);
        if (problem) throw new Error(problem);
        await acceptBundle(self.store, self.store.screen.getState().dialog.bundle, UPDATE_ALL, true);
      }
      const { problem } = self.store.notices.getState();
      // What was handed out twice is told here too. The tally checks what became of it.
      const complaints = problem?.split('\n').filter((line) => !ABOUT_DOUBLES.test(line)) ?? [];
      if (complaints.length > 0) throw new Error(problem);
    },
  };
  self.store = await open();
  return self;
}
