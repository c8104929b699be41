import { COMMANDS, type CommandId } from '../shared/app-commands';
import { spellKeys } from '../shared/shortcuts';

export const isMac = navigator.platform.startsWith('Mac');

export const spell = (text: string): string => spellKeys(text, isMac);

export const keysOf = (id: CommandId): string => spell(COMMANDS[id].keys?.[0] ?? '');
