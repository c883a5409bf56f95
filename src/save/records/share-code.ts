// “deflate” ends in a checksum, which is how a cut-off or altered link is noticed.
export const PACKING = 'deflate';
export const TOO_LARGE = 'more than 1 MB once unpacked, which is the most for a link. Use a file instead.';

// A code is base 64 in letters and digits alone, which no chat takes for Markdown: Z0, Z1 and Z2 stand for these.
export const ESCAPED = 'Z+/';
export const LEAD = 'X2';
