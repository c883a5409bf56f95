import { dayOf } from '../../play/log/calendar';
import { nameOf } from '../../rules/character/character';
import { listed, shorten, withCommas } from '../../rules/text';
import type { Bundle } from '../../save/import/bundle';
import type { BundleReader } from '../../save/import/file';
import { allPlaced, type Answers, type ImportPlan, type Placed } from '../../save/import/import-plan';
import { readLinks } from '../../save/import/link';
import { futureDatesOf } from '../../save/import/oddities';
import { together } from '../../save/import/together';
import type { AnyRecord } from '../../save/records/kinds';
import { afters, creationOf, remember, type Change } from '../records/history';
import { describeRecords } from '../records/roster';
import { askToKeepStorage, reportProblem, toast } from '../screen/notices';
import { closeDialog, openDialog } from '../screen/screen';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { markBackedUp } from './backup';
import { planFor } from './import-plan';
import { followed, notePassage, type OnReplay } from './lineage';
import { showArrivals } from './showing';

const ENTRIES_AT_ONCE = 250;

const changesOf = <T extends AnyRecord>(placed: Placed<T>[]): Change<T>[] =>
  placed.flatMap(({ before, after }) => (before === after ? [] : [before ? { before, after } : creationOf(after)]));

function noteArrivals(store: Store, { characters }: ImportPlan): OnReplay {
  const isFollowed = new Set(followed(characters.map(({ after }) => after)));
  const notes = characters.flatMap(({ after, passage }) =>
    passage && isFollowed.has(after) ? [notePassage(store, after.id, passage())] : [],
  );
  return (type) => notes.forEach((replay) => replay(type));
}

const REMARKS_TOLD = 6;

const describeRemarks = (remarks: readonly string[]): string =>
  [
    'Imported, but have a look:',
    ...remarks.slice(0, REMARKS_TOLD),
    ...(remarks.length > REMARKS_TOLD ? [`And ${withCommas(remarks.length - REMARKS_TOLD)} more.`] : []),
  ].join('\n');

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

/** Stores all of a bundle's records or none. One that differs from its twin is kept beside it unless it has an answer. */
export async function acceptBundle(
  store: Store,
  bundle: Bundle,
  answers: Answers = new Map(),
  isLink = false,
): Promise<void> {
  const plan = planFor(store, bundle, answers);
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
  for (const { key, before, after } of plan.value.characters)
    if (before && before !== after && answers.has(key)) store.repository.keepVersion(before, 'replace');

  const all = allPlaced(plan.value);
  const onReplay = noteArrivals(store, plan.value);
  const isUpdate = answers.size === all.length && [...answers.values()].some((each) => each !== 'replace');
  const hasChanges = characters.length + parties.length + encounters.length > 0;
  const counts = hasChanges ? { characters, parties, encounters } : plan.value;
  const who =
    all.length === 1 && all[0]
      ? nameOf(all[0].after)
      : describeRecords(counts.characters.length, counts.encounters.length, counts.parties.length);
  const step = hasChanges
    ? remember(store, { label: `${isUpdate ? 'update' : 'import'} ${who}`, characters, parties, encounters, onReplay })
    : undefined;
  publish(store);
  const obstacle = showArrivals(store, plan.value, isLink);
  if (!isLink)
    markBackedUp(
      store,
      all.flatMap(({ before, after }) => (before ? [] : [after])),
    );
  askToKeepStorage(store);
  const today = dayOf(store.world.now());
  const remarks = [
    ...(obstacle ? [obstacle] : []),
    ...bundle.remarks,
    ...[...bundle.characters, ...bundle.parties].flatMap((each) => futureDatesOf(each, today)),
  ];
  reportProblem(store, remarks.length > 0 ? describeRemarks(remarks) : undefined);
  await storeHistory(store, plan.value);
  toast(
    store,
    hasChanges
      ? `${isUpdate ? 'Updated' : 'Imported'} ${who}.`
      : all.length > 0
        ? `Already here, unchanged: ${who}.`
        : 'Imported the log.',
    store.history.getState().past.at(-1) === step ? step : undefined,
  );
}

/** Asks about what differs, and about anything from a link. Gives the reason when there is nothing to offer. */
async function offerBundle(store: Store, bundle: Bundle, link?: string): Promise<string | undefined> {
  const { houseRules } = bundle;
  const plan = planFor(store, bundle);
  if (!plan.ok) return plan.message;
  reportProblem(store, undefined);
  const differs = allPlaced(plan.value).some(({ question }) => question);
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
  if (bundles.length === 0) return;
  const problem = await offerBundle(store, together(bundles));
  if (problem) fail(files, problem);
}

/** Shows what a link holds and offers to add it, or gives the reason why it cannot. */
export async function offerLink(store: Store, link: string): Promise<string | undefined> {
  const read = await readLinks(link);
  return read.ok ? offerBundle(store, read.value, link) : read.message;
}
