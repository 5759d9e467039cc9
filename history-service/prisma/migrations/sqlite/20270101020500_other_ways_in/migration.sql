ALTER TABLE "Account" ADD COLUMN "oidc" TEXT;
ALTER TABLE "Account" ADD COLUMN "oidcKey" TEXT;
ALTER TABLE "Account" ADD COLUMN "recovery" TEXT;
CREATE UNIQUE INDEX "Account_oidcKey_key" ON "Account" ("oidcKey");
