import { overLimit } from '../../basics/stop';
import { titleOf } from '../../basics/text';
import { action, type Act } from '../../rules/act';
import { begin, drop, running } from '../../rules/effects';
import { figure, normal, setValue } from '../../rules/figures';
import { field, required } from '../../values/field';
import { DAY, formatDuration, HOUR } from '../../values/quantities';
import { choice, duration, flag } from '../../values/types';
import { addictionOf, becomeAddicted, LAST_DAILY, satisfy, takeFromStock } from './addiction';
import { DOSE_TAKEN, DRUG_NAMES, DRUGS, isAsStrong, riskOf, type Drug } from './drug-table';
import { DAILY_DOSE_GAP } from './house';
import { PSI, RACIAL_PSI } from './keys';
import { DRAIN } from './recovery';
import { befalls, EFFECTS, pickSideEffects, rollSideEffect } from './side-effects';

const DRUG = field('drug', choice(DRUG_NAMES));
const AGO = field('ago', duration, { label: 'Taken this long ago', once: true });
const DAILY = field('daily', flag, { label: "It is an addict's daily dose", rare: true, once: true });

const LONGEST_AGO = 2 * DAY;

/** Another dose adds to the pool, starts the hour again, and keeps a single drain. */
function boost({ play, actor }: Act, drug: Drug): void {
  const before = figure(actor, PSI);
  const { gain, lesserGain } = DRUGS[drug];
  const after = Math.max(
    before,
    Math.min(figure(actor, RACIAL_PSI), before + (before >= normal(actor, PSI) ? gain : lesserGain)),
  );
  const earlier = running(actor, DRAIN);
  drop(actor, earlier);
  setValue(actor, PSI, after);
  const left = after - before + (earlier?.data.left ?? 0);
  begin(play, actor, DRAIN, {
    name: 'dose',
    label: titleOf(drug),
    lasts: Math.max(2 * HOUR, earlier?.due && !earlier.data.isDraining ? earlier.due - play.now : 0),
    data: { left },
  });
}

function dose(act: Act): void {
  const { play, actor } = act;
  const drug = act.need(DRUG);
  const ago = act.given(AGO) ?? 0;
  if (ago > LONGEST_AGO) overLimit(`A dose can be entered up to ${formatDuration(LONGEST_AGO)} late.`);
  act.backdate(ago);

  const addiction = addictionOf(actor);
  const serves = addiction !== undefined && isAsStrong(drug, addiction);
  const lastDaily = LAST_DAILY.of(actor);
  const isDaily =
    serves && (act.given(DAILY) ?? (lastDaily === undefined || play.now - lastDaily >= play.rule(DAILY_DOSE_GAP)));
  act.describeAs(titleOf(drug));
  play.say(
    `${actor.name} ${ago ? `took ${titleOf(drug)} ${formatDuration(ago)} ago` : `takes ${titleOf(drug)}`}${isDaily ? ', as the daily dose' : ''}.`,
  );
  takeFromStock(actor, drug);
  DOSE_TAKEN[drug].note(play, actor);
  if (serves) satisfy(play, actor);
  if (isDaily) LAST_DAILY.set(actor, Math.max(play.now, lastDaily ?? play.now));
  else boost(act, drug);

  const risk = riskOf(play, actor);
  play.warn(
    `Risk with this dose: ${risk.sideEffect}% side effect, ${risk.addiction}% addiction.${isDaily ? ' A daily dose gives no boost.' : ''}`,
  );
  play.say(`Risk: ${risk.sideEffect}% side effect, ${risk.addiction}% addiction.`);
  const hasSideEffect = befalls(act, 'Side effect', risk.sideEffect);
  if (befalls(act, 'Addiction', risk.addiction)) becomeAddicted(play, actor, drug);
  if (hasSideEffect) rollSideEffect(act, actor, drug, pickSideEffects);
}

export const DOSE = action({
  name: 'dose',
  help: 'Takes a psi drug, from stock if there is any.',
  group: 'Drugs',
  kind: 'dose',
  passive: true,
  fields: [required(DRUG), AGO, DAILY, EFFECTS],
  run: dose,
});
