import { WORDING_SLOTS, type WordingPart } from "@sincerely/core";

export const PART_LABELS: Record<WordingPart, string> = {
  greeting: "Greeting",
  "unnamed-greeting": "Greeting, when the post names nobody",
  opening: "Opening",
  fact: "Your wording",
  close: "Close",
  "sign-off": "Sign-off",
  postscript: "Postscript",
};

const SLOT = new RegExp(`\\{(${WORDING_SLOTS.join("|")})\\}`);

export const hasSlots = (text: string): boolean => SLOT.test(text);

/** A wording in the type of a letter, with each slot as a chip. */
export function WordingText({ text }: { text: string }) {
  return (
    <span className="wrap-anywhere block whitespace-pre-line font-serif text-base leading-snug">
      {text.split(SLOT).map((piece, at) =>
        at % 2 === 0 ? (
          piece
        ) : (
          <span
            key={at}
            className="whitespace-nowrap rounded bg-primary/10 px-1 py-px font-medium font-sans text-primary text-xs"
          >
            {piece.replace("Name", " name")}
          </span>
        ),
      )}
    </span>
  );
}
