CREATE TABLE "cuts" (
	"user_id" text NOT NULL,
	"target" text NOT NULL,
	"draft_id" text NOT NULL,
	CONSTRAINT "cuts_user_id_target_draft_id_pk" PRIMARY KEY("user_id","target","draft_id")
);
--> statement-breakpoint
CREATE TABLE "saved_answers" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"draft_id" text,
	"question" text NOT NULL,
	"text" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wordings" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" integer GENERATED ALWAYS AS IDENTITY (sequence name "wordings_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" text NOT NULL,
	"draft_id" text,
	"part" text NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"facts" jsonb NOT NULL,
	"added" jsonb,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "preferences" ADD COLUMN "keep_wording" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "cuts" ADD CONSTRAINT "cuts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_answers" ADD CONSTRAINT "saved_answers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_answers" ADD CONSTRAINT "saved_answers_draft_id_drafts_id_fk" FOREIGN KEY ("draft_id") REFERENCES "public"."drafts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wordings" ADD CONSTRAINT "wordings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wordings" ADD CONSTRAINT "wordings_draft_id_drafts_id_fk" FOREIGN KEY ("draft_id") REFERENCES "public"."drafts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "saved_answers_user_id_idx" ON "saved_answers" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "saved_answers_draft_id_idx" ON "saved_answers" USING btree ("draft_id");--> statement-breakpoint
CREATE INDEX "wordings_user_id_idx" ON "wordings" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "wordings_draft_id_idx" ON "wordings" USING btree ("draft_id");