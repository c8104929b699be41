import type { Events } from '../../preload/contract';

/** How far main has got with the import that it is reading. */
export const reading: { progress?: Events['importProgress'] } = $state({});
