#include "setup/odds.h"

#include "core/odds/roll.h"
#include "setup/keys.h"

void
lab_odds_setup_set_expressions (LabOddsSetup *self, const char *const *texts)
{
  GStrv copy = g_strdupv ((char **) texts);

  g_strfreev (self->expressions);
  self->expressions = copy;
}

static void
init (LabSetup *setup)
{
  setup->n_trials = 10000;
  lab_odds_setup_set_expressions (LAB_ODDS_SETUP (setup), (const char *[]){ "2d6", NULL });
}

static void
own_parts (LabSetup *setup)
{
  LAB_ODDS_SETUP (setup)->expressions = g_strdupv (LAB_ODDS_SETUP (setup)->expressions);
}

static void
clear (LabSetup *setup)
{
  g_strfreev (LAB_ODDS_SETUP (setup)->expressions);
}

static const char *
check (const LabSetup *setup)
{
  GStrv texts = LAB_ODDS_SETUP (setup)->expressions;

  if (texts[0] == NULL || g_strv_length (texts) > LAB_ODDS_MAX_COMPARED)
    return "expressions";
  for (; *texts != NULL; texts++)
    {
      LabSyntaxFault fault;
      g_autoptr (LabExpression) expression = lab_expression_parse (*texts, &fault);

      if (expression == NULL)
        return "expressions";
    }
  return NULL;
}

static void
encode (const LabSetup *setup, GKeyFile *file, const char *group)
{
  const LabOddsSetup *self = LAB_ODDS_SETUP (setup);

  g_key_file_set_string_list (file, group, "expressions", (const char *const *) self->expressions,
                              g_strv_length (self->expressions));
  g_key_file_set_string (file, group, "ask", lab_keys_tails[self->question.tail]);
  if (self->question.has_target)
    g_key_file_set_int64 (file, group, "target", self->question.target);
}

static const char *
decode (LabSetup *setup, GKeyFile *file, const char *group)
{
  LabOddsSetup *self = LAB_ODDS_SETUP (setup);
  LabKeys keys = { file, group };

  lab_keys_read_list (&keys, "expressions", &self->expressions);
  self->question.tail = lab_keys_read_choice (&keys, "ask", lab_keys_tails, LAB_TAIL_EXACTLY);
  self->question.has_target = lab_keys_read_signed (&keys, "target", &self->question.target);
  return keys.bad_key;
}

LabSource *
lab_odds_setup_dup_source (const LabOddsSetup *self)
{
  g_autoptr (GPtrArray) expressions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lab_expression_unref);

  for (char **text = self->expressions; *text != NULL; text++)
    {
      g_ptr_array_add (expressions, lab_expression_parse (*text, &(LabSyntaxFault){ 0 }));
      if (lab_expression_get_range (expressions->pdata[expressions->len - 1]) != NULL)
        return NULL;
    }
  return lab_roll_source_new ((LabExpression **) expressions->pdata, expressions->len);
}

static char *
describe_trials (const LabSetup *setup)
{
  return g_strjoinv ("\1", LAB_ODDS_SETUP (setup)->expressions);
}

const LabSetupKind lab_odds_setup_kind = {
  .id = "odds",
  .size = sizeof (LabOddsSetup),
  .init = init,
  .own_parts = own_parts,
  .clear = clear,
  .check = check,
  .encode = encode,
  .decode = decode,
  .describe_trials = describe_trials,
  .charts = (const char *const[]){ "odds", NULL },
};
