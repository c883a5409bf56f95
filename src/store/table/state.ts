/** What the rest of the sheet knows of a live table. With no table it is empty, and none of the table's code is loaded. */
export type TableState = Record<string, never>;
