import { nameOf } from '../../rules/character/character';
import type { Result } from '../../rules/result';
import { listed, shorten } from '../../rules/text';
import { distinct } from '../../save/import/arrivals';
import type { Bundle } from '../../save/import/bundle';
import type { BundleReader } from '../../save/import/file';
import { planImport, type ImportPlan, type Placed } from '../../save/import/import-plan';
import { readLink } from '../../save/import/link';
import { markBackedUp } from './backup';
import { afters, creationOf, remember, type Change } from '../records/history';
import { askToKeepStorage, reportProblem, toast } from '../screen/notices';
import { describeRecords } from '../records/roster';
import { publish } from '../sync/saved';
import { closeDialog, openDialog, showCharacter, showEncounter, showParty } from '../screen/screen';
import type { Store } from '../store';
import type { AnyRecord } from '../../save/records/kinds';

const ENTRIES_AT_ONCE = 250;

function planFor(store: Store, bundle: Bundle, replaced: ReadonlySet<string>): Result<ImportPlan> {
  const { repository, world } = store;
  repository.pullAll();
  publish(store);
  const reserved = repository.recordStores.flatMap(({ unreadable }) =>
    [...unreadable].flatMap(([id, { isNewer }]) => (isNewer ? [id] : [])),
  );
  const holdings = {
    characters: [...repository.characters.records.values()],
    parties: [...repository.parties.records.values()],
    encounters: [...repository.encounters.records.values()],
    reserved,
  };
  return planImport(bundle, holdings, (key) => replaced.has(key), world.newId);
}

const changesOf = <T extends AnyRecord>(placed: Placed<T>[]): Change<T>[] =>
  placed.flatMap(({ before, after }) => (before === after ? [] : [before ? { before, after } : creationOf(after)]));

const showProgress = ({ notices }: Store, what: string, share: number): void =>
  notices.setState({ progress: { what, share } });

/** Entries are only ever added, or replaced by newer forms, so importing twice doubles nothing and shortens nothing. */
async function storeHistory(store: Store, { log, versions }: ImportPlan): Promise<void> {
  if (log.length + versions.length === 0) return;
  await store.repository.deposit({ versions });
  // The newest go first, so that an import cut short leaves no roll without what followed from it.
  for (let end = log.length; end > 0; end -= ENTRIES_AT_ONCE) {
    showProgress(store, 'Importing the log', 1 - end / log.length);
    await store.repository.deposit({ entries: log.slice(Math.max(0, end - ENTRIES_AT_ONCE), end) });
  }
  await store.repository.catchUp();
  store.notices.setState({ progress: undefined });
  publish(store);
}

/** Stores all of a bundle's records or none. One that differs from its twin is kept beside it unless `replaced` names it. */
export async function acceptBundle(
  store: Store,
  bundle: Bundle,
  replaced: ReadonlySet<string> = new Set(),
): Promise<void> {
  const plan = planFor(store, bundle, replaced);
  closeDialog(store);
  if (!plan.ok) return reportProblem(store, `Nothing was imported.\n${plan.message}`);
  const [characters, encounters] = [changesOf(plan.value.characters), changesOf(plan.value.encounters)];
  const parties = changesOf(plan.value.parties);
  if (
    !store.repository.putIfRoom({
      characters: afters(characters),
      parties: afters(parties),
      encounters: afters(encounters),
    })
  ) {
    return reportProblem(
      store,
      'Nothing was imported: it does not fit in this browser’s storage. Empty the trash, or export and delete some characters, then try again.',
    );
  }
  for (const { key, before } of plan.value.characters)
    if (before && replaced.has(key)) store.repository.keepVersion(before, 'replace');

  const [[character], [party], [encounter]] = [plan.value.characters, plan.value.parties, plan.value.encounters];
  const all = [...plan.value.characters, ...plan.value.parties, ...plan.value.encounters];
  const hasChanges = characters.length + parties.length + encounters.length > 0;
  const counts = hasChanges ? { characters, parties, encounters } : plan.value;
  const who =
    all.length === 1 && all[0]
      ? nameOf(all[0].after)
      : describeRecords(counts.characters.length, counts.encounters.length, counts.parties.length);
  const step = hasChanges ? remember(store, { label: `import ${who}`, characters, parties, encounters }) : undefined;
  publish(store);
  if (character) showCharacter(store, character.after.id);
  if (party) showParty(store, party.after.id);
  if (encounter) showEncounter(store, encounter.after.id);
  markBackedUp(store, [...afters(characters), ...afters(parties), ...afters(encounters)]);
  askToKeepStorage(store);
  const { remarks } = bundle;
  reportProblem(
    store,
    remarks.length > 0 ? ['Imported, but have a look:', ...remarks.slice(-5)].join('\n') : undefined,
  );
  await storeHistory(store, plan.value);
  toast(
    store,
    hasChanges ? `Imported ${who}.` : all.length > 0 ? `Already here, unchanged: ${who}.` : 'Imported the log.',
    step,
  );
}

/** Asks about what differs, and about anything from a link. Gives the reason when there is nothing to offer. */
async function offerBundle(store: Store, bundle: Bundle, link?: string): Promise<string | undefined> {
  const { houseRules } = bundle;
  const plan = planFor(store, bundle, new Set());
  if (!plan.ok) return plan.message;
  reportProblem(store, undefined);
  const differs = [...plan.value.characters, ...plan.value.parties, ...plan.value.encounters].some(
    ({ arrival }) => arrival.differs,
  );
  if (houseRules) openDialog(store, { kind: 'houseRules', houseRules, link });
  else if (differs || link) openDialog(store, { kind: 'arrivals', bundle, plan: plan.value, link });
  else await acceptBundle(store, bundle);
  return undefined;
}

/** Files below this size are read before a bar could be seen. */
const SLOW_BYTES = 1_000_000;

export async function importFiles(store: Store, files: readonly File[], read: BundleReader): Promise<void> {
  reportProblem(store, undefined);
  const fail = (names: readonly File[], message: string): void => {
    closeDialog(store);
    reportProblem(
      store,
      `Nothing was imported from ${listed(names.map(({ name }) => `“${shorten(name, 60)}”`))}.\n${message}`,
    );
  };
  const bundles: Bundle[] = [];
  for (const file of files) {
    const onProgress = (share: number): void =>
      void (file.size > SLOW_BYTES && showProgress(store, `Reading ${shorten(file.name)}`, share));
    onProgress(0);
    const bundle = await read(file, onProgress);
    store.notices.setState({ progress: undefined });
    if (!bundle.ok) return fail([file], bundle.message);
    bundles.push(bundle.value);
  }
  const [first, ...more] = bundles;
  if (!first) return;
  const together: Bundle = {
    characters: distinct(bundles.map(({ characters }) => characters)),
    parties: distinct(bundles.map(({ parties }) => parties)),
    encounters: distinct(bundles.map(({ encounters }) => encounters)),
    log: bundles.flatMap(({ log }) => log),
    versions: bundles.flatMap(({ versions }) => versions),
    remarks: [...new Set(bundles.flatMap(({ remarks }) => remarks))],
    ...(more.length === 0 && first.houseRules && { houseRules: first.houseRules }),
  };
  const problem = await offerBundle(store, together);
  if (problem) fail(files, problem);
}

/** Shows what a link holds and offers to add it, or gives the reason why it cannot. */
export async function offerLink(store: Store, link: string): Promise<string | undefined> {
  const read = await readLink(link);
  return read.ok ? offerBundle(store, read.value, link) : read.message;
}
