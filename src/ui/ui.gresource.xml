<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chancelab/ChanceLab">
    <file preprocess="xml-stripblanks">kit/choice.ui</file>
    <file preprocess="xml-stripblanks">kit/field.ui</file>
    <file preprocess="xml-stripblanks">kit/run-bar.ui</file>
    <file preprocess="xml-stripblanks">kit/toast.ui</file>
    <file preprocess="xml-stripblanks">lesson/area.ui</file>
    <file preprocess="xml-stripblanks">lesson/bar.ui</file>
    <file preprocess="xml-stripblanks">lesson/editor.ui</file>
    <file preprocess="xml-stripblanks">lesson/printer.ui</file>
    <file preprocess="xml-stripblanks">lesson/text-field.ui</file>
    <file preprocess="xml-stripblanks">pages/activities/activities-page.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/bag-editor.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/bag-row.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/experiment-page.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/kind-picker.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/object-picker.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/question-bar.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/results-card.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/setup-bar.ui</file>
    <file preprocess="xml-stripblanks">pages/experiment/table-entry.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/fair-page.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/group-grid.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/import-options.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/importer.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/model-picker.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/reading-list.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/roll-pad.ui</file>
    <file preprocess="xml-stripblanks">pages/fair/tally-card.ui</file>
    <file preprocess="xml-stripblanks">pages/games/guess-page.ui</file>
    <file preprocess="xml-stripblanks">pages/games/records-card.ui</file>
    <file preprocess="xml-stripblanks">pages/games/rps-page.ui</file>
    <file preprocess="xml-stripblanks">pages/odds/expression-entry.ui</file>
    <file preprocess="xml-stripblanks">pages/odds/odds-page.ui</file>
    <file preprocess="xml-stripblanks">pages/run/dice-card.ui</file>
    <file preprocess="xml-stripblanks">pages/run/dice-page.ui</file>
    <file preprocess="xml-stripblanks">pages/run/event-card.ui</file>
    <file preprocess="xml-stripblanks">pages/run/pair-page.ui</file>
    <file preprocess="xml-stripblanks">pages/warmups/warmups-page.ui</file>
    <file preprocess="xml-stripblanks">shell/dialog.ui</file>
    <file preprocess="xml-stripblanks">shell/window.ui</file>
    <file preprocess="xml-stripblanks">views/chart-card.ui</file>
    <file preprocess="xml-stripblanks">views/chart-view.ui</file>
    <file preprocess="xml-stripblanks">views/details.ui</file>
    <file preprocess="xml-stripblanks">views/table-view.ui</file>
  </gresource>
</gresources>
