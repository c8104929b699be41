import { byName, CONDITION, LASTING } from '../../rules/effects';
import { occurrence } from '../../rules/memos';

// The effects that one part of these rules begins and another looks for.
export const EXHAUSTED = byName(CONDITION, 'exhausted');
export const SCANNING = byName(LASTING, 'scan');
export const VIEWING = byName(LASTING, 'view');
/** A name and not a handle, since its process pays Strain, and paying Strain warns of watchers. */
export const WATCH = 'watch';
export const HAD_HEALING = occurrence('healed');
