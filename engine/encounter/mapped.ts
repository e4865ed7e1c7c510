/**
 * As `list.map`, for the lists that every blow reads. V8's `map` makes one kind of array until its caller is
 * optimised and another kind afterwards, and each such change throws away the compiled code of all that reads them.
 */
export function mapped<From, To>(list: readonly From[], change: (item: From, at: number) => To): To[] {
  const changed: To[] = [];
  for (const item of list) changed.push(change(item, changed.length));
  return changed;
}
