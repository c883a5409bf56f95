import type { Encounter } from '../../play/encounter/encounter';
import { forecasting, type Forecast } from '../../play/encounter/forecast';
import type { Fighter } from '../../play/encounter/turns';

/** With no fight, it cancels the run of that id. */
export interface ForecastRequest {
  id: number;
  fight?: [encounter: Encounter, fighters: Fighter[]];
}

export interface ForecastAnswer {
  id: number;
  forecast: Forecast;
}

const runs = new Map<number, Generator<void, Forecast>>();

/** Messages are heard between a run's stretches. */
function carryOn(id: number): void {
  const step = runs.get(id)?.next();
  if (!step) return;
  if (!step.done) return void setTimeout(carryOn, 0, id);
  runs.delete(id);
  postMessage({ id, forecast: step.value } satisfies ForecastAnswer);
}

onmessage = ({ data: { id, fight } }: MessageEvent<ForecastRequest>) => {
  if (!fight) return void runs.delete(id);
  runs.set(id, forecasting(...fight));
  carryOn(id);
};
