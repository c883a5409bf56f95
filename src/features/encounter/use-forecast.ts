import { useEffect, useState } from 'react';
import type { Encounter, Roster } from '../../play/encounter/encounter';
import { fightersOf } from '../../play/encounter/turns';
import { requestForecast, type Outlook } from './forecaster';

/** Lets the click that caused a change be drawn first, and a run of changes end. */
const PAUSE_MS = 80;

/** The forecast for an encounter as it stands. A newer state cancels the run for an older one. */
export function useForecast(
  encounter: Encounter,
  characters: Roster,
): { forecast: Outlook | undefined; isStale: boolean } {
  const [result, setResult] = useState<{ forecast: Outlook; encounter: Encounter; characters: Roster }>();

  useEffect(() => {
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      cancel = requestForecast(encounter, fightersOf(encounter, characters), (forecast) =>
        setResult({ forecast, encounter, characters }),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [encounter, characters]);

  return { forecast: result?.forecast, isStale: result?.encounter !== encounter || result.characters !== characters };
}
