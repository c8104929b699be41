// Values as people say them: `to 30m`, `4 points`, `at thug1`, `rolled 45`. Only those that cannot be read as typed come here.
import { DM } from '../rules/fields';
import type { Field } from '../values/field';
import type { Token } from './tokens';

const SMALL_WORDS = new Set('at on in to toward towards the for by damage point points'.split(' '));
const ROLL_WORDS = new Set(['roll', 'rolls', 'rolled']);

const SHORT_FOR = new Map(
  Object.entries({ strength: 'str', dexterity: 'dex', endurance: 'end', intelligence: 'int', education: 'edu' }),
);

type Fits = (field: Field, text: string) => boolean;

/** A name with a capital is somebody's own word, and not a field's. */
const fieldSaid = (fields: readonly Field[], { text }: Token, next?: Token): Field | undefined =>
  fields.find(({ name }) => name === (/^\d/.test(next?.text ?? '') ? text.toLowerCase() : text).replace(/:$/, ''));

/** Two bare words that are a field's name and its value: `power 4`, or `80 degrees` where no value follows the name. */
function pairOf(fields: readonly Field[], [token, next, third]: [Token, Token, Token?], fits: Fits): Token | undefined {
  if (ROLL_WORDS.has(token.text.toLowerCase()) && /^\d/.test(next.text)) return { ...next, key: '' };
  const before = fieldSaid(fields, token, next);
  if (before && fits(before, next.text)) return { ...next, key: before.name };
  const after = /^\d/.test(token.text) && !SMALL_WORDS.has(next.text) && fieldSaid(fields, next);
  if (!after || (third && third.key === undefined && fits(after, third.text))) return undefined;
  return fits(after, token.text) ? { ...token, key: after.name } : undefined;
}

/** `+10` is a modifier, `2w` is for a field that counts weeks, and a command's `3d8` is for the first field that takes dice. */
function aloneOf(fields: readonly Field[], token: Token, isActed: boolean, fits: Fits): Token {
  const { text } = token;
  const [, amount = '', unit] = /^(\d+)([a-z]+)$/i.exec(text) ?? [];
  const counted = unit && fields.find(({ name }) => /^(weeks|days|hours)$/.test(name) && name.startsWith(unit));
  if (counted) return { ...token, key: counted.name, text: amount };
  const named = /^[-+−]\d+$/.test(text)
    ? fields.find(({ name }) => name === DM.name)
    : fields.find((field) => !isActed && field.type.kind === 'quantity' && /\d[a-z]/i.test(text) && fits(field, text));
  return named ? { ...token, key: named.name } : { ...token, text: SHORT_FOR.get(text.toLowerCase()) ?? text };
}

/** The same tokens with their fields named, and without the words that only join them. */
export function asSaid(tokens: readonly Token[], all: readonly Field[], isActed: boolean, fits: Fits): Token[] {
  const said: Token[] = [];
  const left = [...tokens];
  for (let token = left.shift(); token; token = left.shift()) {
    const [next] = left;
    const word = token.text.toLowerCase();
    const taken = [...said, ...left].map(({ key }) => key);
    const fields = all.filter(({ name, place, isInternal }) => !place && !isInternal && !taken.includes(name));
    const longKey = `${word}-${next?.key}`;
    const pair =
      token.key === undefined &&
      next &&
      (next.key === undefined
        ? pairOf(fields, [token, next, left[1]], fits)
        : fields.some(({ name }) => name === longKey) && { ...next, key: longKey });
    const isSmall = SMALL_WORDS.has(word) || (word === 'away' && next?.text === 'from');
    if (pair) said.push(pair);
    else if (token.key !== undefined) said.push(token);
    else if (!isActed || !isSmall) said.push(aloneOf(fields, token, isActed, fits));
    if (pair) left.shift();
  }
  return said;
}
