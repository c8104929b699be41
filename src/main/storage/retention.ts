const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const ALWAYS_KEPT = 8;

/** Up to each age, one backup is kept from every stretch of this length. */
const TIERS = [
  { age: DAY, stretch: HOUR },
  { age: 14 * DAY, stretch: DAY },
  { age: 90 * DAY, stretch: 7 * DAY },
  { age: Infinity, stretch: 28 * DAY },
];

export type Occasion = 'opened' | 'closed' | 'encounter' | 'periodic' | 'migration' | 'restore';

/** The backups to delete. They thin by age and not by count, so a long evening cannot push out last month. */
export function surplus<T extends { time: number; occasion: Occasion }>(backups: readonly T[], now: number): T[] {
  const filled = new Set<string>();
  const newest = new Set(backups.toSorted((a, b) => b.time - a.time).slice(0, ALWAYS_KEPT));
  // The oldest of a stretch is the one kept: it is the furthest from whatever went wrong since.
  return backups
    .toSorted((a, b) => a.time - b.time)
    .filter((backup) => {
      const { time, occasion } = backup;
      const { stretch = DAY } = TIERS.find(({ age }) => now - time < age) ?? {};
      const slot = `${stretch} ${Math.floor(time / stretch)}`;
      const isFirst = !filled.has(slot);
      filled.add(slot);
      return !(
        isFirst ||
        newest.has(backup) ||
        occasion === 'migration' ||
        (occasion === 'restore' && now - time < 14 * DAY)
      );
    });
}
