#include "report/diagrams/two-way.h"

#include <glib/gi18n.h>

#include "report/diagrams/columns-private.h"
#include "report/experiment/words.h"
#include "report/model/format.h"

#define BOTH (1 << (LAB_DIAGRAM_IN_A | LAB_DIAGRAM_IN_B))

typedef struct
{
  const LabCrossing *crossing;
  const LabCrossMarks *marks;
  LabCrossCounts counts;
  GPtrArray *lines; /* The names, with that of the totals last */
  GPtrArray *places;
  const LabFindings *findings;
  const LabExperiment *experiment;
  const char *place_title;
  LabShareForm form;
  LabCrossing *own; /* The crossing, unless that is the findings' */
} Grid;

static LabDiagramFlags
find_flags (const LabCrossMarks *marks, guint region)
{
  if (marks->lines == 0 && marks->places == 0)
    return 0;
  return region | (lab_events_get_regions (marks) >> region & 1 ? LAB_DIAGRAM_MARKED : 0)
         | (lab_events_get_condition (marks) >> region & 1 ? LAB_DIAGRAM_GIVEN : 0);
}

static LabCell
make_state (LabDiagramFlags flags)
{
  GString *state = g_string_new (NULL);

  if (flags & LAB_DIAGRAM_IN_A)
    lab_format_append_item (state, "A");
  if (flags & LAB_DIAGRAM_IN_B)
    lab_format_append_item (state, "B");
  if (flags & LAB_DIAGRAM_MARKED)
    lab_format_append_item (state, _ ("Marked"));
  return lab_cell_take_text (g_string_free (state, FALSE));
}

static LabCell
make_theory (const Grid *grid, const LabCrossMarks *marks, guint regions)
{
  LabCell cell;
  mpz_t ways;

  mpz_init (ways);
  lab_events_weigh (grid->crossing, marks, regions, ways);
  cell = lab_cell_take_fraction (lab_events_dup_ways (grid->crossing, ways, grid->form));
  mpz_clear (ways);
  return cell;
}

static void
add_header (LabTable *table, const char *name, LabDiagramFlags flags, guint line, guint place)
{
  lab_table_add_row (table, lab_cell_take_text (g_strdup (name)), lab_cell_empty (),
                     lab_cell_empty (), make_state (flags), lab_cell_take_text (g_strdup (name)),
                     lab_cell_integer (flags), lab_cell_integer (line), lab_cell_integer (place));
}

gboolean
lab_two_way_has_pairs (const LabExperiment *experiment, const LabStepView *view)
{
  return !view->crosses_record && lab_crossing_fits_pairs (experiment);
}

gboolean
lab_two_way_has_records (const LabExperiment *experiment, const LabStepView *view)
{
  return lab_two_way_has_pairs (experiment, view) && experiment->measure->gives == LAB_GIVES_NUMBER;
}

LabCellFigure
lab_two_way_get_figure (const LabChart *chart)
{
  guint column = chart->n_series > 0 ? chart->series[0].column : LAB_DIAGRAM_THEORY;

  return column == LAB_DIAGRAM_THEORY  ? LAB_FIGURE_THEORY
         : column == LAB_DIAGRAM_COUNT ? LAB_FIGURE_FREQUENCY
                                       : LAB_FIGURE_RECORD;
}

/* Hidden theory leaves the cells to be filled in. */
static void
show_figures (LabChart *chart, const Grid *grid, gboolean has_records)
{
  LabCellFigure figure = grid->findings->step->view.figure;
  g_autofree char *measure = lab_words_dup_measure (grid->experiment);

  if (figure <= LAB_FIGURE_RECORD && has_records)
    lab_diagram_show (chart, LAB_DIAGRAM_LABEL, g_intern_string (measure));
  else if (lab_run_get_length (grid->findings->run) > 0
           && (figure != LAB_FIGURE_THEORY || !grid->crossing->has_theory))
    lab_diagram_show (chart, LAB_DIAGRAM_COUNT, NULL);
  else if (grid->crossing->has_theory)
    lab_diagram_show (chart, LAB_DIAGRAM_THEORY, NULL);
}

static LabCell
make_record (const Grid *grid, guint line, guint place)
{
  guint16 draws[] = { g_array_index (grid->crossing->kinds, guint16, line),
                      g_array_index (grid->crossing->seconds, guint16, place) };

  return mpz_sgn (grid->crossing->ways[line][place]) > 0 ? lab_cell_take_text (
             g_strdup (lab_format_value (lab_measure_take_all (grid->experiment, draws, 2)).text))
                                                         : lab_cell_empty ();
}

static LabCrossMarks
mark_cell (const Grid *grid, guint line, guint place)
{
  return (LabCrossMarks){ line == grid->crossing->lines.length ? G_MAXUINT : 1U << line,
                          place == grid->crossing->places.length ? G_MAXUINT : 1U << place };
}

static void
add_cell (LabTable *table, const Grid *grid, guint line, guint place)
{
  gboolean sums_lines = line == grid->crossing->lines.length;
  gboolean sums_places = place == grid->crossing->places.length;
  LabCrossMarks cell = mark_cell (grid, line, place);
  LabDiagramFlags flags =
      sums_lines || sums_places
          ? 0
          : find_flags (grid->marks, lab_events_find_region (grid->marks, line, place));

  lab_table_add_row (
      table,
      lab_cell_take_text (
          g_strconcat (grid->lines->pdata[line], " / ", grid->places->pdata[place], NULL)),
      make_theory (grid, &cell, BOTH),
      lab_cell_count (lab_events_count (grid->crossing, &grid->counts, &cell, BOTH)),
      make_state (flags),
      !sums_lines && !sums_places && grid->crossing->seconds != NULL
              && lab_two_way_has_records (grid->experiment, &grid->findings->step->view)
          ? make_record (grid, line, place)
          : lab_cell_empty (),
      lab_cell_integer (flags), lab_cell_integer (line + 1), lab_cell_integer (place + 1));
}

/* The grid as people would copy it: the trials if there are any, and else the theory. */
static void
add_figures (LabReport *report, const Grid *grid, const char *theory_title)
{
  gboolean has_trials = lab_run_get_length (grid->findings->run) > 0 || !grid->crossing->has_theory;
  LabTable *table = lab_table_new ("grid", has_trials ? _ ("Frequency") : theory_title);

  lab_table_add_column (table, "first", _ ("First result"), LAB_COLUMN_WORDS);
  for (guint place = 0; place < grid->places->len; place++)
    lab_table_add_column (table, grid->places->pdata[place], grid->places->pdata[place],
                          has_trials ? LAB_COLUMN_NUMBERS : LAB_COLUMN_THEORY);
  for (guint line = 0; line < grid->lines->len; line++)
    {
      g_autofree LabCell *cells = g_new (LabCell, 1 + grid->places->len);

      cells[0] = lab_cell_take_text (g_strdup (grid->lines->pdata[line]));
      for (guint place = 0; place < grid->places->len; place++)
        {
          LabCrossMarks cell = mark_cell (grid, line, place);

          cells[1 + place] =
              has_trials
                  ? lab_cell_count (lab_events_count (grid->crossing, &grid->counts, &cell, BOTH))
                  : make_theory (grid, &cell, BOTH);
        }
      lab_table_add_cells (table, cells, 1 + grid->places->len);
    }
  lab_report_add_table (report, table)->is_extra = TRUE;
}

static void
add_table (LabReport *report, const Grid *grid)
{
  g_autofree char *theory_title = lab_events_dup_theory_title (grid->crossing, grid->form);
  LabTable *table = lab_diagram_table_new ("two-way", _ ("Two-way table"), "", theory_title);
  LabChart *chart;

  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  for (guint place = 0; place < grid->places->len; place++)
    add_header (table, grid->places->pdata[place],
                grid->marks->places >> place & 1 ? LAB_DIAGRAM_IN_B : 0, 0, place + 1);
  for (guint line = 0; line < grid->lines->len; line++)
    {
      add_header (table, grid->lines->pdata[line],
                  grid->marks->lines >> line & 1 ? LAB_DIAGRAM_IN_A : 0, line + 1, 0);
      for (guint place = 0; place < grid->places->len; place++)
        add_cell (table, grid, line, place);
    }

  add_figures (report, grid, theory_title);
  chart = lab_diagram_add (report, table, LAB_CHART_TWO_WAY);
  chart->details = "grid";
  show_figures (chart, grid,
                lab_two_way_has_records (grid->experiment, &grid->findings->step->view));
  /* Translators: The two-way table, by the short name that school has for it. */
  chart->tab = lab_experiment_has_diagrams (grid->experiment) ? _ ("Grid") : NULL;
  chart->x_title = grid->place_title;
  chart->y_title = _ ("First result");
  chart->least_lines = 4 + grid->lines->len * 5 / 4;
  if (grid->crossing->places.length == 0)
    chart->empty_text = _ ("Each trial will show here.");
}

static char *
dup_members (const GPtrArray *names, guint bits)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i + 1 < names->len; i++)
    if (bits >> i & 1)
      lab_format_append_item (list, names->pdata[i]);
  return g_string_free (list, FALSE);
}

static void
add_venn (LabReport *report, const Grid *grid)
{
  static const char *const names[] = { N_ ("Neither A nor B"), N_ ("A but not B"),
                                       N_ ("B but not A"), N_ ("A and B") };
  g_autofree char *theory_title = lab_events_dup_theory_title (grid->crossing, grid->form);
  g_autofree char *lines = dup_members (grid->lines, grid->marks->lines);
  g_autofree char *places = dup_members (grid->places, grid->marks->places);
  LabTable *table = lab_diagram_table_new ("venn", _ ("Venn diagram"), "", theory_title);
  LabChart *chart;

  for (guint region = 0; region < G_N_ELEMENTS (names); region++)
    {
      LabDiagramFlags flags = find_flags (grid->marks, region);

      lab_table_add_row (table, lab_cell_take_text (g_strdup (_ (names[region]))),
                         make_theory (grid, grid->marks, 1U << region),
                         lab_cell_count (lab_events_count (grid->crossing, &grid->counts,
                                                           grid->marks, 1U << region)),
                         make_state (flags & LAB_DIAGRAM_MARKED), lab_cell_empty (),
                         lab_cell_integer (flags));
    }
  chart = lab_diagram_add (report, table, LAB_CHART_VENN);
  show_figures (chart, grid, FALSE);
  chart->mode_of = "two-way";
  chart->set_names = g_strdupv ((char *[]){ "A", "B", NULL });
  /* Translators: Lists of results, and between them what is recorded, such as "Total". */
  chart->note = g_strdup_printf (_ ("A: the first result is %s. B (%s): %s."), lines,
                                 grid->place_title, places);
  if (*lines == '\0' || *places == '\0')
    chart->empty_text = _ ("First mark rows as A and columns as B in the table.");
}

/* The name of the one line or place that is marked, if that is a word. Else NULL. */
static const char *
find_own_name (const GPtrArray *names, guint bits)
{
  guint index = g_bit_storage (bits) - 1;

  return bits == 1U << index && index + 1 < names->len
                 && g_unichar_isalpha (g_utf8_get_char (names->pdata[index]))
             ? names->pdata[index]
             : NULL;
}

/* The marks as they are meant: with only A or only B, "A and B" is just that one. */
static LabCrossMarks
settle_marks (const Grid *grid)
{
  LabCrossMarks marks = *grid->marks;

  if (marks.places == 0 && marks.event == LAB_A_AND_B)
    marks.event = LAB_JUST_A;
  if (marks.lines == 0 && marks.event == LAB_A_AND_B)
    marks.event = LAB_JUST_B;
  return marks;
}

/* Also gives the name of its condition. */
static char *
name_event (const Grid *grid, const LabCrossMarks *marks, const char **condition)
{
  const char *a = find_own_name (grid->lines, marks->lines);
  const char *b = find_own_name (grid->places, marks->places);
  /* Two draws from one bag have the same names, which would not say which draw is meant. */
  gboolean has_names =
      a != NULL && b != NULL
      && !g_ptr_array_find_with_equal_func (grid->places, a, g_str_equal, NULL)
      && !g_ptr_array_find_with_equal_func (grid->lines, b, g_str_equal, NULL)
      && (grid->crossing->seconds != NULL || grid->experiment->measure->gives != LAB_GIVES_ORDER);

  *condition = marks->event == LAB_B_GIVEN_A ? (has_names ? a : "A") : has_names ? b : "B";
  return has_names ? lab_events_dup_name (marks->event, a, b)
                   : g_strdup (lab_events_get_name (marks->event));
}

static void
say_event (LabReport *report, const Grid *grid)
{
  LabCrossMarks marks = settle_marks (grid);
  const char *condition;
  g_autofree char *name = name_event (grid, &marks, &condition);

  lab_events_say (report, grid->crossing, &grid->counts, &marks,
                  (LabEventWords){ "event-hits", "event-chance", name, condition, grid->form });
  if (grid->crossing->has_theory && marks.lines != 0 && marks.places != 0)
    lab_events_say_independence (report, "independence", grid->crossing, &marks, grid->form);
}

static void
clear_grid (Grid *grid)
{
  g_clear_pointer (&grid->own, lab_crossing_free);
  g_ptr_array_unref (grid->lines);
  g_ptr_array_unref (grid->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, clear_grid)

static Grid
make_grid (const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  g_autoptr (LabValues) values = lab_values_new (findings->run, findings->theory);
  gboolean has_pairs = lab_two_way_has_pairs (experiment, &findings->step->view);
  LabCrossing *own = has_pairs                    ? lab_crossing_new_of_pairs (experiment)
                     : findings->crossing == NULL ? lab_crossing_new (values, NULL)
                                                  : NULL;
  g_autofree char *measure = lab_words_dup_measure (experiment);
  Grid grid = { own != NULL ? own : findings->crossing,
                &findings->step->view.marks,
                .lines = g_ptr_array_new_with_free_func (g_free),
                g_ptr_array_new_with_free_func (g_free),
                findings,
                experiment,
                .own = own };

  grid.place_title = has_pairs ? _ ("Second result") : g_intern_string (measure);
  g_assert (grid.crossing != NULL);
  grid.form = lab_findings_get_form (findings);
  grid.counts = lab_crossing_count (grid.crossing, values);
  for (guint line = 0; line < grid.crossing->lines.length; line++)
    g_ptr_array_add (grid.lines, lab_crossing_dup_line_name (grid.crossing, values, line));
  for (guint place = 0; place < grid.crossing->places.length; place++)
    g_ptr_array_add (grid.places, lab_crossing_dup_place_name (grid.crossing, values, place));
  /* Translators: The row and the column of totals in a two-way table. Keep it short. */
  g_ptr_array_add (grid.lines, g_strdup (C_ ("two-way table", "All")));
  g_ptr_array_add (grid.places, g_strdup (C_ ("two-way table", "All")));
  return grid;
}

LabGist
lab_two_way_find_gist (const LabFindings *findings)
{
  g_auto (Grid) grid = make_grid (findings);
  LabCrossMarks marks = settle_marks (&grid);
  const char *condition;
  g_autofree char *name = name_event (&grid, &marks, &condition);

  return lab_events_find_gist (grid.crossing, &grid.counts, &marks, name);
}

void
lab_two_way_report_add (LabReport *report, const LabFindings *findings)
{
  const LabCrossMarks *marks = &findings->step->view.marks;
  g_auto (Grid) grid = make_grid (findings);

  add_table (report, &grid);
  add_venn (report, &grid);
  if (marks->lines != 0 || marks->places != 0)
    say_event (report, &grid);
  if (marks->lines == 0 || marks->places == 0)
    lab_report_say (
        report, "event-hint", "%s",
        _ ("Click the names of rows to mark them as A, and of columns to mark them as B."));
  if (!grid.crossing->has_theory)
    lab_report_say (report, "event-chance", "%s",
                    findings->is_working
                        ? _ ("Working out the theory…")
                        : _ ("The theory of this table is not known. The trials still fill it."))
        ->is_theory = TRUE;
}

void
lab_two_way_mark (const LabChart *chart, guint64 row, LabCrossMarks *marks)
{
  guint line;
  guint place;

  if (row >= chart->end_row)
    return;
  line = (guint) lab_chart_get_value (chart, row, LAB_TWO_WAY_LINE);
  place = (guint) lab_chart_get_value (chart, row, LAB_TWO_WAY_PLACE);
  /* The totals come last, and are no events. */
  line = line < lab_chart_get_value (chart, chart->end_row - 1, LAB_TWO_WAY_LINE) ? line : 0;
  place = place < lab_chart_get_value (chart, chart->end_row - 1, LAB_TWO_WAY_PLACE) ? place : 0;
  if (line > 0 && place > 0)
    marks->lines = marks->places = 0;
  marks->lines ^= 1U << line >> 1;
  marks->places ^= 1U << place >> 1;
}
