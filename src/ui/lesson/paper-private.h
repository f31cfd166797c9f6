/* Sheets of paper that are filled from the top down. A new one starts when the last is full. */
#pragma once

#include "ui/views/objects/pen.h"

/* All sizes are in points. */
typedef struct
{
  LabPen pen;       /* On the latest sheet */
  LabBox area;      /* What is still free there */
  LabBox whole;     /* What is free on a new one */
  GPtrArray *pages; /* Of recording surfaces */
} LabPaper;

typedef struct
{
  double size;
  gboolean is_bold;
  LabColor color;
} LabLettering;

LabPaper lab_paper_make (double width, double height);
void lab_paper_clear (LabPaper *paper);

/* Starts a new sheet, unless so much is free or this one is empty. */
void lab_paper_need (LabPaper *paper, double height);
void lab_paper_skip (LabPaper *paper, double height);

/* A part of the free area, from so far along the line. Lines start on the right in some languages.
 */
LabBox lab_paper_place (const LabPaper *paper, double start, double width, double height);

/* Wraps the text, which starts so far in, and goes on to further sheets. */
void lab_paper_write (LabPaper *paper, const char *text, LabLettering lettering, double indent);

/* Centred. The text shrinks until it fits, and past that loses its end. */
void lab_paper_write_in (LabPaper *paper, const char *text, LabLettering lettering, LabBox box);

/* Strokes the path thinly. */
void lab_paper_rule (const LabPaper *paper);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabPaper, lab_paper_clear)
