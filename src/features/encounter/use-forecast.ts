import { useEffect, useRef, useState } from 'react';
import type { Encounter, Roster } from '../../play/encounter/encounter';
import type { Forecast } from '../../play/encounter/forecast';
import { fightersOf, type Fighter } from '../../play/encounter/turns';
import { useRoster } from '../../store/context';
import type { ForecastRequest } from './forecast.worker';
import Forecaster from './forecast.worker?worker&inline';

/** Lets the click that caused a change be drawn first, and a run of changes end. */
const PAUSE_MS = 80;

/** A sheet without the long texts, which the forecast does not read and the worker need not be sent. */
const lean = (fighter: Fighter): Fighter => ({
  ...fighter,
  copy: null,
  sheet: { ...fighter.sheet, notes: '', description: '', portrait: '', journal: [], items: [], skills: [] },
});

/** The forecast for an encounter as it stands. It is worked out in a worker, which a newer state stops. */
export function useForecast(encounter: Encounter): { forecast: Forecast | undefined; isStale: boolean } {
  const characters = useRoster();
  const idle = useRef<Worker>(undefined);
  const [result, setResult] = useState<{ forecast: Forecast; encounter: Encounter; characters: Roster }>();

  useEffect(() => {
    let busy: Worker | undefined;
    const timer = setTimeout(() => {
      busy = idle.current ?? new Forecaster();
      idle.current = undefined;
      busy.onmessage = ({ data }: MessageEvent<Forecast>) => {
        [idle.current, busy] = [busy, undefined];
        setResult({ forecast: data, encounter, characters });
      };
      busy.postMessage([
        { ...encounter, combatants: [] },
        fightersOf(encounter, characters).map(lean),
      ] satisfies ForecastRequest);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [encounter, characters]);

  useEffect(
    () => () => {
      idle.current?.terminate();
      idle.current = undefined;
    },
    [],
  );

  return { forecast: result?.forecast, isStale: result?.encounter !== encounter || result.characters !== characters };
}
