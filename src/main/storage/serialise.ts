import type { History } from '../engine/history';
import { remembered } from '../engine/remember';
import type { Campaign } from '../engine/state/campaign';
import { joined, type Archive } from './archive';
import { ARCHIVE_CLOSES, ARCHIVE_OPENS, FORMAT } from './format';

/** What a campaign file holds, as the app holds it. */
export interface Saved {
  campaign: Campaign;
  history: History;
  archive: Archive;
}

const text = (json: string): Buffer => Buffer.from(json);

// State is never changed in place, so a part that is the same object has the same bytes.
const bytesOf = remembered((part: object) => text(JSON.stringify(part)));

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
    ...joined(history.done.map(bytesOf)),
    text('],\n"undone":[\n'),
    ...joined(history.undone.map(bytesOf)),
    text(`]},\n"archiveChecksum":${archive.asWritten.checksum},${ARCHIVE_OPENS}`),
    ...archive.asWritten.pieces,
    text(ARCHIVE_CLOSES),
  ];
}
