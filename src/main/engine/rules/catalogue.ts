import { remembered } from '../basics/remember';
import { COMMON_PROCESSES, type Process } from './effects';
import { COMMON_KEYS, type Key } from './keys';
import type { Ruleset } from './ruleset';
import type { Setting } from './settings';

/** A ruleset's parts together with those that every ruleset has, ready to look up. */
interface Catalogue {
  keys: readonly Key[];
  keyNamed: ReadonlyMap<string, Key>;
  processNamed: ReadonlyMap<string, Process>;
  /** Every setting that its tables and rulings show, so that none can be left off the Rules screen. */
  settings: readonly Setting[];
}

export const catalogueOf = remembered((ruleset: Ruleset): Catalogue => {
  const keys = [...COMMON_KEYS, ...ruleset.keys];
  const cells = [
    ...ruleset.tables.flatMap((table) => table.rows.flat()),
    ...ruleset.rulings.map((ruling) => ruling[2]),
  ];
  return {
    keys,
    keyNamed: new Map(keys.map((key) => [key.name, key])),
    processNamed: new Map([...COMMON_PROCESSES, ...ruleset.processes].map((process) => [process.name, process])),
    settings: [...new Set(cells.filter((cell) => typeof cell === 'object'))],
  };
});
