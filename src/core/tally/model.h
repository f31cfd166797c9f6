/**
 * @file
 * What real results are held against: a list of outcomes with their chances.
 */
#pragma once

#include <glib.h>

#define LAB_MODEL_MAX_OUTCOMES 1000 /**< The most outcomes of a model. */

/** Where a model came from, which tells how to name it. */
typedef enum
{
  LAB_MODEL_EQUAL, /**< No model was given, so the outcomes that came are taken as equally likely.
                    */
  LAB_MODEL_EXPRESSION, /**< A dice expression, which is its title. */
  LAB_MODEL_BAG,        /**< A bag, whose text is its title. */
  LAB_MODEL_NAMED,      /**< Anything else, with a title in words. */
  LAB_N_MODEL_KINDS     /**< How many there are. */
} LabModelKind;

/** A model. It never changes, so threads can share it. */
typedef struct
{
  LabModelKind kind; /**< Where it came from. */
  char *title;       /**< See the kind. */
  guint length;      /**< How many outcomes it has; at least 2. */
  char *
      *names; /**< Of those, and then NULL. A last one such as >76 stands for all higher numbers. */
  double *chances;      /**< Each is above 0. */
  double *numbers;      /**< What each name reads as, or NAN. */
  char **keys;          /**< The names without their letter case. */
  gboolean has_numbers; /**< Whether all names are numbers, but for a last one such as >76. */
} LabModel;

/** Makes a model from copies of the lists. Without chances, all are equal. */
LabModel *lab_model_new (LabModelKind kind, const char *title, const char *const *names,
                         const double *chances);

/** Shares a model. */
LabModel *lab_model_ref (LabModel *model);

/** Gives up a share of a model. */
void lab_model_unref (LabModel *model);

/** Reads 3, -2.5, 2,5 or 7/2.
 * @return NAN for any other text
 */
double lab_model_read_number (const char *text);

/** Finds an outcome by its number or its name, in any letter case. A single letter finds the only
 * name that starts with it.
 * @return its index plus 1, or 0
 */
guint lab_model_find (const LabModel *model, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabModel, lab_model_unref)
