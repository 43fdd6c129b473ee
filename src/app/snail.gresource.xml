<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/snail">
    <file>scaled.css</file>
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file alias="snail-check-window.ui">check/snail-check-window.ui</file>
    <file alias="snail-class-pane.ui">run/snail-class-pane.ui</file>
    <file alias="snail-comparison-view.ui">check/snail-comparison-view.ui</file>
    <file alias="snail-expected-view.ui">check/snail-expected-view.ui</file>
    <file alias="snail-exporter.ui">export/snail-exporter.ui</file>
    <file alias="snail-find-bar.ui">canvas/snail-find-bar.ui</file>
    <file alias="snail-job-preview.ui">export/snail-job-preview.ui</file>
    <file alias="snail-mistake-bar.ui">canvas/snail-mistake-bar.ui</file>
    <file alias="snail-note-row.ui">sidebar/snail-note-row.ui</file>
    <file alias="snail-number-entry.ui">widgets/snail-number-entry.ui</file>
    <file alias="snail-output-view.ui">run/snail-output-view.ui</file>
    <file alias="snail-play-bar.ui">canvas/snail-play-bar.ui</file>
    <file alias="snail-presenter-controls.ui">canvas/snail-presenter-controls.ui</file>
    <file alias="snail-report-view.ui">check/snail-report-view.ui</file>
    <file alias="snail-run-shortcuts.ui">run/snail-run-shortcuts.ui</file>
    <file alias="snail-run-window.ui">run/snail-run-window.ui</file>
    <file alias="snail-sidebar.ui">sidebar/snail-sidebar.ui</file>
    <file alias="snail-slides-dialog.ui">export/snail-slides-dialog.ui</file>
    <file>snail-slideshow.ui</file>
    <file alias="snail-input-pane.ui">check/snail-input-pane.ui</file>
    <file alias="snail-toast.ui">widgets/snail-toast.ui</file>
    <file alias="snail-transport.ui">canvas/snail-transport.ui</file>
    <file alias="snail-variant-bar.ui">check/snail-variant-bar.ui</file>
    <file alias="snail-verdict-view.ui">run/snail-verdict-view.ui</file>
    <file alias="snail-walk-view.ui">run/snail-walk-view.ui</file>
    <file>snail-window.ui</file>
    <file alias="icons/scalable/apps/snail.svg">icons/snail.svg</file>
  </gresource>
</gresources>
