/* Writes the files of imaginary classes, whose counts are known, in many shapes and spellings. None
 * may be misread, and few may need a question. LAB_CLASS_FILES sets how many. */

#include <locale.h>
#include <stdlib.h>

#include "support/imports.h"
#include "support/support.h"

#define MOST_OUTCOMES 20
#define MOST_GROUPS 12
#define MOST_TRIALS 100

#define PICK(list) (list)[g_test_rand_int_range (0, G_N_ELEMENTS (list))]

typedef struct
{
  const char *code_page;
  const char *title;
  const char *pupil, *date, *trial, *result, *outcome, *count, *total, *percent;
  const char *names[3];
  const char *coin[2];
  const char *colors[4];
  const char *others[3];
} Language;

static const Language languages[] = {
  { "WINDOWS-1252",
    "Our experiment, class 7b",
    "Name",
    "Date",
    "Trial",
    "Result",
    "Outcome",
    "Frequency",
    "Total",
    "Percent",
    { "Anna Smith", "Ben O'Neil", "Zoë" },
    { "Heads", "Tails" },
    { "red", "blue", "green", "yellow" },
    { "point up", "point down", "on its side" } },
  { "WINDOWS-1252",
    "Spinner lab",
    "Group",
    "Day",
    "#",
    "Roll",
    "Face",
    "Count",
    "Sum",
    "%",
    { "Group", "Table", "Team" },
    { "H", "T" },
    { "Red", "dark blue", "Orange", "light green" },
    { "cat", "dog", "fish" } },
  { "WINDOWS-1252",
    "Würfelversuch der Klasse 6a",
    "Schüler",
    "Datum",
    "Nr.",
    "Ergebnis",
    "Augenzahl",
    "Häufigkeit",
    "Summe",
    "Prozent",
    { "Jörg Müller", "Änne", "Paul" },
    { "Kopf", "Zahl" },
    { "rot", "blau", "grün", "gelb" },
    { "Apfel", "Birne", "große Nuss" } },
  { "WINDOWS-1252",
    "Expérience de la 5e",
    "Élève",
    "Date",
    "Essai",
    "Résultat",
    "Issue",
    "Effectif",
    "Total",
    "Pourcentage",
    { "Chloé", "Jean Noël", "Léa" },
    { "Pile", "Face" },
    { "rouge", "bleu", "vert", "jaune" },
    { "cœur", "trèfle", "pique" } },
  { "WINDOWS-1250",
    "Doświadczenie klasy 8",
    "Uczeń",
    "Data",
    "Próba",
    "Wynik",
    "Ścianka",
    "Liczebność",
    "Razem",
    "Procent",
    { "Łucja", "Jaś Żak", "Ola" },
    { "orzeł", "reszka" },
    { "czerwony", "niebieski", "zielony", "żółty" },
    { "kot", "pies", "żółw" } },
  { "WINDOWS-1251",
    "Опыт 7 класса",
    "Ученик",
    "Дата",
    "Номер",
    "Результат",
    "Исход",
    "Частота",
    "Итого",
    "Процент",
    { "Анна Иванова", "Пётр", "Мария" },
    { "орёл", "решка" },
    { "красный", "синий", "зелёный", "жёлтый" },
    { "кошка", "собака", "рыба" } },
  /* The reader knows none of these words. */
  { "WINDOWS-1252",
    "Luokan 7 koe",
    "Oppilas",
    "Päivä",
    "Heitto",
    "Tulos",
    "Silmäluku",
    "Lukumäärä",
    "Yhteensä",
    "Osuus",
    { "Aino", "Väinö", "Eino" },
    { "kruuna", "klaava" },
    { "punainen", "sininen", "vihreä", "keltainen" },
    { "kissa", "koira", "kala" } },
  { "GBK",
    "七年级的实验",
    "姓名",
    "日期",
    "序号",
    "结果",
    "点数",
    "频数",
    "合计",
    "百分比",
    { "小明", "小红", "李华" },
    { "正面", "反面" },
    { "红色", "蓝色", "绿色", "黄色" },
    { "苹果", "香蕉", "西瓜" } },
};

typedef struct
{
  const Language *words;
  const char *const *labels; /* NULL for a die */
  guint n_outcomes;
  guint n_groups;
  guint n_trials[MOST_GROUPS];
  guint results[MOST_GROUPS][MOST_TRIALS];
  guint counts[MOST_GROUPS + 1][MOST_OUTCOMES + 1]; /* The last of each are the sums */

  GString *text;
  const char *separator;
  const char *line_end;
  gboolean quotes_all;
  gboolean numbers_groups;
  gboolean has_totals;
  guint n_cells; /* In the line */
  gboolean has_code_page;
} Class;

static gboolean
one_in (int n)
{
  return g_test_rand_int_range (0, n) == 0;
}

static void
put (Class *class, const char *text)
{
  gboolean is_quoted = class->quotes_all || strchr (text, *class->separator) != NULL;

  g_string_append_printf (class->text, is_quoted ? "%s\"%s\"" : "%s%s",
                          class->n_cells++ > 0 ? class->separator : "", text);
}

static void
put_number (Class *class, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  put (class, text);
}

static void
put_numbered (Class *class, const char *format, const char *word, guint number)
{
  g_autofree char *text = g_strdup_printf (format, word, number);

  put (class, text);
}

static void
put_outcome (Class *class, guint outcome)
{
  if (class->labels != NULL)
    put (class, class->labels[outcome]);
  else
    put_number (class, outcome + 1);
}

static void
put_group (Class *class, guint group)
{
  if (class->numbers_groups)
    put_number (class, group + 1);
  else
    put_numbered (class, "%s %c", class->words->names[group % 3], 'A' + group);
}

static void
end_line (Class *class)
{
  g_string_append (class->text, class->line_end);
  if (one_in (40))
    g_string_append (class->text, class->line_end);
  class->n_cells = 0;
}

/* A row for each trial, with any of a number, a date and a pupil before its result. */
static void
write_log (Class *class)
{
  static const char *const dates[] = { "%s2026-03-%02u", "%s%u Mar 2026", "%s%u.3.2026",
                                       "%s3/%u/26" };
  const char *date = one_in (3) ? PICK (dates) : NULL;
  gboolean has_numbers = one_in (2);
  gboolean has_names = one_in (2);
  gboolean restarts = one_in (2);
  guint n_rows = 0;

  if (!one_in (5) || (has_names && class->labels != NULL))
    {
      const char *headers[] = { date != NULL ? class->words->date : NULL,
                                has_names ? class->words->pupil : NULL,
                                has_numbers ? class->words->trial : NULL, class->words->result };

      for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
        if (headers[i] != NULL)
          put (class, headers[i]);
      end_line (class);
    }
  for (guint group = 0; group < class->n_groups; group++)
    for (guint trial = 0; trial < class->n_trials[group]; trial++)
      {
        if (date != NULL)
          put_numbered (class, date, "", group + 1);
        if (has_names)
          put_group (class, group);
        if (has_numbers)
          put_number (class, 1 + (restarts ? trial : n_rows++));
        put_outcome (class, class->results[group][trial]);
        end_line (class);
      }
}

static void
write_lines_of_results (Class *class)
{
  gboolean has_names = class->labels == NULL && one_in (2);

  class->numbers_groups = FALSE;
  for (guint group = 0; group < class->n_groups; group++)
    {
      if (has_names)
        put_group (class, group);
      for (guint trial = 0; trial < class->n_trials[group]; trial++)
        put_outcome (class, class->results[group][trial]);
      end_line (class);
    }
}

static void
write_counts (Class *class)
{
  const guint *sums = class->counts[class->n_groups];
  gboolean has_shares = one_in (3);

  put (class, class->words->outcome);
  put (class, class->words->count);
  if (has_shares)
    put (class, class->words->percent);
  end_line (class);
  for (guint outcome = 0; outcome < class->n_outcomes + class->has_totals; outcome++)
    {
      if (outcome < class->n_outcomes)
        put_outcome (class, outcome);
      else
        put (class, class->words->total);
      put_number (class, sums[outcome]);
      if (has_shares)
        put_number (class, 100 * sums[outcome] / MAX (sums[class->n_outcomes], 1));
      end_line (class);
    }
}

static void
write_groups (Class *class, gboolean is_down)
{
  int n_groups = (int) class->n_groups;
  int n_outcomes = (int) class->n_outcomes;

  for (int row = -1; row < (is_down ? n_outcomes : n_groups) + class->has_totals; row++)
    {
      for (int column = -1; column < (is_down ? n_groups : n_outcomes) + class->has_totals;
           column++)
        {
          int group = is_down ? column : row;
          int outcome = is_down ? row : column;

          if (group >= 0 && outcome >= 0)
            put_number (class, class->counts[group][outcome]);
          else if (group == outcome)
            put (class, is_down ? class->words->outcome : class->words->pupil);
          else if (group == n_groups || outcome == n_outcomes)
            put (class, class->words->total);
          else if (group >= 0)
            put_group (class, group);
          else
            put_outcome (class, outcome);
        }
      end_line (class);
    }
}

static void
make_results (Class *class)
{
  static const guint sizes[] = { 4, 6, 6, 6, 6, 8, 10, 12, 20 };
  const Language *words = class->words = &PICK (languages);
  guint kind = g_test_rand_int_range (0, 6);
  gboolean is_loaded = one_in (4);
  gboolean is_even = !one_in (4);
  guint n_trials = g_test_rand_int_range (20, 61);

  class->labels = kind == 0   ? words->coin
                  : kind == 1 ? words->colors
                  : kind == 2 ? words->others
                              : NULL;
  class->n_outcomes = kind == 0 ? 2 : kind == 1 ? 4 : kind == 2 ? 3 : PICK (sizes);
  class->n_groups = g_test_rand_int_range (class->n_outcomes > 6 ? 6 : 3, MOST_GROUPS + 1);
  for (guint group = 0; group < class->n_groups; group++)
    {
      class->n_trials[group] = is_even ? n_trials : (guint) g_test_rand_int_range (20, 61);
      for (guint trial = 0; trial < class->n_trials[group]; trial++)
        {
          guint outcome = is_loaded && one_in (5)
                              ? class->n_outcomes - 1
                              : (guint) g_test_rand_int_range (0, (int) class->n_outcomes);

          class->results[group][trial] = outcome;
          for (guint i = 0; i < 4; i++)
            class->counts[i & 1 ? class->n_groups : group][i & 2 ? class->n_outcomes : outcome]++;
        }
    }
}

static GBytes *
write_class_file (Class *class)
{
  static const char *const separators[] = { ",", ",", ";", "\t", ", ", " | " };
  static const char *const line_ends[] = { "\n", "\r\n", "\r\n", "\r" };
  const char *encodings[] = { "UTF-8", "UTF-8", "UTF-16", class->words->code_page };
  const char *encoding = PICK (encodings);
  guint shape = g_test_rand_int_range (0, 7);
  gsize size;
  char *bytes;

  class->has_code_page = encoding == class->words->code_page;
  class->separator = PICK (separators);
  class->line_end = PICK (line_ends);
  class->quotes_all = one_in (6);
  class->numbers_groups = one_in (3);
  class->has_totals = one_in (2);
  if (encoding == encodings[0] && one_in (4))
    g_string_append (class->text, "\xef\xbb\xbf");
  if (one_in (3))
    {
      put (class, class->words->title);
      end_line (class);
      g_string_append (class->text, one_in (2) ? class->line_end : "");
    }
  if (shape < 3)
    write_log (class);
  else if (shape == 3)
    write_lines_of_results (class);
  else if (shape == 4)
    write_counts (class);
  else
    write_groups (class, shape == 5);
  bytes = g_convert (class->text->str, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_assert_nonnull (bytes);
  return g_bytes_new_take (bytes, size);
}

static int
compare_counts (const void *first, const void *second)
{
  return (int) (*(const guint64 *) first - *(const guint64 *) second);
}

/* A short file's code page may be mistaken, and its names are then told apart by their counts. */
static gboolean
has_counts (const LabImport *import, const Class *class)
{
  guint64 found[MOST_OUTCOMES];
  guint64 known[MOST_OUTCOMES];

  if (lab_tally_get_sides (import->tally) != class->n_outcomes
      || (lab_tally_get_model (import->tally) == NULL) != (class->labels == NULL))
    return FALSE;
  for (guint i = 0; i < class->n_outcomes; i++)
    {
      guint face = class->labels != NULL && !class->has_code_page
                       ? lab_model_find (lab_tally_get_model (import->tally), class->labels[i])
                       : i + 1;

      found[i] = face > 0 ? lab_tally_get_counts (import->tally)[face - 1] : 0;
      known[i] = class->counts[class->n_groups][i];
    }
  if (class->labels != NULL && class->has_code_page)
    {
      qsort (found, class->n_outcomes, sizeof *found, compare_counts);
      qsort (known, class->n_outcomes, sizeof *known, compare_counts);
    }
  return memcmp (found, known, class->n_outcomes * sizeof *found) == 0;
}

static void
test_class_files (void)
{
  const char *wanted = g_getenv ("LAB_CLASS_FILES");
  guint n_files = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : 600;
  guint n_read = 0;
  guint n_misread = 0;
  guint n_undecoded = 0;

  for (guint i = 0; i < n_files; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      Class class = { .text = text };
      g_autoptr (GBytes) bytes = (make_results (&class), write_class_file (&class));
      g_autoptr (LabImport) import = lab_import_read (bytes, "test", (LabReadOptions){ 0 }, NULL);
      gboolean is_right = import->tally != NULL && has_counts (import, &class);

      n_read += is_right;
      n_undecoded += import->fault == LAB_READ_NO_BOOK;
      n_misread += import->tally != NULL && !is_right;
      choices_text (bytes, import);
      if (!is_right)
        {
          g_autofree char *start = g_utf8_substring (g_strdelimit (text->str, "\r\n", '/'), 0,
                                                     MIN (150, g_utf8_strlen (text->str, -1)));

          g_test_message ("%s (fault %d): %s",
                          import->tally != NULL ? counts_text (import) : "Not read", import->fault,
                          start);
        }
    }
  g_test_message ("Of %u files, %u were read and %u misread", n_files, n_read, n_misread);
  g_assert_cmpuint (n_misread, ==, 0);
  /* What can be decoded is up to uchardet and the system. Wine, for one, lacks GB18030. */
  g_assert_cmpuint (15UL * n_undecoded, <, n_files);
  g_assert_cmpuint (20UL * n_read, >=, 19UL * (n_files - n_undecoded));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  setlocale (LC_CTYPE, "");
  g_test_add_func ("/class-files/generated", test_class_files);
  return g_test_run ();
}
