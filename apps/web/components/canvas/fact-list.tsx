import type { Fact } from "@sincerely/documents";
import { placeOf } from "../editor/problem-wording";

export function FactList({ facts }: { facts: readonly Fact[] }) {
  return (
    <ul className="grid gap-1.5 border-l-2 pl-2.5 text-[0.8125rem]">
      {facts.map((fact) => (
        <li key={fact.id}>
          {fact.text} <span className="text-muted-foreground">· {placeOf(fact)}</span>
        </li>
      ))}
    </ul>
  );
}
