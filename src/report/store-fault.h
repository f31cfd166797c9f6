/* Words what went wrong with a stored file. */
#pragma once

#include "io/store/store.h"

/* Returns NULL if nothing did. */
char *lab_store_fault_explain_load (const LabStoreState *state);

char *lab_store_fault_explain_save (const LabStoreState *state, const GError *error);
