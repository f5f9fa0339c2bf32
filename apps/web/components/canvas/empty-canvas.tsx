import { Skeleton } from "@sincerely/ui/skeleton";
import { RequestError } from "../shell/request-error";
import { Sheet } from "./sheet";

const STEPS = [
  { title: "Add your resume and a job post", detail: "A letter appears here, drawn only from your facts." },
  { title: "Make it yours", detail: "Edit it like any document. Anything worth a second look is underlined." },
  { title: "Approve it", detail: "Sincerely learns how you write, so the next one starts closer." },
];

type Props = { loading: boolean; error?: Error; onRetry: () => void };

/** The canvas before there is an application to show. */
export function EmptyCanvas({ loading, error, onRetry }: Props) {
  return (
    <section aria-label="Canvas" aria-busy={loading && !error} className="@container flex h-full overflow-y-auto p-4">
      <div className="m-auto w-full max-w-lg">
        {error ? (
          <RequestError error={error} onRetry={onRetry} />
        ) : loading ? (
          <Skeleton className="h-96" />
        ) : (
          <HowItWorks />
        )}
      </div>
    </section>
  );
}

function HowItWorks() {
  return (
    <Sheet className="grid gap-7 px-8 py-10">
      <p>Dear job seeker,</p>
      <ol className="grid gap-5">
        {STEPS.map(({ title, detail }, index) => (
          <li key={title} className="flex gap-4">
            <span
              aria-hidden="true"
              className="grid size-7 shrink-0 place-items-center rounded-full bg-primary/10 font-medium font-sans text-primary text-xs"
            >
              {index + 1}
            </span>
            <p>
              <strong className="block font-semibold">{title}</strong>
              <span className="text-base text-muted-foreground">{detail}</span>
            </p>
          </li>
        ))}
      </ol>
      <p>Nothing is ever sent for you.</p>
      <p className="text-2xl text-primary">Sincerely,</p>
    </Sheet>
  );
}
