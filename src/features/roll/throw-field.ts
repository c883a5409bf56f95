/** The name of the field that takes dice from the table, by which a digit pressed anywhere finds it. */
export const THROW_FIELD_NAME = 'thrown';
