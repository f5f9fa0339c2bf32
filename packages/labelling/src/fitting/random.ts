export type Random = ReturnType<typeof seeded>;

/** The same seed always gives the same draws (mulberry32). */
export function seeded(seed: number) {
  let state = seed >>> 0;
  function next(): number {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    next,
    between,
    chance: (of: number) => next() < of,
    /** List a choice twice to make it twice as likely. */
    pick: <const Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    shuffle: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
    /** Between `least` and `most` results of `make`. */
    some: <Item>(least: number, most: number, make: (at: number) => Item) =>
      Array.from({ length: between(least, most) }, (_, at) => make(at)),
  };
}
