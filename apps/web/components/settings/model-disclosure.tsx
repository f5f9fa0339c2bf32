/** What leaves Sincerely, and for where. `destination` is null for the built-in writer. */
export function ModelDisclosure({ destination }: { destination: string | null }) {
  if (destination === null) {
    return (
      <p className="text-sm">
        Drafts are put together by rules, from your own facts. No language model is used, and nothing is sent to one.
      </p>
    );
  }
  return (
    <p className="text-sm">
      With this model, the resume, facts, preferences, job posts, chat and drafts of everyone who writes here are sent
      to <strong className="wrap-anywhere font-semibold">{destination}</strong>, with a description of their style.
      Writing that you teach with is never sent.
    </p>
  );
}
