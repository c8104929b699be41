import { action } from '../../rules/act';
import { INT } from '../../rules/common-keys';
import { running } from '../../rules/effects';
import { DM, NEEDS } from '../../rules/fields';
import { figure } from '../../rules/figures';
import { field, required } from '../../values/field';
import { choice } from '../../values/types';
import { characteristicDm } from '../../values/upp';
import { throwFor } from '../shared/two-dice';
import { conditionDms } from './activate';
import { SCANNING } from './effects';
import { USUAL_TARGET } from './house';
import { RECON, SENSORS } from './keys';

const SCAN_DM = 2;
const SKILL = required(field('skill', choice(['recon', 'sensors'])));

export const CHECK = action({
  name: 'check',
  isLate: true,
  help: 'A Recon or Sensors check on INT. An Awareness scan adds its DM.',
  group: 'Actions',
  kind: 'action',
  fields: [SKILL, DM],
  run(act) {
    const { play, actor } = act;
    const skill = { recon: RECON, sensors: SENSORS }[act.need(SKILL)];
    const { passed, account } = throwFor(act, skill.label, act.overridden(NEEDS, play.rule(USUAL_TARGET)), [
      { amount: characteristicDm(figure(actor, INT)), why: 'INT' },
      { amount: figure(actor, skill), why: 'level' },
      { amount: running(actor, SCANNING) ? SCAN_DM : 0, why: 'scan' },
      ...conditionDms(play, actor),
      { amount: act.given(DM) ?? 0, why: 'yours' },
    ]);
    act.conclude(passed, `${skill.label}, ${account}`);
  },
});
