import { remembered } from '../engine/basics/remember';
import type { Id, ListChange } from '../../preload/contract';

const jsonOf = remembered((part: object) => JSON.stringify(part));

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (a instanceof Object && b instanceof Object && jsonOf(a) === jsonOf(b));

/** Remembers what a window has been sent, so that only the parts that differ cross again. */
export class SentParts<T extends object> {
  private sent: Partial<T> = {};

  changes(parts: Partial<T>): Partial<T> {
    const changed = Object.entries(parts).filter(([name, part]) => !isSame(part, this.sent[name as keyof T]));
    this.sent = { ...this.sent, ...parts };
    return Object.fromEntries(changed) as Partial<T>;
  }
}

export class SentList<T extends { id: Id }> {
  private sent: Map<Id, T> | undefined;
  private last: readonly T[] | undefined;

  changes(items: readonly T[]): ListChange<T> | undefined {
    if (items === this.last) return undefined;
    this.last = items;
    const before = this.sent;
    const oldOrder = [...(before?.keys() ?? [])];
    const isInOrder = before?.size === items.length && items.every(({ id }, index) => id === oldOrder[index]);
    const changed = items.filter((item) => !isSame(item, before?.get(item.id)));
    this.sent = new Map(items.map((item) => [item.id, item]));
    if (isInOrder) return changed.length > 0 ? { changed } : undefined;
    return { changed, order: [...this.sent.keys()] };
  }
}
