resources = gnome.compile_resources(
  'snail-resources',
  'snail.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'snail',
  extra_args: '--manual-register',
)

app_deps = [export_dep, gtk_dep, adwaita_dep, source_view_dep]
app_inc = include_directories('.', 'canvas', 'check', 'export', 'sidebar', 'widgets')

app_lib = static_library(
  'snail-app',
  'snail-about.c',
  'snail-application.c',
  'snail-document.c',
  'snail-history.c',
  'snail-option-property.c',
  'snail-window-actions.c',
  'snail-window-keys.c',
  'snail-window-open.c',
  'snail-window.c',
  'canvas/snail-canvas-gestures.c',
  'canvas/snail-canvas-menu.c',
  'canvas/snail-canvas-paint.c',
  'canvas/snail-canvas-words.c',
  'canvas/snail-canvas.c',
  'canvas/snail-find-bar.c',
  'canvas/snail-player.c',
  'canvas/snail-presentation.c',
  'canvas/snail-transport.c',
  'check/snail-advice-box.c',
  'check/snail-case-rows.c',
  'check/snail-check-task.c',
  'check/snail-check-window-actions.c',
  'check/snail-check-window.c',
  'check/snail-comparison-view.c',
  'check/snail-expected-view.c',
  'check/snail-report-view.c',
  'check/snail-text-source.c',
  'check/snail-text-view.c',
  'export/snail-clipboard.c',
  'export/snail-export-task.c',
  'export/snail-exporter.c',
  'export/snail-progress-bar.c',
  'export/snail-steps-dialog.c',
  'sidebar/snail-note-row.c',
  'sidebar/snail-palette-row.c',
  'sidebar/snail-problem-row.c',
  'sidebar/snail-sidebar.c',
  'sidebar/snail-text-row.c',
  'widgets/snail-accessible.c',
  'widgets/snail-file-dialog.c',
  'widgets/snail-number-entry.c',
  'widgets/snail-pixels.c',
  'widgets/snail-toast.c',
  'widgets/snail-widgets.c',
  resources,
  include_directories: app_inc,
  dependencies: app_deps,
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: app_inc,
  dependencies: app_deps,
)

app = executable('snail', 'main.c', dependencies: app_dep, install: true)
