/* Words why a run stopped short. */
#pragma once

char *lab_run_explain_full (void);
