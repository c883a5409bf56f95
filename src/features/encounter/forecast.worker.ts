import type { Encounter } from '../../play/encounter/encounter';
import { forecastOf } from '../../play/encounter/forecast';
import type { Seat } from '../../play/encounter/turns';

export type ForecastRequest = [encounter: Encounter, seats: Seat[]];

onmessage = ({ data }: MessageEvent<ForecastRequest>) => postMessage(forecastOf(...data));
