ALTER TABLE "request_counts" SET UNLOGGED;
