const MARKERS = [
  { shape: '▲', colour: 'var(--friend)' },
  { shape: '■', colour: 'var(--bad)' },
  { shape: '●', colour: 'var(--good)' },
  { shape: '▼', colour: 'var(--psi)' },
];

/** A side is told by shape as well as by colour. */
export const markerOf = (side: number): (typeof MARKERS)[number] | undefined => MARKERS[side % MARKERS.length];
