ALTER TABLE "drafts" ADD COLUMN "contact" jsonb;--> statement-breakpoint
ALTER TABLE "drafts" ADD COLUMN "request" text;--> statement-breakpoint
ALTER TABLE "notes" ADD COLUMN "about" text;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "own_words" jsonb DEFAULT '[]'::jsonb NOT NULL;