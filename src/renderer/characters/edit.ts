import type { Control } from '../../preload/contract';
import { bar } from '../state';

/** Every edit on a sheet or in the roster is a `set`. Emptying a number takes the figure away. */
export function setKey(who: string, { kind }: Control, name: string, value: string): boolean {
  return bar.runForm('set', { who, [name]: value.trim() === '' && kind !== 'text' ? 'none' : value });
}
