import { formatFigure } from '../../log/narrate';
import type { Key } from '../../rules/keys';
import type { Adoption, Outsider } from '../../rules/ruleset';
import type { Figures, Scalar } from '../../state/character';

/** Takes over the imported skills that a ruleset has under the same name. */
export function adoptLevels(
  { skills }: Outsider,
  keys: readonly Key[],
  convert: (level: number) => Scalar = (level) => level,
): Adoption {
  const figures: Figures = {};
  const converted = new Map<string, string>();
  for (const { name } of keys) {
    const level = skills.get(name);
    if (level === undefined) continue;
    figures[name] = convert(level);
    converted.set(name, formatFigure(figures[name]));
  }
  return { figures, converted };
}
