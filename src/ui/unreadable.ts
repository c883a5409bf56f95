/** Goes to the first field in a part of the page whose text could not be read, and says whether there was one. */
export function goToUnreadable(part: Element | null): boolean {
  const field = part?.querySelector<HTMLInputElement>('[aria-invalid=true]');
  field?.focus();
  return !!field;
}
