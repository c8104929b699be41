import { refusal, type Option, type Reason, type Refusal } from '../../basics/stop';
import { CLAUSE } from '../../language/parse';
import { verbNamed } from '../../language/vocabulary';
import { beatOf, formatMoment, momentOf } from '../../rules/tracker';
import { rulesetOf } from '../../rulesets';
import { runningEncounter, type Campaign } from '../../state/campaign';
import type { PlayedLine } from '../../state/line';
import { formatToMinute } from '../../time/calendar';
import type { ScriptLine } from './script';

// A conflict, and the referee's ways out of it. Each is a clause on the correction's own line, so nothing is held between tries.

/** The clause for the rolls that a clock now calls for. */
export const CLOCK = 'wait';

export interface Clauses {
  /** What stands before the first clause. */
  line: string;
  /** By how many lines back: `drop`, `force`, dice, or another line. */
  ways: Map<string, string>;
  /** The clause at the end, which takes any dice that the console rolls. */
  last?: string;
  isForced: boolean;
}

const CLOSING_MARK = /(?:^|\s)!\s*$/;

/** `Guard1 hurt 20 ; 2 drop ; 1 =12,6` */
export function clausesOf(text: string): Clauses {
  const parts = text.split(CLAUSE);
  const [line = '', ...rest] = parts.map((part) => part.replace(CLOSING_MARK, '').trim());
  const ways = new Map(rest.flatMap((key, index) => (index % 2 === 0 ? [[key, rest[index + 1] ?? ''] as const] : [])));
  return { line, ways, last: rest.at(-2), isForced: parts.some((part) => CLOSING_MARK.test(part)) };
}

export function whenIn(campaign: Campaign): string {
  const encounter = runningEncounter(campaign);
  return encounter
    ? formatMoment(momentOf(rulesetOf(campaign).tracker, beatOf(encounter)))
    : formatToMinute(campaign.epoch + campaign.now);
}

export const withDice = (text: string, { rolls, forced }: Pick<PlayedLine, 'rolls' | 'forced'>): string =>
  [text, rolls && `=${rolls.map(({ roll }) => roll).join()}`, forced && '!'].filter(Boolean).join(' ');

function inWords(campaign: Campaign, line: ScriptLine, text: string, reason: Reason): string {
  const when = whenIn(campaign);
  const verb = verbNamed(campaign, line.verb);
  if (reason.kind === 'question')
    return `At ${when}, "${text}" would need ${reason.dice ? `a roll: ${reason.dice} for` : 'an answer:'} ${reason.prompt.replace(/\.$/, '')}.`;
  if (reason.kind !== 'refusal' || reason.cause !== 'unable')
    return `At ${when}, "${text}" could not be done. ${reason.message}`;
  const deed = verb?.kind === 'action' ? line.verb : `use ${verb?.label}`;
  return `${reason.message.replace(/^(.*) is (.*)\.$/, '$1 would be $2')} when they ${deed} at ${when}.`;
}

/** `text` is the line as it would be typed. */
export function conflictAt(campaign: Campaign, line: ScriptLine, text: string, reason: Reason): Refusal {
  const clause = `; ${line.back ?? CLOCK}`;
  const needsDice = reason.kind === 'question' && reason.dice !== undefined;
  const ways: (Option | false)[] = [
    needsDice && { label: 'Give its dice', words: `${clause} =` },
    needsDice && { label: 'Roll it', words: `${clause} =`, rolls: true },
    line.back !== undefined && { label: 'Drop it', words: `${clause} drop` },
    reason.kind === 'refusal' && reason.forceable && { label: 'Force it', words: `${clause} force` },
    line.back !== undefined && { label: 'Edit it', words: `${clause} ${withDice(text, line)}`, isDraft: true },
  ];
  return { ...refusal('Conflict', inWords(campaign, line, text, reason)), ways: ways.filter((way) => way !== false) };
}
