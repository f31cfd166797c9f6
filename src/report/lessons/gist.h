/* The one number that a step's trials come down to: how often something came, or their mean. */
#pragma once

#include "core/trials/histogram.h"

typedef struct
{
  char name[192]; /* Of what came. Empty for a mean */
  guint64 count;
  guint64 total;   /* The trials, or those that met its condition */
  double value;    /* The relative frequency or the mean. NAN without such trials */
  double expected; /* Or NAN */
} LabGist;

/* A name that is long is cut short. */
LabGist lab_gist_of_share (const char *name, guint64 count, guint64 total, double expected);
LabGist lab_gist_of_mean (const LabHistogram *histogram, double expected);

/* For a step that comes down to nothing. */
LabGist lab_gist_of_nothing (void);

static inline gboolean
lab_gist_is_share (const LabGist *gist)
{
  return *gist->name != '\0';
}

/* Its value or another like it, as a percentage or a decimal. */
char *lab_gist_format (const LabGist *gist, double value);

/* A sentence on its trials, which it must have. */
char *lab_gist_describe (const LabGist *gist);
