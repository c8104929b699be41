import { reportFailure } from './failure';

/** The latest answer to a request, or why there is none. While the first is awaited it has neither. */
export class Watched<T> {
  value: T | undefined = $state.raw();
  failure: string | undefined = $state();
  private readonly load: () => Promise<T> | undefined;
  private asked = 0;

  constructor(load: () => Promise<T> | undefined) {
    this.load = load;
  }

  /** An answer is dropped if a newer request has been made meanwhile. */
  async refresh(): Promise<void> {
    const turn = ++this.asked;
    let value: T | undefined;
    let failure: string | undefined;
    try {
      value = await this.load();
    } catch (error) {
      failure = reportFailure(error);
    }
    if (turn !== this.asked) return;
    this.value = value;
    this.failure = failure;
  }
}
