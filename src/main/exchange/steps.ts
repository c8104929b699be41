// Long work that can be done at once, or with pauses that let the window through.

/** It yields wherever it may be paused. */
export type Steps<T> = Generator<void, T>;

/** It may wait, or end the work by throwing. */
export type Pause = () => Promise<void> | undefined;

export function* mapInSteps<T, U>(items: readonly T[], work: (item: T, at: number) => U): Steps<U[]> {
  const results: U[] = [];
  for (const [at, item] of items.entries()) {
    results.push(work(item, at));
    yield;
  }
  return results;
}

export function atOnce<T>(steps: Steps<T>): T {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export async function withPauses<T>(steps: Steps<T>, pause: Pause): Promise<T> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pause();
  return step.value;
}
