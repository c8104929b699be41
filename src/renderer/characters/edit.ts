import type { Id } from '../../preload/contract';
import { askNow } from '../bridge';
import { bar } from '../state';

/** `isLasting` is for a box that has no other beside it for the normal figure. */
export function setKey(id: Id, key: string, value: string, isLasting = false): boolean {
  return bar.run({ line: askNow('lineOfEdit', { id, key, value, isLasting }) });
}
