/** Called again and again during long work, with the share of it that is done. It may `abandon` the work. */
export type Pace = (share: number) => void;

class Abandoned {}

export function abandon(): never {
  throw new Abandoned();
}

/** Undefined if the work was abandoned. Nothing reaches a campaign before its command ends, so that is always safe. */
export function unlessAbandoned<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}
