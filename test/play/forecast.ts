import { forecasting } from '../../src/play/encounter/forecast';

/** The forecast, worked out with no pause. */
export function forecastOf(encounter, fighters) {
  const work = forecasting(encounter, fighters);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
