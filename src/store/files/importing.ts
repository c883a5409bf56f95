import { dayOf } from '../../play/log/calendar';
import { listed, shorten } from '../../rules/text';
import { storeImport } from '../../save/browser/store-import';
import type { Bundle } from '../../save/import/bundle';
import type { BundleReader } from '../../save/import/file';
import { allPlaced, UPDATE_ALL, type ImportPlan } from '../../save/import/import-plan';
import { readLinks } from '../../save/import/link';
import { futureDatesOf } from '../../save/import/likely-mistakes';
import type { Decisions } from '../../save/import/placing';
import { combineBundles } from '../../save/import/combine-bundles';
import { offerToKeep, settleDoubles } from '../records/doubles';
import { remember } from '../records/history';
import { askToKeepStorage, clearToast, reportProblem, toast } from '../screen/notices';
import { closeDialog, openDialog } from '../screen/screen';
import type { OpenDialog } from '../state/dialogs';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { markBackedUp } from './backup';
import { planFor } from './import-plan';
import { stepOfImport } from './import-step';
import { describeFailure, describeImport, describeRemarks } from './import-words';
import { showArrivals } from './show-imported';

const showProgress = ({ notices }: Pick<Store, 'notices'>, what: string, share: number): void =>
  notices.setState({ progress: { what, share } });

const withoutHistory = (bundle: Bundle): Bundle => ({
  ...bundle,
  log: [],
  versions: [],
  remarks: [
    'Its log and earlier versions were left out. Keep the file: importing it again adds them.',
    ...bundle.remarks,
  ],
});

function remarksOn({ remarks, characters, parties }: Bundle, now: number): string[] {
  return [...remarks, ...[...characters, ...parties].flatMap((each) => futureDatesOf(each, dayOf(now)))];
}

/** Takes in what other tabs have stored, so that an import is planned on the newest data. */
function catchUp(store: Store): void {
  store.repository.pullAll();
  publish(store);
}

const shownPlan = ({ screen }: Pick<Store, 'screen'>, bundle: Bundle): ImportPlan | undefined => {
  const { dialog } = screen.getState();
  return dialog?.kind === 'arrivals' && dialog.bundle === bundle ? dialog.plan : undefined;
};

/** Keeps the import dialog up to date when a record that it asks about changes. */
function followRecords(store: Store, dialog: OpenDialog & { kind: 'arrivals' }): void {
  const [{ saved, repository }, { bundle }] = [store, dialog];
  const stop = saved.subscribe(() => {
    const shown = shownPlan(store, bundle);
    if (!shown) return stop();
    const hasMoved = allPlaced(shown).some(
      ({ before }) => before && before !== repository.storeOf(before).marked(before.id)?.record,
    );
    const plan = hasMoved && planFor(store, bundle, UPDATE_ALL);
    if (plan && plan.ok) openDialog(store, { ...dialog, plan: plan.value });
  });
}

/**
 * Stores all of a bundle or none of it, as one step. A record that differs from the stored one with its id is kept beside it unless there
 * is a decision. Log entries are only ever added, or replaced by newer forms, so importing twice doubles nothing.
 */
export async function acceptBundle(
  store: Store,
  bundle: Bundle,
  decisions: Decisions = new Map(),
  isLink = false,
): Promise<void> {
  const { repository, world } = store;
  const shown = shownPlan(store, bundle);
  catchUp(store);
  if (shown !== shownPlan(store, bundle)) return toast(store, 'Another tab has just changed this. Look again.');
  const planned = planFor(store, bundle, decisions);
  closeDialog(store);
  if (!planned.ok) return reportProblem(store, `Nothing was imported.\n${planned.message}`);
  const plan = planned.value;
  const changed = allPlaced(plan).filter(({ before, after }) => before !== after);
  const edits = allPlaced(plan).flatMap(({ after, edit }) => (edit ? [{ record: after, edit }] : []));
  const was = new Map(edits.map(({ record }) => [record.id, repository.storeOf(record).marked(record.id)]));
  const stored = await storeImport(repository, edits, { entries: plan.log, versions: plan.versions }, (share) =>
    showProgress(store, 'Importing the log', share),
  );
  store.notices.setState({ progress: undefined });
  if ('cause' in stored) {
    const run = (): void => {
      reportProblem(store, undefined);
      void acceptBundle(store, withoutHistory(bundle), decisions, isLink);
    };
    const hasRemedy = stored.part === 'history' && changed.length > 0;
    return reportProblem(
      store,
      describeFailure(stored),
      hasRemedy ? { label: 'Import without the log', run } : undefined,
    );
  }
  for (const { conflict, before } of changed) if (conflict && before) repository.keepVersion(before, 'replace');
  const { label, done } = describeImport(plan, decisions, stored);
  const changes = stepOfImport(store, plan, was);
  const step = changed.length > 0 ? remember(store, { label, ...changes }) : undefined;
  publish(store);
  if (!isLink)
    markBackedUp(
      store,
      changed.flatMap(({ before, after }) => (before ? [] : [after])),
    );
  askToKeepStorage(store);
  const lastStep = store.history.getState().past.at(-1);
  const isOfOneFile = [...bundle.origins.values()].every(({ file }) => file === 0);
  const met = allPlaced(plan).flatMap(({ before, after, arrival, edit }) =>
    edit ? [{ before, after, arrived: arrival.record, isOfOneFile, marks: was.get(after.id)?.marks }] : [],
  );
  const doubles = await settleDoubles(store, met, plan.log);
  const obstacles = showArrivals(store, plan, isLink);
  const hasJoined = store.history.getState().past.at(-1) !== lastStep;
  const remarks = [...doubles.told, ...obstacles, ...remarksOn(bundle, world.now())];
  reportProblem(store, describeRemarks(remarks), offerToKeep(store, doubles));
  if (plan.log.length > 0) {
    await repository.catchUp();
    publish(store);
  }

  // Settling doubles or joining a party is a step of its own, and may have had something more pressing to say.
  if (!hasJoined || !store.notices.getState().toast) toast(store, done, hasJoined ? undefined : step);
}

/** Opens the import dialog for records that differ from the stored ones, and for any link. Gives the reason if there is nothing to import. */
async function offerBundle(store: Store, bundle: Bundle, link?: string): Promise<string | undefined> {
  const { houseRules } = bundle;
  catchUp(store);
  const plan = planFor(store, bundle, UPDATE_ALL);
  if (!plan.ok) return plan.message;
  reportProblem(store, undefined);
  const differs = allPlaced(plan.value).some(({ conflict }) => conflict);
  if (houseRules) openDialog(store, { kind: 'houseRules', houseRules, link });
  else if (differs || link) {
    const dialog = { kind: 'arrivals' as const, id: store.world.newId(), bundle, plan: plan.value, link };
    clearToast(store);
    openDialog(store, dialog);
    followRecords(store, dialog);
  } else await acceptBundle(store, bundle);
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
  const problem = await offerBundle(store, combineBundles(bundles));
  if (problem) fail(files, problem);
}

/** Shows what a link holds and offers to add it, or gives the reason why it cannot. */
export async function offerLink(store: Store, link: string): Promise<string | undefined> {
  const read = await readLinks(link);
  return read.ok ? offerBundle(store, read.value, link) : read.message;
}
