CREATE TABLE "style_lessons" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" text NOT NULL,
	"sequence" integer GENERATED ALWAYS AS IDENTITY (sequence name "style_lessons_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"digest" uuid,
	"teaching" jsonb,
	"before" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "style_lessons" ADD CONSTRAINT "style_lessons_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "style_lessons_user_id_idx" ON "style_lessons" USING btree ("user_id","sequence");--> statement-breakpoint
INSERT INTO "style_lessons" ("user_id", "before", "created_at") SELECT "user_id", "previous", "updated_at" FROM "style_fingerprints" WHERE jsonb_typeof("previous") = 'object';--> statement-breakpoint
ALTER TABLE "style_fingerprints" DROP COLUMN "previous";