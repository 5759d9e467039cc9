CREATE TABLE "WordRuling" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "dictionary" TEXT NOT NULL,
  "language" TEXT NOT NULL,
  "letters" TEXT NOT NULL,
  "word" TEXT NOT NULL,
  "ruling" TEXT NOT NULL,
  "at" DATETIME NOT NULL
);
CREATE UNIQUE INDEX "WordRuling_dictionary_ruling_letters_key" ON "WordRuling" ("dictionary", "ruling", "letters");
