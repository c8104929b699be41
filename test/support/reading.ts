/** How a line was understood, in words that do not depend on ids. */
export function readingOf(campaign, { verb, actors, values, rolls, forced }) {
  const nameOf = (id) => (campaign.characters[id] ?? campaign.away[id]).name;
  const people = ['target', 'who', 'with', 'before', 'after'];
  const shown = [...values].map(([name, value]) => {
    // A plan's own line has a reading of its own wherever it is carried out.
    if (name === 'line' || name === 'action') return 'line';
    const isPeople = people.includes(name) && (Array.isArray(value) || typeof value === 'string');
    return `${name}=${isPeople ? [value].flat().map(nameOf) : /^\d+(,\d+)*$/.test(value) && typeof value !== 'number' ? '#' : value}`;
  });
  return [actors.map(nameOf), verb.name, shown.sort(), rolls, forced ? '!' : ''].join('|');
}
