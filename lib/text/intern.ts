/** The same text as V8's one copy of it, which compares with a literal by its address alone. Property names are such. */
export const interned = (text: string): string => Object.keys({ [text]: true })[0];

/** A copy to keep in a cache: a slice would keep its whole document in memory. */
export const unsliced = (text: string): string => text.split("").join("");
