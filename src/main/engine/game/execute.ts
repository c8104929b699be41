import { attempt, type Reason } from '../basics/stop';
import { fieldsOf, leadingName } from '../language/vocabulary';
import type { Facts } from '../log/recorder';
import { Act, SECRET } from '../rules/act';
import { Answers, Order, type Manner } from '../rules/call';
import { formatWords, type Line } from '../rules/line';
import { Play } from '../rules/play';
import type { Action } from '../rules/ruleset';
import { rulesetOf } from '../rulesets';
import type { Campaign } from '../state/campaign';
import { canAct, type Character, type Id } from '../state/character';
import { isDeed } from '../state/log';
import { catchUp } from '../time/clock';
import type { Roller } from '../values/dice';
import { saveImprovised } from '../verbs/custom-powers';
import { tidyJournal } from '../verbs/journal';

export interface Circumstances {
  manner: Manner;
  /** Rolls whatever the line does not give. */
  roller?: Roller;
  /** Real local time, as YYYY-MM-DDTHH:MM, for dating sessions. */
  realTime: string;
}

/** A line run as far as it goes. Only without a `reason` may its play be finished. */
export interface Run {
  play: Play;
  answers: Answers;
  reason?: Reason;
}

export function playOf(campaign: Campaign): Play {
  return new Play(campaign, rulesetOf(campaign));
}

function checkAble(act: Act): void {
  const { actor, action, play } = act;
  if (action.knownBy?.(actor) === false)
    act.refuse('Not known', `${actor.name} cannot use ${action.label} (${action.group}).`);
  if (!isDeed(action)) return;
  if (action.passive ? actor.status === 'dead' : !canAct(actor)) {
    act.refuse('Cannot act', `${actor.name} is ${actor.status === 'ok' ? 'in a trance' : actor.status}.`);
  }
  if (!action.passive) actor.effects = actor.effects.filter((effect) => !play.processOf(effect).needsRest);
}

/** A planned action that is due is done once its owner does it. */
function clearPlan(play: Play, actor: Character, action: Action): void {
  const { encounter } = play;
  const plan = Object.values(encounter?.plans ?? {}).find(
    ({ who, elapsed, action: planned }) =>
      who === actor.id && planned === action.name && elapsed <= (encounter?.elapsed ?? 0),
  );
  if (plan && play.draftEncounter) Reflect.deleteProperty(play.draftEncounter.plans, plan.id);
}

function perform({ play, line, answers }: Order, action: Action, id: Id): Facts {
  const present = play.now;
  play.log.open(action.kind);
  play.log.outlook = {};
  const act = new Act(play, line, answers, play.character(id), action);
  Object.assign(play.log.facts, { actor: id, action: action.label }, act.target && { target: act.target.id });
  play.log.isSecret = act.flag(SECRET);

  checkAble(act);
  for (const field of action.fields) if (field.required) act.need(field);
  action.run(act);
  act.rememberRange();
  clearPlan(play, act.actor, action);

  const { facts } = play.log;
  if (facts.overrides) play.say(`[${facts.overrides.join('; ')}.]`);
  play.log.close();
  if (play.now < present) catchUp(play, present);
  return facts;
}

function rememberAsLast({ play, line }: Order, action: Action, { cost, needs, result }: Facts): void {
  if (!isDeed(action) && !result) return;
  const actors = line.actors.map((each) => leadingName(play.base, play.nameOf(each))).join(',');
  const last = { line: `${actors} ${formatWords(line, fieldsOf(action, play.base), play.base)}`, cost, needs, result };
  // JSON has no undefined, and a reopened campaign must equal the one that was saved.
  play.draft.last = JSON.parse(JSON.stringify(last)) as Campaign['last'];
}

function carryOut(order: Order): void {
  const { play, line } = order;
  const { verb } = line;
  if (verb.acted) {
    const last = line.actors.map((id) => perform(order, verb, id)).at(-1);
    if (last) rememberAsLast(order, verb, last);
    saveImprovised(order);
  } else {
    play.log.open(verb.kind);
    for (const field of verb.fields) if (field.required) order.need(field);
    verb.run(order);
    play.log.close();
  }
  order.expectNoRollsLeft();
}

/** The one path into the rules. Previews, prompts and results all come through it. */
export function run(
  campaign: Campaign,
  line: Line,
  { manner, roller, realTime }: Circumstances,
  play = playOf(campaign),
): Run {
  const answers = new Answers(line.rolls, manner, roller, realTime);
  const reason = attempt(() => {
    if (manner === 'table') tidyJournal(play, realTime);
    carryOut(new Order(play, line, answers));
    return undefined;
  });
  return { play, answers, reason };
}
