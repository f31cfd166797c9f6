/* The whole two-way table and all paths of the tree, as tables for scripts. */
#pragma once

#include "core/engine/source.h"
#include "core/engine/theory.h"
#include "report/model/table.h"

/* The table "two_way". The run must count its openings. Given is that of lab_theory_list_given(),
 * or NULL, and then only the pairs that came have a row. */
LabTable *lab_listing_two_way_new (LabRun *run, const LabTheory *theory, GPtrArray *given);

/* Lists the paths of a whole tree, or gives NULL within a second if they are too many. */
GArray *lab_listing_list_paths (const LabTree *tree);
/* The table "paths". The run must count that tree. */
LabTable *lab_listing_paths_new (LabRun *run, GArray *paths);
