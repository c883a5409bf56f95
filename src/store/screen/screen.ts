import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { sheetIn } from '../../play/scene';
import type { Character } from '../../rules/character/character';
import type { SafeStorage } from '../../save/browser/safe-storage';
import { outOfTrash } from '../sync/saved';
import type { Store } from '../store';
import type { OpenDialog, PlainDialog, SheetDialog } from './dialogs';

const VIEWS = ['play', 'gear', 'journal', 'edit', 'guide', 'encounter'] as const;

export type View = (typeof VIEWS)[number];

const routeSchema = v.object({
  view: v.picklist(VIEWS),
  characterId: v.optional(v.string()),
  encounterId: v.optional(v.string()),
  /** The guide's step. */
  step: v.optional(v.number()),
});

/** Where the player is. Back, Forward and a reload return to one of these. */
export type Route = v.InferOutput<typeof routeSchema>;

export type { OpenDialog, SheetDialog };

export interface ScreenState extends Route {
  dialog?: OpenDialog | undefined;
  /** The rows that the GM has ticked. */
  ticked?: readonly string[] | undefined;
}

const ROUTE_KEY = 'route';
const SHOWN_KEY = 'shown';

export const routeOf = ({ view, characterId, encounterId, step }: ScreenState): Route => ({
  view,
  characterId,
  encounterId,
  step,
});

export function parseRoute(value: unknown): Route | undefined {
  const route = v.safeParse(routeSchema, value);
  return route.success ? routeOf(route.output) : undefined;
}

/** A reload returns to what the tab showed. A new tab starts on the Play view of the character last shown anywhere. */
export function readRoute(tabStorage: SafeStorage, storage: SafeStorage): Route {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson()), tabStorage.read(ROUTE_KEY));
  return (
    parseRoute(stored.output) ?? {
      view: 'play',
      characterId: tabStorage.read(SHOWN_KEY) ?? storage.read(SHOWN_KEY) ?? undefined,
    }
  );
}

export function keepRoute({ screen, tabStorage, repository }: Store): void {
  screen.subscribe((now, before) => {
    if (!dequal(routeOf(now), routeOf(before))) tabStorage.write(ROUTE_KEY, JSON.stringify(routeOf(now)));
    if (now.characterId !== undefined && now.characterId !== before.characterId)
      repository.storage.write(SHOWN_KEY, now.characterId);
    if (before.dialog && 'link' in before.dialog && now.dialog !== before.dialog) tabStorage.write(OFFERED_KEY, null);
    if (now.dialog && 'link' in now.dialog && now.dialog.link) tabStorage.write(OFFERED_KEY, now.dialog.link);
  });
}

/** Holds a link for as long as its offer is open, so that a reload offers it again. */
export const OFFERED_KEY = 'offered';

export const openEncounterId = ({ view, encounterId }: Route): string | undefined =>
  view === 'encounter' ? encounterId : undefined;

export const openCharacter = ({ screen, saved }: Store): Character | undefined =>
  saved.getState().characters.get(screen.getState().characterId ?? '');

/** Moves on from a character or an encounter that is gone, and closes a dialog that was about it. */
export function settleRoute({ screen, saved }: Store, wanted: Partial<ScreenState> = {}): void {
  const before = screen.getState();
  const now = { ...before, ...wanted };
  const { characters, encounters } = saved.getState();
  const isHere = (records: ReadonlyMap<string, { inTrash: boolean }>, id = ''): boolean =>
    records.get(id)?.inTrash === false;
  if (!isHere(characters, now.characterId)) {
    const all = outOfTrash(characters);
    now.characterId = (all.find(({ role }) => role === 'hero') ?? all[0])?.id;
    if (now.characterId === undefined && now.view !== 'encounter')
      now.view = outOfTrash(encounters).length > 0 ? 'encounter' : 'play';
  }
  if (now.view === 'encounter' && !isHere(encounters, now.encounterId)) {
    now.encounterId = outOfTrash(encounters)[0]?.id;
    if (now.encounterId === undefined && now.characterId === undefined) now.view = 'play';
  }
  const about = now.dialog && 'characterId' in now.dialog ? now.dialog.characterId : undefined;
  if (about !== undefined && !sheetIn({ characters, encounter: encounters.get(now.encounterId ?? '') }, about))
    now.dialog = undefined;
  const hasMoved = !dequal(routeOf(now), routeOf(before));
  if (hasMoved) now.ticked = undefined;
  if (hasMoved && now.dialog?.kind === 'gm') now.dialog = undefined;
  if (hasMoved || now.dialog !== before.dialog) screen.setState(now);
}

export const goTo = (store: Store, route: Partial<Route>): void =>
  settleRoute(store, { step: undefined, ...route, dialog: undefined });

export const showView = (store: Store, view: View): void => goTo(store, { view });

export const showCharacter = (store: Store, characterId: string, view: View = 'play'): void =>
  goTo(store, { characterId, view });

export const showEncounter = (store: Store, encounterId: string): void =>
  goTo(store, { encounterId, view: 'encounter' });

export const openDialog = ({ screen }: Store, dialog: OpenDialog | PlainDialog): void =>
  screen.setState({ dialog: typeof dialog === 'string' ? { kind: dialog } : dialog });

export const closeDialog = ({ screen }: Store): void => screen.setState({ dialog: undefined });

export function tick({ screen }: Store, ids: readonly string[], isTicked: boolean): void {
  screen.setState(({ ticked = [] }) => ({
    ticked: [...ticked.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])],
  }));
}

export function untickAll({ screen }: Store): void {
  if (screen.getState().ticked) screen.setState({ ticked: undefined });
}

/** After the `#` in the address of the players' window, where it names the encounter. */
export const PLAYERS_KEY = 'players';
