import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { X } from "lucide-react";
import { type FormEvent, useRef, useState } from "react";
import { addTags } from "./add-tags";

type TagListProps = {
  label: string;
  placeholder: string;
  tags: string[];
  /** Answer false to refuse the change: what was typed then goes back in the field. */
  onChange: (tags: string[]) => boolean | Promise<boolean>;
};

/** Short entries as chips. Leaving the field adds what is in it, so nothing typed is left behind. */
export function TagList({ label, placeholder, tags, onChange }: TagListProps) {
  const [typed, setTyped] = useState("");
  const list = useRef<HTMLUListElement>(null);

  async function add(event: FormEvent) {
    event.preventDefault();
    const next = addTags(tags, typed);
    setTyped("");
    if (next.length > tags.length && !(await onChange(next))) setTyped((newer) => newer || typed);
  }

  function remove(tag: string) {
    list.current?.focus();
    onChange(tags.filter((other) => other !== tag));
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <form onSubmit={add} className="flex items-end gap-2">
        <Field
          className="flex-1"
          label={label}
          placeholder={placeholder}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={add}
        />
        <Button type="submit" variant="outline">
          Add
        </Button>
      </form>
      <ul ref={list} tabIndex={-1} className="flex flex-wrap gap-1.5 outline-none empty:-mt-3">
        {[...new Set(tags)].map((tag) => (
          <li
            key={tag}
            className="wrap-anywhere flex items-center gap-0.5 rounded-2xl border bg-secondary py-0.5 pr-0.5 pl-3 text-sm"
          >
            {tag}
            <Button
              variant="ghost"
              aria-label={`Remove ${tag}`}
              className="size-6 rounded-full p-0"
              onClick={() => remove(tag)}
            >
              <X className="size-3.5" />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
