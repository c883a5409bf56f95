import type { Encounter } from '../../play/encounter';
import { forecastOf } from '../../play/forecast';
import type { Seat } from '../../play/turns';

export type ForecastRequest = [encounter: Encounter, seats: Seat[]];

onmessage = ({ data }: MessageEvent<ForecastRequest>) => postMessage(forecastOf(...data));
