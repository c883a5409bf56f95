import type { Encounter } from '../../play/encounter/encounter';
import { forecastOf } from '../../play/encounter/forecast';
import type { Fighter } from '../../play/encounter/turns';

export type ForecastRequest = [encounter: Encounter, fighters: Fighter[]];

onmessage = ({ data }: MessageEvent<ForecastRequest>) => postMessage(forecastOf(...data));
