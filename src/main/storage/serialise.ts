import type { History } from '../engine/history';
import { remembered } from '../engine/remember';
import type { Campaign } from '../engine/state/campaign';
import type { Archive } from './archive';
import { FORMAT } from './format';

/** What a campaign file holds, as the app holds it. */
export interface Saved {
  campaign: Campaign;
  history: History;
  archive: Archive;
}

const text = (json: string): Buffer => Buffer.from(json);
const BETWEEN = text(',\n');

// State is never changed in place, so a part that is the same object has the same bytes.
const bytesOf = remembered((part: object) => text(JSON.stringify(part)));

function list(items: readonly Buffer[]): Buffer[] {
  return items.flatMap((item, index) => (index === 0 ? [item] : [BETWEEN, item]));
}

/** The file in pieces. Only the parts that have changed since the last save are serialised. */
export function serialise({ campaign, history, archive }: Saved): Buffer[] {
  const parts = Object.entries(campaign).flatMap(([key, part], index) => [
    text(`${index === 0 ? '' : ',\n'}"${key}":`),
    typeof part === 'object' && part !== null ? bytesOf(part) : text(JSON.stringify(part)),
  ]);
  return [
    text(`{"format":${FORMAT},\n"campaign":{\n`),
    ...parts,
    text('},\n"history":{"done":[\n'),
    ...list(history.done.map(bytesOf)),
    text('],\n"undone":[\n'),
    ...list(history.undone.map(bytesOf)),
    text(']},\n"archive":[\n'),
    ...list(archive.bytes()),
    text(']}\n'),
  ];
}
