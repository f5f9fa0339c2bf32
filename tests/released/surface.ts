/** What a program can rely on, by subject: an entry point, a command, a route. Each is `name` or `name: kind`. */
export type Surface = Record<string, string[]>;

/** What a release had and today lacks. A name that was released with no kind may have any. */
export function findLost(released: Surface, today: Surface): string[] {
  return Object.entries(released).flatMap(([subject, items]) => {
    const offered = today[subject];
    if (!offered) return `${subject} is gone`;
    const kept = new Set([...offered, ...offered.map(nameOf)]);
    return items
      .filter((item) => !kept.has(item))
      .map((item) => {
        const now = offered.filter((other) => nameOf(other) === nameOf(item));
        return `${subject} lost "${item}"${now.length > 0 ? `, and has "${now.join('", "')}"` : ""}`;
      });
  });
}

const nameOf = (item: string): string => item.split(": ")[0] ?? item;

/** Every field of a JSON value, such as `problems[].start: number`. */
export function fieldsOf(value: unknown, path = ""): string[] {
  if (value === null) return path ? [path] : [];
  if (Array.isArray(value)) return [`${path}[]`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  const fields = Object.entries(value).flatMap(([key, field]) => fieldsOf(field, path ? `${path}.${key}` : key));
  return path ? [path, ...fields] : fields;
}

/** Sorted, and without what another item implies: `job` goes, given `job.role: string`. */
export function tidy(surface: Surface): Surface {
  const isImplied = (item: string, items: string[]) =>
    items.some((other) => [".", ": ", "[]"].some((mark) => other.startsWith(item + mark)));
  return Object.fromEntries(
    Object.keys(surface)
      .sort()
      .map((subject) => {
        const items = [...new Set(surface[subject])];
        return [subject, items.filter((item) => !isImplied(item, items)).sort()];
      }),
  );
}

export const parseLines = (text: string): unknown[] =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
