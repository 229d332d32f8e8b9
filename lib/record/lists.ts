/** An empty list of the same kind, to V8, as a list of objects: a plain `[]` counts as one of small integers. */
export const NONE: readonly never[] = [{}].slice(1) as never[];

/**
 * `items.map`, for the labeler's own loops. V8's `map` returns another kind of array once its caller is compiled,
 * and all the compiled code that has seen the first kind is then thrown away.
 */
export function mapped<Item, Value>(items: readonly Item[], convert: (item: Item, index: number) => Value): Value[] {
  const values = new Array<Value>(items.length);
  for (let index = 0; index < items.length; index++) values[index] = convert(items[index], index);
  return values;
}

/** Adds an item to a short list that is in order, after its equals. `sort` takes a kilobyte for each call. */
export function insertInOrder<Item>(list: Item[], item: Item, precedes: (a: Item, b: Item) => boolean): void {
  let at = list.length;
  list.push(item);
  for (; at > 0 && precedes(item, list[at - 1]); at--) list[at] = list[at - 1];
  list[at] = item;
}
