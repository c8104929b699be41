import { LIMITS } from '../basics/limits';
import { impossible, mistake } from '../basics/stop';
import { matching } from '../basics/text';
import type { Line } from '../rules/line';
import { characters, named, namedLike, presentNames } from '../rules/names';
import { Play } from '../rules/play';
import type { Action, Verb } from '../rules/ruleset';
import { secondsIn } from '../rules/tracker';
import { rulesetOf } from '../rulesets';
import { findCharacter, type Campaign } from '../state/campaign';
import type { Id } from '../state/character';
import type { Field } from '../values/field';
import { formatNumber, parseNumber } from '../values/quantities';
import { quote, unquote } from '../values/quoting';
import { duration } from '../values/types';
import { headWords, tokenise, type Token } from './tokens';
import { fieldsOf, vocabularyOf } from './vocabulary';

const nameOf = ({ name }: { name: string }): string => name;

export interface Head {
  /** Undefined when the line has got no further than its actors. */
  verb?: Verb;
  actors: readonly Id[];
  /** Where the rest of the line starts. */
  end: number;
}

function actionNamed(campaign: Campaign, word: string, actors: readonly Id[]): Action {
  const { actions } = vocabularyOf(campaign);
  const found = matching(word, actions, nameOf);
  const actor = findCharacter(campaign, actors[0] ?? '');
  const known = found.filter((each) => !actor || (each.knownBy?.(actor) ?? true));
  // A power that the actor lacks does not make a word ambiguous.
  const [action, ...others] = known.length === 1 ? known : found;
  if (!action) mistake(`"${word}" is not an action.`, nearest(word, actions.map(nameOf)));
  if (others.length > 0) mistake(`"${word}" could be several actions.`, [action, ...others].map(nameOf));
  return action;
}

/** The words that share most letters with a mistyped one. */
function nearest(word: string, words: readonly string[]): string[] {
  const typed = word.toLowerCase();
  const likeness = (other: string): number =>
    Array.from(typed.slice(0, 40), (_, at) => other.includes(typed.slice(at, at + 2)) && at < typed.length - 1).filter(
      Boolean,
    ).length +
    (other.startsWith(typed.charAt(0)) ? 1.5 : 0) -
    Math.abs(other.length - typed.length) / 10;
  return words.toSorted((a, b) => likeness(b.toLowerCase()) - likeness(a.toLowerCase())).slice(0, 5);
}

/** An exact command, an exact name, an exact action, then a prefix of any. */
function firstWord(campaign: Campaign, text: string, next: string | undefined): Verb | Id[] {
  const { commands, actions } = vocabularyOf(campaign);
  const word = text.toLowerCase();
  const exactName = named(campaign, unquote(text));
  const exact =
    commands.find(({ name }) => name === word) ??
    (exactName && [exactName.id]) ??
    actions.find(({ name }) => name === word);
  if (exact) return exact;

  const verbs = matching<Verb>(word, [...commands, ...actions], nameOf);
  const people = namedLike(campaign, text);
  // In `sh sense`, the action after it shows that `sh` is Shade and not `share`.
  const isActor =
    people.length === 1 &&
    next !== undefined &&
    matching(next, actions, nameOf).length > 0 &&
    namedLike(campaign, next).length === 0;
  if (isActor) return people.map(({ id }) => id);
  if (verbs.length + people.length > 1)
    mistake(`"${text}" could be several things.`, [...people.map(({ name }) => quote(name)), ...verbs.map(nameOf)]);
  return (
    verbs[0] ??
    characters.parse(text, campaign) ??
    mistake(
      `"${text}" is not a name, an action or a command.`,
      nearest(text, [...presentNames(campaign), ...[...commands, ...actions].map(nameOf)]),
    )
  );
}

export function parseHead(campaign: Campaign, text: string, selected: readonly Id[]): Head {
  const [first, second, third] = headWords(text.replace(/!\s*$/, ''));
  if (!first) return { actors: [], end: 0 };
  const found = firstWord(campaign, first.text, second?.text);
  // `hurt g1 3` can only mean `g1 hurt 3`, since hurting takes no target.
  const subject =
    !Array.isArray(found) && found.kind === 'wound' && second && third
      ? characters.parse(second.text, campaign)
      : undefined;
  if (subject && second && !Array.isArray(found)) return { verb: found, actors: subject, end: second.to };
  if (!Array.isArray(found)) return { verb: found, actors: found.acted ? selected : [], end: first.to };
  if (!second) return { actors: found, end: first.to };
  return { verb: actionNamed(campaign, second.text, found), actors: found, end: second.to };
}

export function fieldNamed(fields: readonly Field[], key: string, verb: Verb): Field | 'roll' {
  if (key === '') return 'roll';
  const names = [...fields.map(nameOf), 'roll'];
  // `psi.normal` must not stop `ps` from meaning `psi`.
  const found = matching(key, names, (name) => name).filter(
    (name, _, all) => !(name.endsWith('.normal') && all.includes(name.slice(0, -7))),
  );
  if (found.length === 0)
    mistake(
      `"${key}=" is not a field of ${verb.name}.`,
      nearest(key, names).map((name) => `${name}=`),
    );
  if (found.length > 1)
    mistake(
      `"${key}=" could be several fields.`,
      found.map((name) => `${name}=`),
    );
  return fields.find(({ name }) => name === found[0]) ?? 'roll';
}

function readValue(field: Field, text: string, campaign: Campaign): unknown {
  const [, amount, unit] = (field.type === duration && /^(\d+) ?(round|phase|turn)s?$/i.exec(unquote(text))) || [];
  if (unit)
    return duration.parse(
      `${Number(amount) * secondsIn(new Play(campaign, rulesetOf(campaign)), unit.toLowerCase())}s`,
      campaign,
    );
  return field.type.parse(field.type.kind === 'characters' ? text : unquote(text), campaign);
}

/** Gathers the values that follow the verb. */
class Values {
  readonly values = new Map<string, unknown>();
  readonly declined = new Set<string>();
  readonly rolls: string[] = [];
  forced = false;
  dangling: string | undefined;

  constructor(
    private readonly campaign: Campaign,
    private readonly verb: Verb,
    private readonly fields: readonly Field[],
  ) {}

  read(text: string): void {
    const isKey = (word: string): boolean =>
      word.toLowerCase() === 'roll' || this.fields.some(({ name }) => name === word.toLowerCase());
    const tokens = tokenise(text, isKey);
    const isLiteral = this.fields.some(({ place }) => place === 'rest');
    // Named values go first, so that a bare word never takes a field that is also named.
    for (const token of isLiteral
      ? tokens
      : tokens.toSorted((a, b) => Number(a.key === undefined) - Number(b.key === undefined))) {
      const next = this.fields.find((field) => field.place && !this.values.has(field.name));
      // `summary about=12 …` names a field first. After that, everything is literal.
      const isField = this.values.size === 0 && this.fields.some(({ name, place }) => name === token.key && !place);
      if (next?.place === 'rest' && !isField) {
        this.values.set(next.name, next.type.parse(text.slice(token.from), this.campaign));
        return;
      }
      this.take(token);
    }
    const last = tokens.at(-1);
    if (last?.key && last.text === '') this.dangling = [...this.declined].at(-1);
  }

  private take({ key, text }: Token): void {
    const isForcing =
      /(^|[^"])!$/.test(text) && (text === '!' || !this.fields.some((field) => field.place === 'words'));
    const word = isForcing ? text.slice(0, -1) : text;
    this.forced ||= isForcing;
    if (key === undefined) {
      if (word !== '') this.takeBare(word);
      return;
    }
    const field = fieldNamed(this.fields, key, this.verb);
    if (field === 'roll') this.takeRolls(word);
    else if (word === '') this.declined.add(field.name);
    else {
      const value = readValue(field, word, this.campaign);
      if (value === undefined)
        mistake(
          `"${word}" does not fit ${field.name}, which must be ${field.type.expects}.`,
          field.type.options?.(this.campaign),
        );
      this.values.set(field.name, value);
    }
  }

  private takeRolls(text: string): void {
    for (const roll of text.toLowerCase().split(',').filter(Boolean)) {
      const verdict = matching(roll, ['pass', 'fail'], (word) => word)[0];
      if (!verdict && !/^-?\d+(\+\d+)*$/.test(roll)) mistake(`"${roll}" is not a roll.`, ['7', '3+4', 'pass', 'fail']);
      this.rolls.push(verdict ?? roll);
    }
  }

  /** A bare word fills the first empty field that it fits. */
  private takeBare(word: string): void {
    const empty = this.fields.filter((field) => !this.values.has(field.name));
    const isNumber = parseNumber(word) !== undefined;
    const ofKind = (...kinds: string[]): Field[] =>
      empty.filter((field) => !field.place && kinds.includes(field.type.kind));
    const candidates = [
      ...empty.filter((field) => field.place === 'word' && !field.rare),
      ...(this.verb.acted
        ? [...ofKind('quantity'), ...(isNumber ? ofKind('number').filter((field) => field.required) : ofKind('choice'))]
        : []),
      ...empty.filter((field) => field.place === 'word' && field.rare),
    ];
    for (const field of candidates) {
      const value = readValue(field, word, this.campaign);
      if (value === undefined) continue;
      this.values.set(field.name, value);
      return;
    }
    const phrase = this.fields.find((field) => field.place === 'words');
    const flag = ofKind('flag', 'choice').find(
      ({ name, type }) => name === word.toLowerCase() && type.options?.(this.campaign).includes('yes'),
    );
    if (phrase)
      this.values.set(
        phrase.name,
        phrase.type.parse(`${String(this.values.get(phrase.name) ?? '')} ${unquote(word)}`, this.campaign),
      );
    else if (flag) this.values.set(flag.name, flag.type.parse('yes', this.campaign));
    else this.misfit(word, isNumber, empty);
  }

  private misfit(word: string, isNumber: boolean, empty: readonly Field[]): never {
    const wanted = empty.find((field) => field.place && !field.rare);
    const measured = empty.find((field) => field.type.kind === 'quantity');
    if (empty.some(({ name }) => name === word.toLowerCase()))
      mistake(`"${word}" needs an = before its value.`, [`${word}=`]);
    if (isNumber && measured)
      mistake(`"${word}" needs a unit or a field's name.`, measured.type.options?.(this.campaign));
    if (wanted?.type.kind === 'quantity' && /\dm$/i.test(word))
      mistake(`"${word}" is metres. Minutes are min.`, [`${word}in`]);
    const options = wanted?.type.options?.(this.campaign) ?? [];
    const fits = [
      ...(wanted?.type.kind.startsWith('char') ? nearest(word, options) : options),
      ...empty.filter((field) => !field.place && !field.rare).map(({ name }) => `${name}=`),
    ];
    return mistake(
      `"${word}" does not fit ${this.verb.name}${wanted ? `, which wants ${wanted.type.expects}` : ''}.`,
      fits,
    );
  }
}

/** A line that starts with `=` gives the dice for a stopped wait, or else for the last action again. */
function expand(campaign: Campaign, text: string): string {
  if (!text.trimStart().startsWith('=')) return text;
  if (campaign.waiting || Object.values(campaign.owed).some((owed) => !owed.deferred)) return `continue ${text}`;
  return `${campaign.last?.line ?? mistake('There is no action to repeat yet.')} ${text}`;
}

export function parseLine(campaign: Campaign, typed: string, selected: readonly Id[] = []): Line {
  if (typed.length > LIMITS.line)
    impossible('Limit', `A line may be ${formatNumber(LIMITS.line)} characters long at most.`);
  const text = expand(campaign, typed);
  const { verb, actors, end } = parseHead(campaign, text, selected);
  if (!verb) mistake(actors.length > 0 ? 'Add an action.' : 'Type a name, an action or a command.');
  if (verb.acted && actors.length === 0)
    mistake(`Who is to ${verb.name}? Start with a name, or select a row.`, presentNames(campaign));
  const gathered = new Values(campaign, verb, fieldsOf(verb, campaign));
  gathered.read(text.slice(end));
  const { values, rolls, forced, declined, dangling } = gathered;
  return { verb, actors, selected, values, rolls, forced, declined, dangling };
}
