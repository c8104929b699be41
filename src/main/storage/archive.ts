import { setImmediate as breathe } from 'node:timers/promises';
import type { Shelf } from '../engine/game';
import type { Id } from '../engine/state/character';
import { sceneSchema, type Scene } from '../engine/state/log';
import { describeIssue } from './format';

const SCENES_KEPT_OPEN = 8;
const MILLISECONDS_A_SLICE = 2;

/** Works through a list without holding up a key press. */
export async function inSlices<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  let sliceEnds = performance.now() + MILLISECONDS_A_SLICE;
  for (const item of items) {
    work(item);
    if (performance.now() < sliceEnds) continue;
    await breathe();
    sliceEnds = performance.now() + MILLISECONDS_A_SLICE;
  }
}

/**
 * Closed scenes, each serialised once and then held as bytes. That keeps them out of every save's
 * work and out of the garbage collector's way. A damaged one is saved again just as it was read.
 */
export class Archive implements Shelf {
  readonly damaged = new Map<Id, string>();
  private readonly stored = new Map<Id, Buffer | object>();
  private readonly open = new Map<Id, Scene>();

  constructor(scenes: Iterable<{ id: Id }> = []) {
    for (const scene of scenes) this.stored.set(scene.id, scene);
  }

  get(id: Id): Scene | undefined {
    const stored = this.stored.get(id);
    if (!stored || this.open.has(id) || this.damaged.has(id)) return this.open.get(id);
    const parsed = sceneSchema.safeParse(Buffer.isBuffer(stored) ? JSON.parse(stored.toString()) : stored);
    if (parsed.success) this.keepOpen(parsed.data);
    else this.damaged.set(id, describeIssue(parsed.error));
    return parsed.data;
  }

  set(id: Id, scene: Scene): void {
    this.delete(id);
    this.stored.set(id, scene);
    this.keepOpen(scene);
  }

  delete(id: Id): void {
    for (const map of [this.stored, this.open, this.damaged]) map.delete(id);
  }

  /** Does the serialising ahead of `bytes`, a little at a time. */
  async prepare(): Promise<void> {
    await inSlices(
      [...this.stored].filter(([, stored]) => !Buffer.isBuffer(stored)),
      ([id]) => this.bytesOf(id),
    );
  }

  bytes(): Buffer[] {
    return [...this.stored.keys()].flatMap((id) => this.bytesOf(id) ?? []);
  }

  private bytesOf(id: Id): Buffer | undefined {
    const stored = this.stored.get(id);
    if (!stored || Buffer.isBuffer(stored)) return stored;
    const bytes = Buffer.from(JSON.stringify(stored));
    this.stored.set(id, bytes);
    return bytes;
  }

  private keepOpen(scene: Scene): void {
    this.open.set(scene.id, scene);
    const [oldest] = this.open.keys();
    if (this.open.size > SCENES_KEPT_OPEN && oldest !== undefined) this.open.delete(oldest);
  }
}
