import { buttonVariants } from "@sincerely/ui/button";
import Link from "next/link";
import { DeadEnd } from "@/components/shell/dead-end";

export default function NotFound() {
  return (
    <DeadEnd
      title="There is no such page"
      explanation="The address may be mistyped, or what was here has been deleted."
    >
      <Link href="/" className={buttonVariants()}>
        Back to your applications
      </Link>
    </DeadEnd>
  );
}
