<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ajul/Ajul">
    <file>style.css</file>
    <file>ajul-window.ui</file>
    <file>dialogs/ajul-game-form.ui</file>
    <file>dialogs/ajul-library-dialog.ui</file>
    <file>dialogs/ajul-library-row.ui</file>
    <file>dialogs/ajul-new-game-dialog.ui</file>
    <file>dialogs/ajul-players-page.ui</file>
    <file>dialogs/ajul-preferences.ui</file>
    <file>dialogs/ajul-seat-dialog.ui</file>
    <file>dialogs/ajul-seat-editor.ui</file>
    <file>dialogs/ajul-shortcuts-dialog.ui</file>
    <file>dialogs/ajul-tiles-group.ui</file>
    <file>widgets/ajul-move-log.ui</file>
    <file>widgets/ajul-move-row.ui</file>
    <file>widgets/ajul-result-view.ui</file>
    <file>widgets/ajul-seat-chip.ui</file>
    <file>widgets/ajul-seat-strip.ui</file>
    <file>widgets/ajul-side-pane.ui</file>
    <file>widgets/ajul-status.ui</file>
  </gresource>
</gresources>
