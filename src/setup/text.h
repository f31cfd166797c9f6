/* The set-up of a step that is text alone. */
#pragma once

#include "setup/setup.h"

extern const LabSetupKind lab_text_setup_kind;
