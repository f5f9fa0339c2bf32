import type { Vouch } from "@sincerely/core";
import { Alert } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import type { DraftJson } from "@/lib/api-types";

type OnTakeBack = { onTakeBack: (vouch: Vouch) => void };

/** What the user's last “This is true” did. */
export function VouchNotice({ vouch, onTakeBack }: { vouch: Vouch } & OnTakeBack) {
  return (
    <Alert variant="success">
      <div className="flex items-center gap-3">
        <p className="wrap-anywhere line-clamp-3 flex-1">
          {vouch.sentence
            ? `Added to your facts, which you can change in Profile: “${vouch.sentence}”`
            : `Taken as true in this application: “${vouch.words}”`}
        </p>
        <Button variant="outline" size="sm" onClick={() => onTakeBack(vouch)}>
          Take back
        </Button>
      </div>
    </Alert>
  );
}

/** The words of a draft that stand on the user's word alone. */
export function VouchList({ draft: { text, vouched }, onTakeBack }: { draft: DraftJson } & OnTakeBack) {
  const here = vouched.filter(({ words }) => text.includes(words));
  if (here.length === 0) return null;
  return (
    <details className="text-sm">
      <summary className="w-fit cursor-pointer rounded-sm p-1 text-muted-foreground">
        What you said is true ({here.length})
      </summary>
      <ul className="mt-2 divide-y rounded-xl border bg-card">
        {here.map((vouch) => (
          <li key={`${vouch.claim} ${vouch.words}`} className="flex items-start gap-2.5 p-3">
            <div className="wrap-anywhere grid min-w-0 flex-1 gap-1">
              <q className="font-serif text-[0.9375rem]">{vouch.words}</q>
              {vouch.claim !== vouch.words && <p className="text-muted-foreground">In “{vouch.claim}”</p>}
            </div>
            <Button variant="ghost" size="sm" className="-my-1" onClick={() => onTakeBack(vouch)}>
              Take back<span className="sr-only"> “{vouch.words}”</span>
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
