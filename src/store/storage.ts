import { Disk } from '../save/disk';
import { Logbook } from '../save/logbook';
import { Vault } from '../save/vault';

export const disk = new Disk(() => localStorage);
/** What belongs to this tab alone, and outlives a reload. */
export const tabDisk = new Disk(() => sessionStorage);
export const vault = new Vault(disk);
export const logbook = new Logbook(disk);
