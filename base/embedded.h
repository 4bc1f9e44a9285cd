/* The files that are built into the program: all of templates/, and each JSON file in engine/. */
#pragma once

typedef struct {
    const char *path; /* as in the source tree: "templates/ug/report.txt" */
    const char *text;
} EmbeddedFile;

/* Ends with a NULL path. */
extern const EmbeddedFile embedded_files[];

/* The file's text, or NULL. */
const char *embedded_text(const char *path);
