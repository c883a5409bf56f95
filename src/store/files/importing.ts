import { dayOf } from '../../play/log/calendar';
import { listed, shorten } from '../../rules/text';
import { takeIn } from '../../save/browser/take-in';
import type { Bundle } from '../../save/import/bundle';
import type { BundleReader } from '../../save/import/file';
import { allPlaced, UPDATE_ALL, type Answers, type ImportPlan, type Placed } from '../../save/import/import-plan';
import { readLinks } from '../../save/import/link';
import { futureDatesOf } from '../../save/import/oddities';
import { together } from '../../save/import/together';
import { byKind, type AnyRecord } from '../../save/records/kinds';
import { afters, creationOf, remember, type Change } from '../records/history';
import { askToKeepStorage, reportProblem, toast } from '../screen/notices';
import { closeDialog, openDialog } from '../screen/screen';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { noteAge } from './ages';
import { markBackedUp } from './backup';
import { planFor } from './import-plan';
import { describeFailure, describeImport, describeRemarks } from './import-words';
import { followed, notePassage, type OnReplay } from './lineage';
import { showArrivals } from './showing';

const changesOf = <T extends AnyRecord>(placed: Placed<T>[]): Change<T>[] =>
  placed.flatMap(({ before, after }) => (before === after ? [] : [before ? { before, after } : creationOf(after)]));

function noteArrivals(store: Store, { characters }: ImportPlan): OnReplay {
  const isFollowed = new Set(followed(characters.map(({ after }) => after)));
  const notes = characters.flatMap(({ after, passage }) =>
    passage && isFollowed.has(after) ? [notePassage(store, after.id, passage())] : [],
  );
  return (type) => notes.forEach((replay) => replay(type));
}

/** Or a live table would send an arrival on as a change made in play. */
function tellTable({ table }: Store, heroIds: readonly string[]): void {
  const { host, seat } = table.getState();
  if (heroIds.length > 0) (host ?? seat)?.session.startAfresh(heroIds);
}

const showProgress = ({ notices }: Store, what: string, share: number): void =>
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

/**
 * Stores all of a bundle or none of it, as one step. A record that differs from its twin is kept beside it unless it has
 * an answer. Log entries are only ever added, or replaced by newer forms, so importing twice doubles nothing.
 */
export async function acceptBundle(
  store: Store,
  bundle: Bundle,
  answers: Answers = new Map(),
  isLink = false,
): Promise<void> {
  const { repository, world } = store;
  const planned = planFor(store, bundle, answers);
  closeDialog(store);
  if (!planned.ok) return reportProblem(store, `Nothing was imported.\n${planned.message}`);
  const plan = planned.value;
  const changed = allPlaced(plan).filter(({ before, after }) => before !== after);
  const failure = await takeIn(
    repository,
    byKind(changed.map(({ after }) => after)),
    { entries: plan.log, versions: plan.versions },
    (share) => showProgress(store, 'Importing the log', share),
  );
  store.notices.setState({ progress: undefined });
  if (failure) {
    const run = (): void => {
      reportProblem(store, undefined);
      void acceptBundle(store, withoutHistory(bundle), answers, isLink);
    };
    const hasRemedy = failure.part === 'history' && changed.length > 0;
    return reportProblem(
      store,
      describeFailure(failure),
      hasRemedy ? { label: 'Import without the log', run } : undefined,
    );
  }
  for (const { question, before, after } of plan.characters)
    if (question && before && before !== after) repository.keepVersion(before, 'replace');
  const replayLineage = noteArrivals(store, plan);
  const heroIds = afters(changesOf(plan.characters)).map(({ id }) => id);
  tellTable(store, heroIds);
  const onReplay: OnReplay = (type) => {
    replayLineage(type);
    tellTable(store, heroIds);
  };
  const { label, done } = describeImport(plan, answers);
  const [characters, parties, encounters] = [
    changesOf(plan.characters),
    changesOf(plan.parties),
    changesOf(plan.encounters),
  ];
  const step = changed.length > 0 ? remember(store, { label, characters, parties, encounters, onReplay }) : undefined;
  publish(store);
  const whole = changed.filter(({ key, question }) => !question?.update || answers.get(key) === 'replace');
  noteAge(
    store,
    whole.map(({ after }) => after),
    bundle.madeAt,
  );
  if (!isLink)
    markBackedUp(
      store,
      changed.flatMap(({ before, after }) => (before ? [] : [after])),
    );
  askToKeepStorage(store);
  const lastStep = store.history.getState().past.at(-1);
  const obstacle = showArrivals(store, plan, isLink);
  const hasJoined = store.history.getState().past.at(-1) !== lastStep;
  reportProblem(store, describeRemarks([...(obstacle ? [obstacle] : []), ...remarksOn(bundle, world.now())]));
  if (plan.log.length > 0) {
    await repository.catchUp();
    publish(store);
  }

  // Joining a party is a step of its own, and may have had something more pressing to say.
  if (!hasJoined || !store.notices.getState().toast) toast(store, done, hasJoined ? undefined : step);
}

/** Asks about what differs, and about anything from a link. Gives the reason when there is nothing to offer. */
async function offerBundle(store: Store, bundle: Bundle, link?: string): Promise<string | undefined> {
  const { houseRules } = bundle;
  const plan = planFor(store, bundle, UPDATE_ALL);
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
