/** A value, or the message that tells the player why there is none. */
export type Result<T> = { ok: true; value: T } | { ok: false; message: string };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (message: string): Result<never> => ({ ok: false, message });
