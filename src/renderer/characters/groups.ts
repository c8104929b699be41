/** In the order that each group first appears. */
export function byGroup<T extends { group: string }>(items: readonly T[]): [string, T[]][] {
  return [...new Set(items.map(({ group }) => group))].map((name) => [
    name,
    items.filter(({ group }) => group === name),
  ]);
}

/** Something that could be added to a sheet. */
export interface Addition {
  group: string;
  label: string;
  add: () => void;
}
