type Props = { subject: string | null; onChange: (subject: string) => void };

/** Only for a draft that has a subject. */
export function SubjectLine({ subject, onChange }: Props) {
  if (subject === null) return null;
  return (
    <label className="mb-6 flex items-baseline gap-3 border-b pb-3">
      <span className="shrink-0 font-sans text-muted-foreground text-xs">Subject</span>
      <input
        value={subject}
        onChange={(event) => onChange(event.target.value)}
        className="min-w-0 flex-1 text-ellipsis rounded-xs font-semibold"
      />
    </label>
  );
}
