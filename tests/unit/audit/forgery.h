/* A forger's tools, and an auditor to try them on. */
#pragma once

#include "pbem/audit/audit.h"
#include "tests/unit/audit/sample.h"

/* Makes a record's or an export's hash right again. */
void forge_hash(Arena *arena, Json *document);

/* Makes every hash of an export right again, and every mention of one. */
void forge_export(Arena *arena, Json *export);

/* Audits the texts as files called 1, 2 and so on. The error's kind is 0 if they pass. */
Error audit_texts(Arena *arena, const char *const *texts, int count, Chain *chain);
Error audit_document(Arena *arena, const Json *document);

#define assert_passes(outcome) assert_outcome(outcome, 0, "")
#define assert_fails(outcome, part) assert_outcome(outcome, ERROR_AUDIT, part)
#define assert_outcome(outcome, kind, part) check_outcome(outcome, kind, part, __FILE__, __LINE__)

void check_outcome(Error outcome, int kind, const char *part, const char *file, int line);
