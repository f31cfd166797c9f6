#include "io/store/records-file.h"

#define FILE_NAME "records.ini"
#define VERSION 1

typedef struct
{
  const char *group;
  const char *key;
  gsize offset;
  gsize n_counts;
} Field;

#define FIELD(group, key, member, n_counts)                                                        \
  {                                                                                                \
    group, key, offsetof (LabRecords, member), n_counts                                            \
  }

static const Field fields[] = {
  FIELD ("Fair", "won-lost-tied", matches[LAB_OPPONENT_FAIR].rounds, LAB_N_OUTCOMES),
  FIELD ("Fair", "best-streak", matches[LAB_OPPONENT_FAIR].best_streak, 1),
  FIELD ("Learner", "won-lost-tied", matches[LAB_OPPONENT_LEARNER].rounds, LAB_N_OUTCOMES),
  FIELD ("Learner", "best-streak", matches[LAB_OPPONENT_LEARNER].best_streak, 1),
  FIELD ("Easy", "wins-by-tries", guesses[LAB_GUESS_EASY].wins, LAB_GUESS_MOST_TRIES),
  FIELD ("Hard", "wins-by-tries", guesses[LAB_GUESS_HARD].wins, LAB_GUESS_MOST_TRIES),
  FIELD ("Hard", "losses", guesses[LAB_GUESS_HARD].losses, 1),
};

static gboolean
parse (GKeyFile *file, gpointer user_data, gboolean *is_whole)
{
  LabRecords records = { 0 };

  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    if (!lab_store_get_counts (file, field->group, field->key,
                               G_STRUCT_MEMBER_P (&records, field->offset), field->n_counts))
      return FALSE;

  *(LabRecords *) user_data = records;
  return TRUE;
}

LabStoreState
lab_records_file_load (LabRecords *records)
{
  return lab_store_load (FILE_NAME, VERSION, parse, records);
}

gboolean
lab_records_file_save (const LabRecords *records, GError **error)
{
  g_autoptr (GKeyFile) file = lab_store_begin (VERSION);

  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    lab_store_set_counts (file, field->group, field->key,
                          G_STRUCT_MEMBER_P (records, field->offset), field->n_counts);
  return lab_store_save (FILE_NAME, file, error);
}
