CREATE TABLE "secret_check" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"value" text NOT NULL
);
