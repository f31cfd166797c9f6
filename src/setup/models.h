/* The models that real results can be held against. Each function gives NULL if there are fewer
 * than two outcomes, or more than a model can have, or if they are not known. */
#pragma once

#include "core/engine/theory.h"
#include "core/odds/expression.h"
#include "core/tally/model.h"
#include "setup/experiment/flaw.h"

/* These two can take a few seconds. The progress may be NULL. */
LabModel *lab_models_of_expression (const LabExpression *expression, const LabProgress *progress);
LabModel *lab_models_of_experiment (LabExperiment *experiment, const char *title,
                                    const LabProgress *progress);

/* Of one draw from the text of a bag, in its order. The flaw may be none even if it gives NULL. */
LabModel *lab_models_of_bag (const char *text, LabModelKind kind, const char *title, LabFlaw *flaw);
