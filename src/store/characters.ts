import { create } from 'zustand';
import { nameOf, type Character } from '../rules/character';
import { PREFIX, type Unreadable, type WriteFailure } from '../save/disk';
import type { LogEntry } from '../save/log';
import { isSame } from '../save/values';
import { CHARACTER_KEY } from '../save/vault';
import { toast } from './notices';
import { disk, logbook, tabDisk, vault } from './storage';

interface CharactersState {
  characters: ReadonlyMap<string, Character>;
  activeId: string | undefined;
  /** The active character's log, oldest first, once it has been read. */
  log: LogEntry[] | undefined;
  failure: WriteFailure | undefined;
  unreadable: Unreadable[];
}

const SHOWN_KEY = 'shown';
const RETRY_MS = 2000;
const LOADED_AT_ONCE = 20;

export const useCharacters = create<CharactersState>(() => ({
  characters: new Map(),
  activeId: undefined,
  log: undefined,
  failure: undefined,
  unreadable: [],
}));

export const living = (characters: ReadonlyMap<string, Character>): Character[] =>
  [...characters.values()].filter(({ inTrash }) => !inTrash);

export function sortedByName(characters: readonly Character[]): Character[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return characters.toSorted((a, b) => compare(a.name, b.name));
}

export const selectActive = ({ characters, activeId }: CharactersState): Character | undefined =>
  activeId === undefined ? undefined : characters.get(activeId);

export const activeCharacter = (): Character | undefined => selectActive(useCharacters.getState());

function whoToShow(wanted: string | undefined): string | undefined {
  if (wanted !== undefined && vault.characters.get(wanted)?.inTrash === false) return wanted;
  const all = living(vault.characters);
  return (all.find(({ role }) => role === 'hero') ?? all[0])?.id;
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** Saves whatever is unsaved, then shows the page what the vault and the logbook hold. Every change ends here. */
export function publish(wantedId = useCharacters.getState().activeId): void {
  const before = useCharacters.getState();
  const failure = vault.save() ?? logbook.save();
  const activeId = whoToShow(wantedId);
  const log = activeId === undefined ? [] : logbook.read(activeId);
  const unreadable = [...vault.unreadable.values(), ...logbook.unreadable.values()];
  useCharacters.setState({
    characters: vault.characters,
    activeId,
    log,
    failure,
    unreadable: isSame(unreadable, before.unreadable) ? before.unreadable : unreadable,
  });
  if (activeId !== undefined && activeId !== before.activeId) {
    for (const place of [tabDisk, disk]) place.write(SHOWN_KEY, activeId);
  }
  clearTimeout(retry);
  if (failure) retry = setTimeout(() => publish(), RETRY_MS);
}

/** The newest state of a character, whichever tab wrote it. */
export function latest(id: string): Character | undefined {
  vault.pull([id]);
  return vault.characters.get(id);
}

/** A few characters at a time, so that a click never waits for a large roster. */
function loadTheRest(ids: string[]): void {
  vault.pull(ids.slice(0, LOADED_AT_ONCE));
  if (ids.length > LOADED_AT_ONCE) setTimeout(() => loadTheRest(ids.slice(LOADED_AT_ONCE)));
  else publish();
}

/** The character last shown is read at once. Its log and the other characters follow the first frame. */
export function loadCharacters(): void {
  const activeId = tabDisk.read(SHOWN_KEY) ?? disk.read(SHOWN_KEY);
  if (!activeId || latest(activeId)?.inTrash !== false) {
    vault.pull();
    return publish();
  }
  useCharacters.setState({ characters: vault.characters, activeId });
  tabDisk.write(SHOWN_KEY, activeId);
  requestAnimationFrame(() =>
    setTimeout(() => {
      publish();
      loadTheRest([...vault.allIds()]);
    }),
  );
}

export function followOtherTabs(): void {
  const pullAll = (): void => {
    vault.pull();
    publish();
  };
  addEventListener('storage', ({ key }) => {
    if (key === null) return pullAll();
    if (key.startsWith(PREFIX + CHARACTER_KEY)) vault.pull([key.slice((PREFIX + CHARACTER_KEY).length)]);
    const shown = activeCharacter();
    if (shown && vault.characters.get(shown.id)?.inTrash) toast(`Another tab moved ${nameOf(shown)} to the trash.`);
    // A failing save writes and takes back, which other tabs hear. Answering it at once would never end.
    if (!useCharacters.getState().failure) publish();
  });
  document.addEventListener('visibilitychange', () => document.hidden || pullAll());
  addEventListener('pageshow', ({ persisted }) => persisted && pullAll());
}
