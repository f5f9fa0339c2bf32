import { Input } from "@sincerely/ui/input";
import { Select } from "@sincerely/ui/select";
import { useEffect, useState } from "react";
import type { ApplicationFilter } from "@/hooks/use-application-list";
import { StatusOptions } from "../application/status";

// One request for a word, not one for each letter.
const SEARCH_DELAY_MS = 250;

export function ListFilter({ onChange }: { onChange: (filter: ApplicationFilter) => void }) {
  const [search, setSearch] = useState("");
  const [status, setStatus] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => onChange({ search: search.trim(), status }), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [search, status, onChange]);

  return (
    <search className="grid gap-1.5 px-3 pb-2">
      <Input
        type="search"
        aria-label="Search applications"
        placeholder="Search"
        maxLength={200}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Select aria-label="Filter by status" value={status} onChange={(event) => setStatus(event.target.value)}>
        <option value="">Any status</option>
        <StatusOptions />
      </Select>
    </search>
  );
}
