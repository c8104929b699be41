/**
 * What turns one JSON value into another.
 * - `[value]` puts a value in place, and `[]` takes one away.
 * - `[start, count, items]` splices a list.
 * - `{ key: delta }` goes inside an object, or a list that keeps its length.
 */
export type Delta = [] | [value: unknown] | [start: number, count: number, items: unknown[]] | { [key: string]: Delta };

type Bag = Record<string, unknown>;

const isBag = (value: unknown): value is Bag => typeof value === 'object' && value !== null;

function inside(from: Bag, to: Bag, keys: readonly string[]): [string, Delta][] {
  const changed: [string, Delta][] = [];
  for (const key of keys) {
    const delta = deltaBetween(Object.hasOwn(from, key) ? from[key] : undefined, to[key]);
    if (delta) changed.push([key, delta]);
  }
  return changed;
}

function betweenLists(from: readonly unknown[], to: readonly unknown[]): Delta | undefined {
  const shared = Math.min(from.length, to.length);
  let [start, tail] = [0, 0];
  while (start < shared && !deltaBetween(from[start], to[start])) start++;
  while (start + tail < shared && !deltaBetween(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  const items = to.slice(start, to.length - tail);
  const splice: Delta = [start, from.length - tail - start, items];
  if (from.length !== to.length) return splice;
  if (items.length === 0) return undefined;
  const indices = items.map((_, index) => String(start + index));
  return items.every(isBag) ? Object.fromEntries(inside(from as never, to as never, indices)) : splice;
}

function betweenObjects(from: Bag, to: Bag): Delta | undefined {
  const keys = Object.keys(to);
  // The log tells figures in the order that they are kept, and one that is put back would go to the end.
  const firstNew = keys.findIndex((key) => !Object.hasOwn(from, key));
  if (firstNew >= 0 && keys.slice(firstNew).some((key) => Object.hasOwn(from, key)) && !Object.values(to).some(isBag))
    if (!/^\d+$/.test(keys[firstNew] ?? '')) return [to];
  const changed = inside(from, to, keys);
  for (const key in from) if (!Object.hasOwn(to, key) && from[key] !== undefined) changed.push([key, []]);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** Undefined if they are equal. Parts that are the same object are not looked into. */
export function deltaBetween(from: unknown, to: unknown): Delta | undefined {
  if (from === to) return undefined;
  if (to === undefined) return [];
  if (!isBag(from) || !isBag(to) || Array.isArray(from) !== Array.isArray(to)) return [to];
  return Array.isArray(from) && Array.isArray(to) ? betweenLists(from, to) : betweenObjects(from, to);
}

/** Shares every part that the delta leaves alone. It may throw on one that was made for another value. */
export function applied(value: unknown, delta: Delta): unknown {
  if (Array.isArray(delta)) {
    if (delta.length !== 3) return delta[0];
    const [list, [start, count, items]] = [value as unknown[], delta];
    return [...list.slice(0, start), ...items, ...list.slice(start + count)];
  }
  const copy = (Array.isArray(value) ? [...(value as unknown[])] : { ...(value as Bag) }) as Bag;
  for (const [key, inner] of Object.entries(delta)) {
    const next = applied(Object.hasOwn(copy, key) ? copy[key] : undefined, inner);
    if (next === undefined) Reflect.deleteProperty(copy, key);
    else if (key !== '__proto__') copy[key] = next;
    // Defined and not assigned, so that it is only a key.
    else Object.defineProperty(copy, key, { value: next, enumerable: true, writable: true, configurable: true });
  }
  return copy;
}
