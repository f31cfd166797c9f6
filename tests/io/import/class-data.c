/* What classes collect: groups, names, models and workbooks. The counts were made by eye. */

#include "io/import/import.h"

#include "io/input.h"
#include "support/support.h"

static LabImport *
read_text (const char *text, LabReadOptions options)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lab_import_read (bytes, "test", options, NULL);
}

/* Each group as its counts, after its name if there are several. */
static void
assert_groups (const LabImport *import, const char *text, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  const GPtrArray *groups = import->tally != NULL ? lab_tally_get_imports (import->tally) : NULL;

  for (guint i = 0; groups != NULL && i < groups->len; i++)
    {
      const LabBatch *group = groups->pdata[i];

      g_string_append (found, i > 0 ? " | " : "");
      if (groups->len > 1)
        g_string_append_printf (found, "%s: ", group->source);
      for (guint face = 0; face < group->sides; face++)
        g_string_append_printf (found, "%s%" G_GUINT64_FORMAT, face > 0 ? " " : "",
                                group->counts[face]);
    }
  if (!g_str_equal (found->str, expected))
    g_test_fail_printf ("%s gave “%s” (fault %d), not “%s”", text, found->str, import->fault,
                        expected);
}

static void
test_layouts (void)
{
  static const struct
  {
    const char *text;
    const char *groups;
    LabReadOptions options;
  } cases[] = {
    { "Group,1,2,3,4\nAl,5,5,6,4\nBo,3,7,7,3\nCy,8,2,4,6\n",
      "Al: 5 5 6 4 | Bo: 3 7 7 3 | Cy: 8 2 4 6" },
    { "Face;Al;Bo;Total\n1;5;3;8\n2;5;7;12\n3;6;7;13\n4;4;3;7\nTotal;20;20;40\n",
      "Al: 5 5 6 4 | Bo: 3 7 7 3" },
    { "Our coins\n\nName\tHeads\tTails\nAl\t12\t8\nBo\t9\t11\n", "Al: 12 8 | Bo: 9 11" },
    { "Group,1,2,3,4\nAl,5,5,6,4\nBo,3,7,7,3\nCy,8,2,4,6\n",
      "Bo: 3 7 7 3 | Cy: 8 2 4 6",
      { .cells = { 2, 1, 4, 5 } } },
    { "H\nt\nheads\nT\nTails\nh\nh\n", "4 3" },
    { "HTTHH\nTTTHT\n", "4 6" },
    { "red\nblue\nRed\nred\ngreen\nblue\nred\n", "4 2 1" },
    { "four\none\nThree\nthree\n", "1 0 2 1" },
    { "Roll\n4\nNA\n1\n-\n3\n3\n", "1 0 2 1" },
    { "Die,Roll\nred,4\nblue,2\nred,1\nRed,3\nblue,2\nred,3\nred,4\n",
      "1 0 2 2",
      { .where = "die=RED" } },
    { "a,b\n4,1\n3,3\n4,2\n", "1 1 2 2", { .takes_all = TRUE } },
    { "a,b\n4,1\n3,3\n4,2\n", "0 0 1 2", { .cells = { 1, 0, 4, 1 } } },
    { "\xc3\xf0\xe0\xed\xfc;\xd7\xe0\xf1\xf2\xee\xf2\xe0\n1;3\n2;1\n3;2\n4;2\n",
      "3 1 2 2",
      { .encoding = "windows-1251" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabImport) import = read_text (cases[i].text, cases[i].options);

      assert_groups (import, cases[i].text, cases[i].groups);
    }
}

static void
test_doubts (void)
{
  static const struct
  {
    const char *text;
    guint times;
    LabReadFault fault;
  } cases[] = {
    { "7 6 8 5 9 7 4 10 6 8 7 3 11 5 9 7 6 8 2 12\n", 10, LAB_READ_TOTALS },
    { "1 2 3 4 5\n5 4 3 2 1\n2 2 5 1 4\n", 10, LAB_READ_MISSING_FACE },
    { "Die,Roll\nred,4\nblue,2\nred,1\nblue,3\n", 1, LAB_READ_SEVERAL_DICE },
    { "Face,Count\n1,111\n2,11111\n3,11\n4,1111\n", 1, LAB_READ_TALLY_MARKS },
    { "Time,Your rolls\n3/4/2026 10:10:07,\"4, 3, 1, 2, 6\"\n3/4/2026 10:11:09,\"5, 3, 1, 1, 6\"\n",
      1, LAB_READ_NOT_A_FACE },
    { "Group,1,2,3,4,Total\nAl,5,5,6,4,20\nBo,3,7,7,3,21\nCy,8,2,4,6,20\n", 1,
      LAB_READ_WRONG_TOTAL },
    { "H H H H\n", 3, LAB_READ_ONE_OUTCOME },
    { "Group,Heads,Tails\n", 1, LAB_READ_NO_ROLLS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (LabImport) import = NULL;

      for (guint n = 0; n < cases[i].times; n++)
        g_string_append (text, cases[i].text);
      import = read_text (text->str, (LabReadOptions){ 0 });
      if (import->fault != cases[i].fault)
        g_test_fail_printf ("%s gave fault %d", cases[i].text, import->fault);
    }
}

static void
test_model (void)
{
  g_autoptr (LabModel) model =
      lab_model_new (LAB_MODEL_EXPRESSION, "2d2", (const char *[]){ "2", "3", "4", NULL },
                     (double[]){ 0.25, 0.5, 0.25 });
  g_autoptr (LabImport) totals = read_text ("3\n2\n3\n3\n", (LabReadOptions){ .model = model });
  g_autoptr (LabImport) stray = read_text ("3\n2\n1\n3\n", (LabReadOptions){ .model = model });

  assert_groups (totals, "totals", "1 3 0");
  g_assert_cmpint (stray->fault, ==, LAB_READ_NOT_AN_OUTCOME);
  g_assert_cmpuint (stray->line, ==, 3);
}

static void
test_hundred (void)
{
  g_autoptr (LabImport) import = read_text ("00\n07\n93\n00\n", (LabReadOptions){ .sides = 100 });

  g_assert_cmpuint (lab_tally_get_counts (import->tally)[99], ==, 2);
}

/* LibreOffice saved both. They have formulas, dates, repeated cells and two sheets. */
static void
test_workbook (gconstpointer name)
{
  g_autoptr (GBytes) bytes =
      lab_input_read (g_test_get_filename (G_TEST_DIST, "fixtures", "workbooks", name, NULL),
                      LAB_INPUT_MAX_SIZE, NULL);
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) / 4);
  g_autoptr (LabImport) any = lab_import_read (bytes, name, (LabReadOptions){ 0 }, NULL);
  g_autoptr (LabImport) groups =
      lab_import_read (bytes, name, (LabReadOptions){ .sheet = "groups" }, NULL);
  g_autoptr (LabImport) log =
      lab_import_read (bytes, name, (LabReadOptions){ .sheet = "Log" }, NULL);
  g_autoptr (LabImport) cut =
      lab_import_read (half, name, (LabReadOptions){ .sheet = "Log" }, NULL);

  g_assert_cmpint (any->text_fault, ==, LAB_TEXT_WHICH_SHEET);
  assert_groups (groups, name, "Anna: 5 5 5 5 | Jörg: 3 7 7 3 | Мария: 8 2 4 6");
  assert_groups (log, name, "1 1 2 3");
  g_assert_cmpint (cut->fault, ==, LAB_READ_NO_TEXT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class-data/layouts", test_layouts);
  g_test_add_func ("/class-data/doubts", test_doubts);
  g_test_add_func ("/class-data/model", test_model);
  g_test_add_func ("/class-data/hundred", test_hundred);
  g_test_add_data_func ("/class-data/xlsx", "class.xlsx", test_workbook);
  g_test_add_data_func ("/class-data/ods", "class.ods", test_workbook);
  return g_test_run ();
}
