import type { Id } from '../../preload/contract';
import { askNow } from '../bridge';
import { bar } from '../state';

/** With `isLasting`, a score's normal figure is set, and its current one moves with it. */
export function setKey(id: Id, key: string, value: string, isLasting = false): boolean {
  return bar.run({ line: askNow('lineOfEdit', { id, key, value, isLasting }) });
}
