import { MAX_PASTE_CHARACTERS } from "@sincerely/core";
import { z } from "zod";

/** Taken as it stands, since offsets point into it. No stored text is longer than a paste. */
export const storedText = z
  .string()
  .max(MAX_PASTE_CHARACTERS)
  .refine((text) => !/[\0\p{Surrogate}]/u.test(text), "It holds a character that cannot be stored");

export const id = storedText.min(1).max(64);
export const count = z.int().min(0).max(1e9);

// PostgreSQL has no year 0.
export const day = z.iso.date().regex(/^[12]/, "The year is out of range");
export const moment = z.iso
  .datetime()
  .regex(/^[12]/, "The year is out of range")
  .transform((text) => new Date(text));

/** Like `z.array`, but it stops at the first fault, so a long list of faulty items costs no more than one. */
export const listOf = <Item extends z.ZodType>(item: Item, max: number) =>
  z
    .array(z.unknown())
    .max(max)
    .transform((values, context) => {
      const items: z.output<Item>[] = [];
      for (const [index, value] of values.entries()) {
        const { success, data, error } = item.safeParse(value);
        if (!success) {
          const { message, path = [] } = error.issues[0] ?? {};
          context.addIssue({ code: "custom", message, path: [index, ...path] });
          return z.NEVER;
        }
        items.push(data);
      }
      return items;
    });

export const contact = z.strictObject({ who: storedText, when: storedText, discussed: storedText }).partial();

export const lines = listOf(storedText, MAX_PASTE_CHARACTERS / 2);

export const areDistinct = (keys: readonly unknown[]): boolean => new Set(keys).size === keys.length;
