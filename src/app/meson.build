app_deps = [export_dep, gtk_dep, adwaita_dep]

resources = gnome.compile_resources(
  'snail-resources',
  'snail.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'snail',
  extra_args: '--manual-register',
)

app_lib = static_library(
  'snail-app',
  'snail-about.c',
  'snail-accessible.c',
  'snail-application.c',
  'snail-canvas-gestures.c',
  'snail-canvas.c',
  'snail-check-window.c',
  'snail-clipboard.c',
  'snail-document.c',
  'snail-drawing.c',
  'snail-enums.c',
  'snail-expected-view.c',
  'snail-export-task.c',
  'snail-exporter.c',
  'snail-file-dialog.c',
  'snail-find-bar.c',
  'snail-number-entry.c',
  'snail-player.c',
  'snail-progress-bar.c',
  'snail-report-view.c',
  'snail-sidebar.c',
  'snail-steps-dialog.c',
  'snail-text-row.c',
  'snail-text-source.c',
  'snail-toast.c',
  'snail-transport.c',
  'snail-widgets.c',
  'snail-window-actions.c',
  'snail-window-keys.c',
  'snail-window.c',
  resources,
  dependencies: app_deps,
)

app_dep = declare_dependency(link_with: app_lib, include_directories: '.', dependencies: app_deps)

app = executable('snail', 'main.c', dependencies: app_dep, install: true)
