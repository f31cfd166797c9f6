/* The readings that fit a frame: lists of single results, and tables of counts. */
#pragma once

#include "io/import/reader-private.h"

/* How well a reading fits. The best is read if no other is as good, and it is not doubtful. */
enum
{
  LAB_RANK_POSSIBLE, /* It is only offered */
  LAB_RANK_LIKELY,   /* Nothing speaks against it */
  LAB_RANK_SURE,     /* A header or the numbers speak for it */
  LAB_RANK_CERTAIN,  /* The outcomes are named as such. Equal sums add one more to any table */
};

typedef struct
{
  guint rank;
  gboolean is_doubtful; /* It can outrank others, and still needs the user's word */
  LabLayout layout;
  guint column;     /* That --column must name, or LAB_GRID_NONE */
  gboolean is_bare; /* Counts without labels */
} LabFit;

void lab_list_add_fits (const LabFrame *frame, GArray *fits);
/* The columns that a list of several has. */
GArray *lab_list_find_pooled (const LabFrame *frame);
gboolean lab_list_count (LabReader *reader, guint column);

/* For the layouts down and across. */
void lab_counts_add_fit (const LabFrame *frame, LabLayout layout, GArray *fits);
gboolean lab_counts_count (LabReader *reader, LabLayout layout);
