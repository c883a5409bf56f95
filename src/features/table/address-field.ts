/** A phone is not to capitalize or correct an address. */
export const ADDRESS_FIELD = {
  className: 'input',
  autoComplete: 'off',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
} as const;
