import { impossible, mistake } from '../basics/stop';
import type { Order } from '../rules/call';
import { command, reference } from '../rules/command';
import { character, characters } from '../rules/names';
import type { Command, Ruleset } from '../rules/ruleset';
import { secondsIn } from '../rules/tracker';
import { formatDate, parseDate } from '../time/calendar';
import { advance, nextDue, nextUp, settle } from '../time/clock';
import { argument, field } from '../values/field';
import { formatDuration } from '../values/quantities';
import { choice, duration, label, text } from '../values/types';
import { ACTIVITY_LABELS, CHOSEN_ACTIVITIES } from './activities';

const UNIT = field('unit', choice(['second', 'phase', 'round', 'turn']), { label: 'To the next', place: 'word' });
const TIME = argument('time', duration, { label: 'How long' });
const OWER = argument('who', character);
const WHICH = field('owed', reference, { label: 'Which roll', rare: true });
const DATE = argument('date', label, { label: 'Date, as 112-1105 21:14', place: 'words' });
const AFTER = argument('after', duration, { label: 'In' });
const REMINDER_TEXT = argument('text', text(), { place: 'rest' });
const REMINDER = argument('reminder', reference);

/** Their steps join the wait that they take up, so that the whole jump undoes at once. */
export const CONTINUES_WAIT = new Set(['continue', 'owe', 'halt']);

function waitUntil(order: Order, until: number, asksFirst = true): void {
  const { play } = order;
  const from = play.now;
  const why = advance(order, until, { asksFirst });
  play.draft.waiting = why === undefined ? null : { until, why };
  if (play.now === from) return;
  play.log.open('clock');
  play.say(`Time passes: ${formatDuration(play.now - from)}, to ${formatDate(play.date)}.`);
}

function next(order: Order): void {
  const { play } = order;
  const { encounter } = play;
  const unit = order.given(UNIT);
  play.draft.waiting = null;
  if (unit === undefined && encounter) {
    nextUp(order);
  } else if (unit === undefined) {
    const due = nextDue(play);
    waitUntil(
      order,
      due === Infinity
        ? impossible('Clock', 'No encounter is running and nothing is due. Try `start` or `wait`.')
        : due,
    );
  } else {
    const length = secondsIn(play, unit);
    advance(order, play.now + length - ((encounter?.elapsed ?? 0) % length));
  }
}

function defer({ play }: Order, most: number): number {
  const pressing = Object.values(play.draft.owed)
    .filter((owed) => !owed.deferred)
    .slice(0, most);
  for (const owed of pressing) {
    owed.deferred = true;
    play.say(`Left owing: ${owed.text}.`);
  }
  return pressing.length;
}

const group = 'Time';

const FIXED = [
  command({
    name: 'owe',
    label: 'Leave owing',
    group,
    kind: 'clock',
    help: 'Leaves the roll that is due for later, and goes on with the wait.',
    run(order) {
      if (defer(order, 1) === 0) impossible('Clock', 'No roll is due.');
      waitUntil(order, order.play.state.waiting?.until ?? order.play.now, false);
    },
  }),
  command({
    name: 'halt',
    label: 'Stop waiting',
    group,
    kind: 'clock',
    help: 'Gives up the rest of a wait that has stopped.',
    run(order) {
      if (defer(order, Infinity) === 0 && !order.play.state.waiting) impossible('Clock', 'No wait has stopped.');
      order.play.draft.waiting = null;
    },
  }),
  command({
    name: 'date',
    label: 'Set the date',
    group,
    kind: 'override',
    help: 'Relabels the present moment. No time passes, and every clock keeps what it has left.',
    fields: [DATE],
    run(order) {
      const { play } = order;
      const date =
        parseDate(order.need(DATE), play.date) ??
        mistake('That is not a date: give a day of 001 to 365, a year and a time.', [
          '112-1105',
          '112-1105 21:14',
          '06:30',
        ]);
      play.draft.epoch = date - play.now;
      const session = play.draft.sessions[play.state.session];
      // Until time has passed in a session, this is the referee saying when it began.
      if (session?.date === play.base.epoch + play.now) session.date = date;
      play.say(`The date is set to ${formatDate(date)}.`);
    },
  }),
  command({
    name: 'remind',
    label: 'Add a reminder',
    group,
    help: 'Puts a line in "Coming up", and in the log when its time comes.',
    fields: [AFTER, REMINDER_TEXT],
    run(order) {
      const { play } = order;
      const reminder = { id: play.newId(), due: play.now + order.need(AFTER), text: order.need(REMINDER_TEXT) };
      play.draft.reminders[reminder.id] = reminder;
      play.say(`Reminder for ${formatDate(play.state.epoch + reminder.due)}: ${reminder.text}`);
    },
  }),
  command({
    name: 'unremind',
    label: 'Drop reminder',
    group,
    help: 'Drops a reminder. The × beside it does this.',
    fields: [REMINDER],
    run(order) {
      const { id } =
        order.play.base.reminders[order.need(REMINDER)] ?? impossible('Reminders', 'There is no such reminder.');
      Reflect.deleteProperty(order.play.draft.reminders, id);
    },
  }),
];

export function timeCommands(ruleset: Ruleset): Command[] {
  const decisions = ruleset.debts.flatMap(({ decision }) => (decision ? [{ ...decision, rare: true }] : []));
  const activities = CHOSEN_ACTIVITIES.filter((activity) => ruleset.activities.includes(activity)).map(
    (activity) => [activity, field(activity, characters, { label: ACTIVITY_LABELS[activity], rare: true })] as const,
  );
  return [
    command({
      name: 'next',
      group,
      kind: 'clock',
      help: 'To whoever is up next, or the next thing due; or to the start of the next second, phase or round.',
      fields: [
        { ...UNIT, type: { ...UNIT.type, options: () => ruleset.tracker.units.map(([name]) => name) } },
        ...decisions,
      ],
      run: next,
    }),
    command({
      name: 'wait',
      group,
      kind: 'clock',
      help: 'Runs the clock. It stops for a roll, a decision or a death.',
      fields: [TIME, ...activities.map(([, who]) => who), ...decisions],
      run(order) {
        for (const [activity, who] of activities) {
          for (const id of order.given(who) ?? []) order.play.character(id).activity = activity;
        }
        order.play.log.facts.kind = 'tick';
        waitUntil(order, order.play.now + order.need(TIME));
      },
    }),
    command({
      name: 'continue',
      group,
      kind: 'clock',
      help: 'Answers what a wait stopped for, and goes on with it.',
      fields: decisions,
      run(order) {
        const { waiting, owed } = order.play.base;
        if (!waiting && Object.values(owed).every(({ deferred }) => deferred))
          impossible('Clock', 'No wait has stopped.');
        waitUntil(order, waiting?.until ?? order.play.now);
      },
    }),
    command({
      name: 'settle',
      group,
      kind: 'clock',
      help: "Makes someone's oldest roll that was left owing.",
      fields: [OWER, WHICH, ...decisions],
      run(order) {
        const who = order.need(OWER);
        const owed = Object.values(order.play.base.owed).find(
          (each) => each.who === who && (order.given(WHICH) ?? each.id) === each.id,
        );
        settle(order, owed ?? impossible('Clock', `${order.play.nameOf(who)} owes no roll.`));
      },
    }),
    ...FIXED,
  ];
}
