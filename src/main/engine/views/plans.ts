import { attempt } from '../basics/stop';
import type { WorkingCopy } from '../game/working-copy';
import { formatStored, lineFrom, lineThatDoes } from '../language/stored';
import { leadingName } from '../language/vocabulary';
import { beatOf, formatMoment, momentOf } from '../rules/tracker';
import { plannerOf, type Encounter, type Plan } from '../state/campaign';
import { canAct } from '../state/character';
import type { Prompt } from './table';

/** Why a plan cannot be carried out as it stands. */
function obstacleTo(play: WorkingCopy, plan: Plan): string | undefined {
  const planner = play.peek(plannerOf(plan));
  if (planner && !canAct(planner)) return `${planner.name} cannot act.`;
  const line = attempt(() => lineFrom(play.base, plan.line));
  return 'message' in line ? line.message : undefined;
}

function promptFor(play: WorkingCopy, { elapsed, beat }: Encounter, plan: Plan, obstacle?: string): Prompt {
  const name = play.nameOf(plannerOf(plan));
  const who = leadingName(play.base, name);
  const moment = formatMoment(momentOf(play.ruleset.tracker, beatOf({ elapsed: plan.elapsed, beat })));
  const when = plan.elapsed === elapsed ? 'Planned for now' : `Overdue from ${moment}`;
  const text = `${when}: ${name}, ${formatStored(play.base, plan.line, { hasActors: false })}.`;
  const later = { label: 'A second later', line: `replan ${who} +1 plan=${plan.id}` };
  const cancel = { label: 'Cancel it', line: `unplan ${who} plan=${plan.id}` };
  return obstacle
    ? { text: `${text} ${obstacle}`, offers: [cancel, later] }
    : { text, offers: [{ label: 'Do it', line: lineThatDoes(play.base, plan) }, later, cancel] };
}

/** The first due plan that can be done, or else the first that cannot. This second's come first, in the order of play. */
export function duePlans(play: WorkingCopy): { ready?: Prompt; stuck?: Prompt } {
  const { encounter } = play;
  if (!encounter) return {};
  const place = (plan: Plan): number => encounter.order.indexOf(plannerOf(plan));
  const due = Object.values(encounter.plans)
    .filter(({ elapsed }) => elapsed <= encounter.elapsed)
    .sort((a, b) => b.elapsed - a.elapsed || place(a) - place(b));
  const ready = due.find((plan) => !obstacleTo(play, plan));
  if (ready) return { ready: promptFor(play, encounter, ready) };
  const [stuck] = due;
  return { stuck: stuck && promptFor(play, encounter, stuck, obstacleTo(play, stuck)) };
}
