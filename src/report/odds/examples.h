#pragma once

/* Rules of real games, as expressions. */

#include <glib.h>

/* The words are not yet translated. */
typedef struct
{
  const char *game; /* Starts a group */
  const char *name;
  const char *expression;
} LabExample;

/* Ends with an entry whose name is NULL. */
extern const LabExample lab_examples[];
