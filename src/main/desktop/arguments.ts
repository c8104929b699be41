import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Launch {
  wants?: 'help' | 'version';
  open?: string;
  create?: { path: string; rules?: string };
}

/** Chromium's own switches are mixed in, so anything unknown is passed over. */
export function parseLaunch(args: readonly string[], folder: string, isFromCheckout: boolean): Launch {
  const options = {
    new: { type: 'string' },
    rules: { type: 'string' },
    'user-data-dir': { type: 'string' },
    require: { type: 'string', short: 'r' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' },
  } as const;
  const { values, positionals } = parseArgs({ args: [...args], options, strict: false, allowPositionals: true });
  // Run from a checkout, the first word is the app itself.
  const file = positionals[Number(isFromCheckout)];
  return {
    wants: values.help ? 'help' : values.version ? 'version' : undefined,
    open: file === undefined ? undefined : resolve(folder, file),
    create:
      typeof values.new === 'string'
        ? {
            path: resolve(folder, values.new),
            rules: typeof values.rules === 'string' ? values.rules.toLowerCase() : undefined,
          }
        : undefined,
  };
}
