// Browsers keep characters by origin, so this address must never change.
export const HOST = '127.0.0.1';
export const PORT = 8612;
