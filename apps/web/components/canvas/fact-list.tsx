import type { Fact } from "@sincerely/core";
import { placeOf } from "../editor/problem-wording";
import { showFact } from "../profile/date-text";

export function FactList({ facts }: { facts: readonly Fact[] }) {
  return (
    <ul className="grid gap-1.5 border-l-2 pl-2.5 text-[0.8125rem]">
      {facts.map((fact) => (
        <li key={fact.id}>
          {showFact(fact)} <span className="text-muted-foreground">· {placeOf(fact)}</span>
        </li>
      ))}
    </ul>
  );
}
