import { impossible } from '../basics/stop';
import { capitalise } from '../basics/text';
import type { EngineCall } from '../rules/call';
import { command } from '../rules/command';
import { reference } from '../rules/fields';
import type { Command } from '../rules/ruleset';
import { latestEncounter, type Campaign } from '../state/campaign';
import type { Id } from '../state/character';
import type { Entry } from '../state/log';
import { field } from '../values/field';

// Stars, and the referee's word on what the players see. Both are kept beside the log, which never changes.

const ENTRY = field('entry', reference, { place: 'word' });

function openLogs({ encounters, interlude }: Campaign): Entry[] {
  return [...Object.values(encounters).flatMap(({ log }) => log), ...interlude];
}

/** The archive is out of reach here, so an old number counts as an entry unless it is known to be something else. */
function isClosedEntry(campaign: Campaign, id: Id): boolean {
  const { characters, away, departed, encounters, closed, sessions, reminders, owed } = campaign;
  const isOther = [characters, away, departed, encounters, closed, sessions, reminders, owed].some((all) => id in all);
  return !isOther && Object.values(closed).some(({ filed }) => Number(id) < filed);
}

/** The one that is named, or else the last of a kind. An entry that is in the archive comes as its number alone. */
function entryOf(call: EngineCall, isCandidate: (entry: Entry) => boolean): { id: Id; entry?: Entry } {
  const { base, encounter } = call.play;
  const id =
    call.given(ENTRY) ??
    (encounter?.log ?? base.interlude).findLast(isCandidate)?.id ??
    impossible('Journal', `There is nothing to ${call.line.verb.name} yet.`);
  call.answers.settled[ENTRY.name] = id;
  const entry = openLogs(base).find((each) => each.id === id);
  return entry || isClosedEntry(base, id) ? { id, entry } : impossible('Journal', `There is no entry ${id}.`);
}

function announce({ play }: EngineCall, what: string, text: string | undefined): void {
  play.log.notice = `${what}${text ? `: ${text.slice(0, 120)}` : '.'}`;
}

function toggle(
  call: EngineCall,
  marks: 'starred' | 'shared',
  { id, entry }: { id: Id; entry?: Entry },
  text = entry?.text,
): void {
  const isOn = call.play.base[marks][id] === true;
  if (isOn) Reflect.deleteProperty(call.play.draft[marks], id);
  else call.play.draft[marks][id] = true;
  announce(call, isOn ? `No longer ${marks}` : capitalise(marks), text);
}

const isTellable = ({ kind }: Entry): boolean => kind !== 'tick';
const isNote = ({ kind }: Entry): boolean => kind === 'note';

/** With no note to share, `share` means the summary that `summary` writes. */
function summaryToShare({ play }: EngineCall): Id | undefined {
  const { base, encounter } = play;
  const id = latestEncounter(base) ?? base.session;
  return id in base.summaries && !(encounter?.log ?? base.interlude).some(isNote) ? id : undefined;
}

const common = { group: 'Journal', fields: [ENTRY] };

function ruling(name: string, isShown: boolean, help: string): Command {
  return command({
    ...common,
    name,
    help,
    isLate: true,
    run(call) {
      const { id, entry } = entryOf(call, isTellable);
      call.play.draft.shared[id] = isShown;
      announce(call, isShown ? 'Shown to the players' : 'Hidden from the players', entry?.text);
    },
  });
}

export const MARKING_COMMANDS = [
  command({
    ...common,
    name: 'star',
    help: 'Stars the last log entry for the summary, or takes its star off.',
    run: (call) => toggle(call, 'starred', entryOf(call, isTellable)),
  }),
  command({
    ...common,
    name: 'share',
    help: "Puts the last note in the players' copy, or takes it out. With no note, the summary.",
    run(call) {
      const { closed, encounters, sessions } = call.play.base;
      const id = call.given(ENTRY) ?? summaryToShare(call) ?? '';
      if (id) call.answers.settled[ENTRY.name] = id;
      const isSummary = id in closed || id in encounters || id in sessions;
      toggle(call, 'shared', isSummary ? { id } : entryOf(call, isNote), call.play.base.summaries[id]);
    },
  }),
  ruling('hide', false, 'Keeps the last log entry from the players, with what it cost and what it began.'),
  ruling('show', true, 'Lets the players see the last log entry, even one that was secret.'),
];
