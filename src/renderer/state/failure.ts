/** What Electron and JavaScript put in front of an error's own words. */
const PREFIXES = /^(Error: |Error invoking remote method '[^']*': )+/;

export const causeOf = (error: unknown): string => String(error).replace(PREFIXES, '');

/** Logs the error whole, for whoever mends it, and gives its cause for the screen. */
export function reportFailure(error: unknown): string {
  console.error(error);
  return causeOf(error);
}
