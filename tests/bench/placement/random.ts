export type Random = ReturnType<typeof seeded>;

/** A linear congruential generator, of which only the high bits are used. */
export function seeded(seed: number) {
  let state = seed;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return {
    below,
    oneIn: (odds: number): boolean => below(odds) === 0,
    pick<Item>(items: readonly Item[]): Item {
      const item = items[below(items.length)];
      if (item === undefined) throw new Error("There is nothing to pick from.");
      return item;
    },
    shuffle: <Item>(items: readonly Item[]): Item[] =>
      items
        .map((item) => ({ item, key: below(2 ** 30) }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
  };
}
