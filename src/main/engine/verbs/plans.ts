import { impossible, mistake } from '../basics/stop';
import { parseLine } from '../language/parse';
import { fieldsOf } from '../language/vocabulary';
import type { Order } from '../rules/call';
import { command, reference, WHO } from '../rules/command';
import { formatWords } from '../rules/line';
import type { Command, Ruleset } from '../rules/ruleset';
import { formatMoment, momentOf } from '../rules/tracker';
import type { Encounter, Plan } from '../state/campaign';
import { argument, field } from '../values/field';
import { text, type ValueType } from '../values/types';

const when: ValueType<string> = {
  kind: 'text',
  expects: 'a second of the phase, or +N for N seconds on',
  options: () => ['1', '2', '3', '4', '5', '+5'],
  parse: (typed) => (/^([1-5]|\+[1-9]\d{0,2})$/.test(typed) ? typed : undefined),
  format: (value) => value,
};

const SECOND = argument('second', when);
const LINE = argument('line', text(), { label: 'Who does what', place: 'rest' });
const WHICH = field('plan', reference, { label: 'Which plan', rare: true });

const PHASE = 5;

function encounterOf({ play }: Order): Encounter {
  return play.draftEncounter ?? impossible('Encounter', 'Plans belong to a running encounter.');
}

/** The next time that second comes round. */
function elapsedAt(order: Order, { elapsed }: Encounter): number {
  const second = order.need(SECOND);
  if (second.startsWith('+')) return elapsed + Number(second);
  return elapsed + ((Number(second) - 1 - (elapsed % PHASE) + PHASE) % PHASE || PHASE);
}

function announce({ play }: Order, plan: Plan): void {
  play.say(
    `${play.nameOf(plan.who)} plans ${plan.words.replaceAll('=', ' ')} for ${formatMoment(momentOf(play.ruleset.tracker, plan.elapsed))}.`,
  );
}

/** The one picked, or else each one's soonest. */
function plansOf(order: Order, encounter: Encounter): Plan[] {
  const picked = order.given(WHICH);
  const plans = Object.values(encounter.plans).sort((a, b) => a.elapsed - b.elapsed);
  const found = order
    .need(WHO)
    .flatMap((who) => plans.find((plan) => plan.who === who && (picked ?? plan.id) === plan.id) ?? []);
  return found.length > 0 ? found : impossible('Plans', 'They have nothing planned.');
}

const group = 'Encounters';

const COMMANDS = [
  command({
    name: 'plan',
    group,
    help: 'Puts an action in a later second. It costs nothing until then, when it is asked for.',
    fields: [SECOND, LINE],
    run(order) {
      const { play } = order;
      const encounter = encounterOf(order);
      const line = parseLine(play.base, order.need(LINE), order.line.selected);
      if (!line.verb.acted) mistake('Only an action can be planned.');
      if (line.rolls.length > 0) mistake('Leave the dice off a plan. They are asked for when its second comes.');
      const words = formatWords(line, fieldsOf(line.verb, play.base), play.base);
      for (const who of line.actors) {
        if (!encounter.order.includes(who)) impossible('Encounter', `${play.nameOf(who)} is not in this encounter.`);
        const plan = { id: play.newId(), who, elapsed: elapsedAt(order, encounter), action: line.verb.name, words };
        announce(order, (encounter.plans[plan.id] = plan));
      }
    },
  }),
  command({
    name: 'replan',
    label: 'Move plan',
    group,
    help: "Moves someone's next planned action to another second.",
    fields: [WHO, SECOND, WHICH],
    run(order) {
      const encounter = encounterOf(order);
      for (const plan of plansOf(order, encounter))
        announce(order, Object.assign(plan, { elapsed: elapsedAt(order, encounter) }));
    },
  }),
  command({
    name: 'unplan',
    label: 'Cancel plan',
    group,
    help: "Cancels someone's next planned action. Nothing is paid.",
    fields: [WHO, WHICH],
    run(order) {
      const encounter = encounterOf(order);
      for (const { id } of plansOf(order, encounter)) Reflect.deleteProperty(encounter.plans, id);
    },
  }),
];

export function planCommands(ruleset: Ruleset): Command[] {
  return ruleset.tracker.grid === 'seconds' ? COMMANDS : [];
}
