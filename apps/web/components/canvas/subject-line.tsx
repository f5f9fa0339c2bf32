type Props = { subject: string | null; onChange: (subject: string) => void };

/** Only for a draft that has a subject. It wraps on a narrow sheet, but stays one line of text. */
export function SubjectLine({ subject, onChange }: Props) {
  if (subject === null) return null;
  return (
    <label className="mb-6 flex items-baseline gap-3 border-b pb-3">
      <span className="shrink-0 font-sans text-muted-foreground text-xs">Subject</span>
      <textarea
        rows={1}
        value={subject}
        onChange={(event) => onChange(event.target.value.replaceAll("\n", " "))}
        className="field-sizing-content min-w-0 flex-1 resize-none rounded-xs font-semibold"
      />
    </label>
  );
}
