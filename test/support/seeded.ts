/** Whole numbers from 1 to `sides`, the same for the same seed. */
export function seeded(seed: number): (sides: number) => number {
  const MODULUS = 2_147_483_647;
  let state = (seed % (MODULUS - 1)) + 1;
  return (sides) => {
    state = (state * 48_271) % MODULUS;
    return 1 + Math.floor((((state * 16_807) % MODULUS) / MODULUS) * sides);
  };
}
