import type { Row } from '../../preload/contract';
import { bar, view } from '../state';

/** Moves a row just past another: after it if coming from above, and otherwise before it. */
export function movePast(mover: Row, other: Row): void {
  const { order } = view.rows;
  const side = order.indexOf(mover.id) < order.indexOf(other.id) ? 'after' : 'before';
  bar.runForm('order', { who: mover.word, [side]: other.word });
}

/** The type under which a dragged row carries its id. */
export const DRAGGED_ROW = 'application/x-second-sight-row';
