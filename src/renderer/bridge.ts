import type { Bridge, KeyRequests } from '../preload/contract';

const bridge = (window as unknown as { secondSight: Bridge }).secondSight;

export const { ask, on } = bridge;

export function askNow<K extends keyof KeyRequests>(
  name: K,
  request: Parameters<KeyRequests[K]>[0],
): ReturnType<KeyRequests[K]> {
  const { answer, error } = JSON.parse(bridge.askNow(name, request));
  if (error !== undefined) throw new Error(error);
  return answer;
}

/** All that the window can say to main. */
export interface Main {
  ask: typeof ask;
  askNow: typeof askNow;
  on: typeof on;
}
