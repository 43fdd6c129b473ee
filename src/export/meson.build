export_lib = static_library(
  'snail-export',
  'snail-export.c',
  'snail-format.c',
  'snail-gif.c',
  'snail-job.c',
  'snail-load.c',
  'snail-outlet.c',
  'snail-plain-text.c',
  'snail-png.c',
  'snail-quantize.c',
  'snail-safe-file.c',
  'snail-series.c',
  'snail-vector.c',
  dependencies: [render_dep, gio_unix_dep, png_dep, gif_dep],
)

export_dep = declare_dependency(
  link_with: export_lib,
  include_directories: '.',
  dependencies: [render_dep, gio_dep],
)
