import { impossible, mistake } from '../basics/stop';
import { listOf } from '../basics/text';
import { refill, reseat, seat, unseat } from '../encounter/seating';
import type { Order } from '../rules/call';
import { catalogueOf } from '../rules/catalogue';
import { command, WHO } from '../rules/command';
import { fieldsOfKeys, setKeys } from '../rules/keys';
import { character, named } from '../rules/names';
import { cancelOwed } from '../rules/refresh';
import type { Command, Ruleset } from '../rules/ruleset';
import { isSeated } from '../rules/slots';
import type { Character } from '../state/character';
import { nextUp } from '../time/clock';
import { argument, field } from '../values/field';
import { flag } from '../values/types';
import { keyValuesOf, nameType } from './newcomers';

const ONE = argument('who', character);
const NEW_NAME = argument('name', nameType, { label: 'New name' });
const NPCS = field('npcs', flag, { label: 'Everyone who is not a player character' });

function chosen(order: Order): Character[] {
  return order.need(WHO).map((id) => order.play.character(id));
}

function namesOf(characters: readonly Character[]): string {
  return listOf(characters.map(({ name }) => name));
}

/** If whoever is up leaves, play moves forward. */
function leave(order: Order, leavers: readonly Character[], sentence: string, then?: () => void): void {
  const { play } = order;
  const encounter = play.draftEncounter;
  const seated = leavers.filter((leaver) => isSeated(play, leaver)).map(({ id }) => id);
  if (encounter) for (const id of seated) unseat(encounter, id);
  if (seated.length > 0) play.log.facts.left = seated;
  then?.();
  play.say(sentence);
  play.log.close();
  if (!encounter?.up || !seated.includes(encounter.up)) return;
  if (encounter.order.length > 0) nextUp(order);
  else encounter.up = null;
}

const REMOVE = command({
  name: 'remove',
  help: 'Out of the encounter, still in the campaign.',
  group: 'People',
  fields: [WHO],
  run(order) {
    const leavers = chosen(order).filter((each) => isSeated(order.play, each));
    if (leavers.length === 0)
      impossible('Encounter', 'They are not in an encounter. `away` takes someone off the Table.');
    leave(order, leavers, `${namesOf(leavers)} out of the encounter.`);
  },
});

const JOIN = command({
  name: 'join',
  help: 'Makes people, a party or a side present, and adds them to a running encounter.',
  group: 'People',
  fields: [WHO],
  run(order) {
    const { play } = order;
    const encounter = play.draftEncounter;
    const joiners = chosen(order).filter((each) => (encounter ? !isSeated(play, each) : !play.isPresent(each.id)));
    if (joiners.length === 0) impossible('Encounter', 'They are here already.');
    const returning = joiners.filter(({ id }) => !play.isPresent(id));
    play.place(returning, 'characters');
    if (encounter)
      refill(
        play,
        joiners.flatMap(({ id }) => (id in encounter.cast ? [] : [id])),
      );
    if (encounter) seat(order, encounter, joiners);
    play.say(`${namesOf(joiners)} ${joiners.length > 1 ? 'join' : 'joins'}.`);
  },
});

const AWAY = command({
  name: 'away',
  label: 'Put away',
  help: 'Takes people off the Table. They stay in the campaign, and their clocks run on.',
  group: 'People',
  fields: [{ ...WHO, required: false }, NPCS],
  run(order) {
    const { play } = order;
    const ids = order.flag(NPCS) ? play.present().flatMap(({ id, pc }) => (pc ? [] : [id])) : order.need(WHO);
    const leavers = ids.filter((id) => play.isPresent(id)).map((id) => play.character(id));
    if (leavers.length === 0) impossible('Present', 'There is nobody to put away.');
    leave(order, leavers, `${namesOf(leavers)} put away.`, () => play.place(leavers, 'away'));
  },
});

const DELETE = command({
  name: 'delete',
  help: 'Takes people out of the campaign. Closed encounters keep them.',
  group: 'People',
  fields: [WHO],
  run(order) {
    const { play } = order;
    const leavers = chosen(order);
    leave(order, leavers, `${namesOf(leavers)} deleted.`, () => {
      for (const leaver of leavers) {
        leaver.effects = [];
        cancelOwed(play, leaver);
        for (const encounter of Object.values(play.draft.encounters)) unseat(encounter, leaver.id);
      }
      play.place(leavers, 'nowhere');
    });
  },
});

const RENAME = command({
  name: 'rename',
  help: 'Gives someone a new name.',
  group: 'People',
  fields: [ONE, NEW_NAME],
  run(order) {
    const { play } = order;
    const renamed = play.character(order.need(ONE));
    const name = order.need(NEW_NAME);
    const holder = named(play.base, name);
    if (holder && holder.id !== renamed.id) impossible('Names', `There is already someone called ${holder.name}.`);
    play.say(`${renamed.name} is now called ${name}.`);
    renamed.name = name;
  },
});

export function rosterCommands(ruleset: Ruleset): Command[] {
  const keyFields = fieldsOfKeys(catalogueOf(ruleset).keys);
  const set = command({
    name: 'set',
    help: "The referee's override. `psi` is the current figure and `psi.normal` the lasting one.",
    group: 'People',
    kind: 'override',
    fields: [WHO, ...keyFields],
    run(order) {
      if (order.line.values.size < 2)
        mistake(
          'Say what to set.',
          keyFields.map(({ name }) => `${name}=`),
        );
      for (const each of chosen(order)) {
        const { side } = each;
        setKeys(order.play, each, keyValuesOf(order), false);
        reseat(order, each, each.side !== side);
      }
    },
  });
  return [set, REMOVE, JOIN, AWAY, DELETE, RENAME];
}
