/* The list of the widgets that templates can name. */
#pragma once

void lab_widget_types_ensure (void);
