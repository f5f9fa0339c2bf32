export type Edges = ReadonlyMap<string, Iterable<string>>;

/** The shortest way from `from` to `to` that takes at least one step, both ends included. */
export function shortestPath(edges: Edges, from: string, to: string): string[] | null {
  // A map's iterator also visits what is added on the way, which makes this a breadth-first search.
  const paths = new Map([[from, [from]]]);
  for (const [node, path] of paths) {
    for (const next of edges.get(node) ?? []) {
      if (next === to) return [...path, next];
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return null;
}

/** Enough shortest cycles, each as A → B → A, that every node which is on a cycle is on one of them. */
export function findCycles(edges: Edges): string[][] {
  const covered = new Set<string>();
  return [...edges.keys()].sort().flatMap((node) => {
    const cycle = covered.has(node) ? null : shortestPath(edges, node, node);
    for (const member of cycle ?? []) covered.add(member);
    return cycle ? [cycle] : [];
  });
}
