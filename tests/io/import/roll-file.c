#include "support/imports.h"
#include "support/support.h"

static LabImport *
read_bytes (const char *data, gsize size, LabReadOptions options)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return lab_import_read (bytes, "test", options, NULL);
}

static char *
join_counts (const guint64 *counts, guint sides)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sides; i++)
    g_string_append_printf (text, "%s%" G_GUINT64_FORMAT, i > 0 ? " " : "", counts[i]);
  return g_string_free (text, FALSE);
}

static void
assert_counts (const LabImport *import, const char *text, const char *expected)
{
  const char *counts = counts_text (import);
  g_autofree char *escaped = g_strescape (text, NULL);

  if (g_strcmp0 (counts, expected) != 0)
    {
      g_test_message ("%.100s gave %s (fault %d on line %u), not %s", escaped, counts,
                      import->fault, import->line, expected);
      g_test_fail ();
    }
}

static void
test_layouts (void)
{
  static const struct
  {
    const char *text;
    const char *counts;
    LabReadOptions options;
  } cases[] = {
    { "1\n2\n3\n4\n5\n6", "1 1 1 1 1 1" },
    { "# warm-up: 6 6\n3 # lucky\n\n4\n// no\n3\n", "0 0 2 1" },
    { "4 1 1 2\n3, 3, 2,\n\n4  4", "2 2 2 3" },
    { "4,1,1,2,3\n3,2,4,4,1\n", "3 2 2 3" },
    { "Class 7 and its red die\n4\n1\n3\n3\n", "1 0 2 1" },
    { "4,0\n1,0\n3,0\n3,0\n", "1 0 2 1" },
    { "4.000\n1.000\n3.000\n3.000\n", "1 0 2 1" },
    { "٤\n١\n٣\n٣\n", "1 0 2 1" },
    { "sep=;\nDatum;Wurf;Notiz\n1.2.2024;4;\"a;\nb\"\n2.2.2024;3,0;\n3.2.2024;;fehlt\n4.2.2024;3;",
      "0 0 2 1" },
    { "Sides,4\nClass,7\n\nWho,Roll\nAl,4\nBo,3\nCy,3\n", "0 0 2 1" },
    { "#,Wynik\n1,4\n2,3\n3,3\n4,1\n", "1 0 2 1" },
    { "1,4\n2,3\n3,3\n4,1\n5,2\n", "1 1 2 1" },
    { "1,4\n2,3\n3,3\n4,1\n5,2\n6,2\n7,1\n8,4\n9,4\nSum,24\n", "2 2 2 3" },
    { "roll,die\n1,4\n2,3\n3,3\n4,1\n", "1 0 2 1" },
    { "Throw\t1\t2\t3\t4\t5\nResult\t4\t3\t3\t1\t2\n", "1 1 2 1" },
    { "Al: 1 2 2 3\nBo: 4 4 3 1\n", "2 2 2 2" },
    { "n,red,blue\n1,4,1\n2,3,2\n3,3,\n", "1 1", { .column = "Blue" } },
    { "0\n9\n7\n0\n", "0 0 0 0 0 0 1 0 1 2" },
    { "1,204\n2,198\n", "204 198" },
    { "1 1,204\n2 998\n", "1204 998" },
    { "Oczka;Ile\n4;1.000\n3;1 187\n2;998\n1;\nRazem;3.185\nuwagi;7\n", "0 998 1187 1000" },
    { "Face,1,2,3,4,Total\nCount,5,0,7,\"1,200\",1212\n", "5 0 7 1200" },
    { "1 2 3 4\n15 20 17 12\n", "15 20 17 12" },
    { "face,count,percent,expected_percent\n1,20,40,50\n2,30,60,50\n", "20 30" },
    { "A\tB\tC\tD\n1\t20\t40,0 %\t'1/2\n2\t30\t60,0 %\t'1/2\n", "20 30" },
    { "Count,Face\n5,1\n1.2E+01,2\n17,Total\n", "5 12" },
    { "Rolls: 3, 4, 1, 4, 2", "1 1 1 2" },
    { "[3, 4, 1, 4, 2]", "1 1 1 2" },
    { "Group 1: 3 4 1 4\nGroup 2: 2 2 3 1\n", "2 2 2 2" },
    { "1) 3 4 1 4\n2) 2 2 3 1\n3) 1 2 3 4\n", "3 3 3 3" },
    { "4 sided\n3\n4\n1\n3\n", "1 0 2 1" },
    { "4,3,2,1\n18,22,17,25\n", "25 17 22 18" },
    { "Face,Red die\n1,18\n2,22\n", "18 22" },
    { "| Face | Count |\n|---|---|\n| 1 | 8 |\n| 2 | 9 |\n", "8 9" },

    { "Face,Count\n1,5\n3,7\n", "5 0 7", { .sides = 3 } },
    { "23 17 21 19 80", "23 17 21 19", { .layout = LAB_LAYOUT_COUNTS } },
    { "1,4\n2,3\n3,3\n4,1\n", "1 0 2 1", { .layout = LAB_LAYOUT_ROLLS } },
    { "roll,total\n1,4\n2,3\n3,3\n4,1\n", "1 0 2 1" },
    { "Count,Roll\n1,4\n2,3\n3,3\n4,1\n", "1 0 2 1" },
    { "次数,点数\n1,4\n2,3\n3,3\n4,1\n", "1 0 2 1" },
    { "Wurf;Anzahl Augen\n1;4\n2;3\n3;3\n4;1\n", "1 0 2 1" },
    { "Count,Face\n1,4\n2,3\n3,2\n4,1\n", "4 3 2 1" },
    { "Name,Roll\nAl,4\nMax,3\nCy,3\nAverage,3\nMEDIAN:,3\n", "0 0 2 1" },
    { "4\n3\n3\n1\nTotal: 4\n", "1 0 2 1" },
    { "4 3 3 1 2\nСумма 13\n1 1 2 4 4\nСумма 12\n", "3 2 2 3" },
    { "Face,1,2,3,4\nTotal,15,20,17,12\n", "15 20 17 12" },
    { "23\n17\n21\n19\nTotal: 80", "23 17 21 19", { .layout = LAB_LAYOUT_COUNTS } },
    { "٤، ١، ٣، ٣،\n٢، ٢\n", "1 2 2 1" },
    { "小明：4，1，3，3\n小红：2、2、1、4\n", "2 2 2 2" },
    { "备注,点数\n很好，不错,4\n一般,3\n好,3\n", "0 0 2 1" },
    { "⚃ ⚀ ⚂ ⚂ ⚁", "1 1 2 1" },
    { "Face,Count\n4s,12\n1s,9\n3s,7\n2s,5\n", "9 5 7 12" },
    { "Face,Share (%),Seen\n1,41,20\n2,59,30\n", "20 30" },
    { "[1] 4 1 3 3 2\n[6] 2 2 1 4 4\n", "2 3 2 3" },
    { "[4] [1] [3] [3] [2]\n", "1 1 2 1" },
    { ",0\n0,4\n1,3\n2,3\n3,1\n4,2\n", "1 1 2 1" },
    { "4,1,5\n3,3,6\n2,4,6\n2,1,3\n", "2 2 2 2" },
    { "Group: 2\nAl: 3 4 1 4 6\nBo: 2 2 3 5 1\n", "2 2 2 2 1 1" },
    { "Roll,Wert\n1,4\n2,3\n3,3\n4,1\n", "1 0 2 1" },
    { "d8\n4\n1\n3\n", "1 0 1 1 0 0 0 0" },
    { "d8\n4\n1\n3\n", "1 0 1 1 0", { .sides = 5 } },
    { "Al rolled 1d6: 4\nBo rolled 1d6: 1\nAl rolled 1d6: 3\n", "1 0 1 1 0", { .sides = 5 } },
    { "D1,D8\n4,1\n1,4\n3,3\n", "1 0 1 1", { .column = "D8" } },
    { "Al rolled 1d6: 4\nBo rolled 1d6: 1\nAl rolled 1d6: 3\n", "1 0 1 1 0 0" },
    { "Roll,Note\n4,then 2d6 of damage\n3,\n3,\n", "0 0 2 1" },
    { "Group 1: 3 4 1\nGroup 2: 2 2 3\nGroup 3: 1 1 4\nGroup 4: 4 4 4\n", "3 2 2 5" },
    { "1: 3 4 1 4\n2: 2 2 3 1\n3: 1 2 3 4\n4: 4 4 4 4\n", "3 3 3 7" },
    { "Roll #1: 4\nRoll #2: 3\nRoll #3: 3\n", "0 0 2 1" },
    { "1:12\n2:9\n3:11\n4:8\n", "12 9 11 8" },
    { "1=12\n2=9\n", "12 9" },
    { "4-1-3-3-2\n2-2-1\n", "2 3 2 1" },
    { "1 2\n14 16\n", "14 16" },
    { "Face,1,2,Total\nCount,7,8,15\n", "7 8" },
    { "Group 1: 3;4;1;4\nGroup 2: 2;2;3;1\n", "2 2 2 2" },
    { "Face\tCount\n1\t1،204\n2\t1，198\n", "1204 1198" },
    { "1：12\n2：9\n", "12 9" },
    { "Total: 3\nTotal: 4\nTotal: 3\n", "0 0 2 1" },
    { "Seat,Roll\nA1,3\nD20,4\nE1,3\n", "0 0 2 1" },
    { "Week,Roll\nW1,3\nW2,4\nW4,3\n", "0 0 2 1" },
    { "My d5 rolls\n3\n4\n3\n", "0 0 2 1 0" },
    { "4/1/3/3/2", "1 1 2 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabImport) import =
          read_bytes (cases[i].text, strlen (cases[i].text), cases[i].options);

      assert_counts (import, cases[i].text, cases[i].counts);
    }
}

static void
test_refusals (void)
{
  static const char *const red[] = { "Die=red", NULL };
  static const struct
  {
    const char *text;
    LabReadFault fault;
    guint line;
    LabReadOptions options;
  } cases[] = {
    { "", LAB_READ_NO_ROLLS },
    { "Roll\n", LAB_READ_NO_ROLLS },
    { "PK\3\4 workbook", LAB_READ_NO_BOOK },
    { "2\r\n5\r\nfive\r\n1\r\n", LAB_READ_NOT_A_FACE, 3 },
    { "2\r5\r-1\r", LAB_READ_NOT_A_FACE, 3 },
    { "Roll,Note\n2,\"a\r\nb\"\nx,\n1,\n", LAB_READ_NOT_A_FACE, 4 },
    { "Die,Roll\nred,4\n,3\nblue,1\n", LAB_READ_NO_LABEL, 2, { .where = red } },
    { "2\n2.5\n1\n", LAB_READ_NOT_A_FACE, 2 },
    { "1,NaN\n2,40\n3,38\n4,45\n", LAB_READ_NOT_A_COUNT, 1, { .sides = 4 } },
    { "Date,Roll\n1-Jan,lost\n2-Jan,3\n3-Jan,4\n", LAB_READ_NOT_A_FACE, 2 },
    { "3\n#DIV/0!\n4\n", LAB_READ_NOT_A_FACE, 2 },
    { "?,61\n2,48\n3,55\n4,70\n", LAB_READ_NOT_A_FACE, 1 },
    { "1;0,2\n2;0,3\n3;0,1\n4;0,4\n", LAB_READ_NOT_A_FACE, 1 },
    { "Trial,Roll\n1,3\n2,5\n3,6\nBest,6\n", LAB_READ_NOT_A_FACE, 5 },
    { "No.,Results\n1,18\n2,22\n3,17\n4,25\n", LAB_READ_WHICH_CELLS },
    { "1: 18, 2: 22, 3: 17", LAB_READ_WHICH_CELLS },

    { "Die,Result\nd20,17\nd20,4\nd6,3\n", LAB_READ_SEVERAL_DICE },
    { "4 x 5 1\n2 2 3 6\n1 1 4 2\n", LAB_READ_NOT_A_FACE, 1 },
    { "2\n7\n1\n", LAB_READ_NOT_A_FACE, 2, { .sides = 6 } },
    { "2\n0\n1\n", LAB_READ_NOT_A_FACE, 2, { .sides = 6 } },
    { "2\n6\n55\n1\n5\n", LAB_READ_FAR_FACE, 3 },
    { "2\n6\n3\n1\n7\n5\n", LAB_READ_FAR_FACE, 5 },
    { "2\n0\n6\n", LAB_READ_FAR_FACE, 2 },
    { "a,b\n4,1\n3,3\n4,2\n", LAB_READ_WHICH_CELLS },
    { "a,b\n4,1\n", LAB_READ_NO_SUCH_COLUMN, 0, { .column = "c" } },
    { "23 17 21 19 40 12", LAB_READ_WHICH_CELLS },
    { "1,3\n2,6\n3,1\n4,1\n5,5\n6,2\n7,6\n8,4\n9,3\n10,6\n", LAB_READ_WHICH_CELLS },
    { "Face,Count\n1,5\n2,7\n3,9\n", LAB_READ_ODD_FACES },
    { "Face,Count\n1,5\n1,7\n", LAB_READ_REPEATED_FACE, 3 },
    { "Face,Count\n1,5\n2,7\nTotal,13\n", LAB_READ_WRONG_TOTAL, 4 },
    { "Face,Count\n1,5\n2,many\n", LAB_READ_NOT_A_COUNT, 3 },
    { "Face;Count\n1;2.000\n2;3.000\n", LAB_READ_AMBIGUOUS_COUNT, 3 },
    { "Face,Count\n1,998\n2,1,204\n", LAB_READ_NOT_A_COUNT, 3 },
    { "Al rolled 2d6: 7\nBo rolled 2d6: 11\nAl rolled 2d6: 4\n", LAB_READ_NOT_ONE_DIE, 1 },
    { "Dice,Result\n1d20,17\n1d20+3,9\n", LAB_READ_NOT_ONE_DIE, 3 },
    { "Dice,Result\n1d20,17\n2d20kh1,9\n", LAB_READ_NOT_ONE_DIE, 3 },
    { "Roll (2d6)\n11\n9\n12\n", LAB_READ_NOT_ONE_DIE, 1 },
    { "Al d20 + 3: 5\nBo d20 + 3: 9\nAl d20 + 3: 12\n", LAB_READ_NOT_ONE_DIE, 1 },
    { "8,d6\n7,d6\n8,d6\n", LAB_READ_NOT_A_FACE, 1 },
    { "Face,Count\none,10\ntwo,12\nTotal,99\n", LAB_READ_WRONG_TOTAL, 4 },
    { "Face,Freq%\n1,48\n2,52\n", LAB_READ_NOT_COUNTS, 1 },
    { "10:15\n10:16\n11:20\n12:05\n", LAB_READ_NOT_A_FACE, 2 },
    { "1/6\n1/6\n2/6\n", LAB_READ_NOT_A_FACE, 1 },
    { "3d6\n11\n9\n12\n", LAB_READ_NOT_ONE_DIE, 1 },
    { "Al rolls 17 (1-20)\nBo rolls 4 (1-6)\nAl rolls 3 (1-20)\n", LAB_READ_SEVERAL_DICE },

    { "Al: 3 4 1 4 6\nBo: 2 2 3 5 1\nSixes: 1\n", LAB_READ_NOT_A_FACE, 3 },
    { "23\n17\n21\n19\n40\n12\nTotal: 132", LAB_READ_WHICH_CELLS },
    { "1,12\n2,9\n3,11\n4,8\n5,10\n", LAB_READ_WHICH_CELLS },
    { "1,12\n2,9\n3,11\n5,8\n6,10\n", LAB_READ_WHICH_CELLS },
    { "Roll,Xy\n1,4\n2,3\n3,3\n4,9\n", LAB_READ_WHICH_CELLS },
    { "Face,Count\n1,\n2,\n3,\n4,\n", LAB_READ_NO_ROLLS },
    { "Face,Count\n1,0\n2,0\n3,0\n4,0\n", LAB_READ_NO_ROLLS },
    { "Trial\tResult\n1\n2\n3\n4\n5\n", LAB_READ_NO_ROLLS },
    { "Face,Percent\n1,24\n2,26\n3,20\n4,30\n", LAB_READ_NOT_COUNTS, 1 },
    { "Face,Count\n1s,12\n1s,9\n", LAB_READ_REPEATED_FACE, 3 },
    { "Roll,Roll\n4,1\n3,3\n4,2\n", LAB_READ_NO_SUCH_COLUMN, 0, { .column = "Roll" } },
    { "5,0\n3,0\n3,5\n4,0\n1,0\n6,0\n2,0\n", LAB_READ_NOT_A_FACE, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabImport) import =
          read_bytes (cases[i].text, strlen (cases[i].text), cases[i].options);

      if (import->fault != cases[i].fault || import->line != cases[i].line || import->tally != NULL)
        {
          g_test_message ("%s gave fault %d on line %u", cases[i].text, import->fault,
                          import->line);
          g_test_fail ();
        }
    }
}

/* Layouts: one to a line, many to a line, numbered, dated, counts down, counts across. */
static GString *
write_sample (int layout, const char *separator, const char *end, const guint16 *rolls,
              guint n_rolls, const guint64 *counts, guint sides)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "# Würfel%s", end);
  if (layout == 3 || layout == 4)
    g_string_append_printf (text, "Größe%sÄrger%s", separator, end);
  for (guint i = 0; i < n_rolls && layout < 4; i++)
    {
      if (layout >= 2)
        g_string_append_printf (text, layout == 2 ? "%u%s" : "2024-01-%02u%s",
                                layout == 2 ? i + 1 : i % 28 + 1, separator);
      g_string_append_printf (text, "%u%s", rolls[i], layout == 1 && i % 7 != 6 ? separator : end);
    }
  for (guint i = 0; i < sides && layout == 4; i++)
    g_string_append_printf (text, "%u%s%" G_GUINT64_FORMAT "%s", i + 1, separator, counts[i], end);
  for (guint i = 0; i < 2 * sides && layout == 5; i++)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT "%s", i < sides ? i + 1 : counts[i - sides],
                            (i + 1) % sides == 0 ? end : separator);
  return text;
}

static void
test_round_trips (void)
{
  static const char *const separators[] = { ",", ";", "\t", " ", ", " };
  static const char *const ends[] = { "\n", "\r\n", "\r" };
  static const char *const encodings[] = { "UTF-8",       "UTF-16",       "WINDOWS-1250",
                                           "ISO-8859-15", "WINDOWS-1252", "UTF-8" };
  static const guint sizes[] = { 2, 4, 6, 8, 10, 12, 20 };

  for (guint mix = 0; mix < 6 * 5 * 3 * 6; mix++)
    {
      guint sides = sizes[g_test_rand_int_range (0, G_N_ELEMENTS (sizes))];
      guint n_rolls = mix % 97 == 0 ? 25000 : g_test_rand_int_range (500, 700);
      g_autofree guint16 *rolls = g_new (guint16, n_rolls);
      guint64 counts[20] = { 0 };
      g_autoptr (GString) text = NULL;
      g_autofree char *encoded = NULL;
      g_autofree char *expected = NULL;
      g_autoptr (LabImport) import = NULL;
      int layout = sides == 2 && mix % 6 == 5 ? 4 : (int) mix % 6;
      gsize size;

      for (guint i = 0; i < n_rolls; i++)
        {
          rolls[i] = g_test_rand_int_range (1, (int) sides + 1);
          counts[rolls[i] - 1]++;
        }
      text = write_sample (layout, separators[mix / 6 % 5], ends[mix / 30 % 3], rolls, n_rolls,
                           counts, sides);
      if (mix / 90 == 5)
        g_string_prepend (text, "\xef\xbb\xbf");
      encoded = g_convert (text->str, -1, encodings[mix / 90], "UTF-8", NULL, &size, NULL);
      import = read_bytes (encoded, size, (LabReadOptions){ 0 });
      expected = join_counts (counts, sides);
      assert_counts (import, text->str, expected);
      for (guint i = 0; i < n_rolls && layout < 4; i++)
        g_assert_cmpuint (
            GUINT16_FROM_LE (((const guint16 *) g_bytes_get_data (
                ((LabBatch *) lab_tally_get_imports (import->tally)->pdata[0])->order, NULL))[i]),
            ==, rolls[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roll-file/layouts", test_layouts);
  g_test_add_func ("/roll-file/refusals", test_refusals);
  g_test_add_func ("/roll-file/round-trips", test_round_trips);
  return g_test_run ();
}
