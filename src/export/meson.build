pptx_resources = gnome.compile_resources(
  'snail-pptx-resources',
  'formats/pptx/parts/parts.gresource.xml',
  c_name: 'snail_pptx',
  source_dir: 'formats/pptx/parts',
)

export_deps = [runner_dep, render_dep, gio_dep]
export_inc = include_directories('.', 'files', 'formats', 'jobs', 'lesson')

export_lib = static_library(
  'snail-export',
  'snail-export.c',
  'snail-format.c',
  f'files/snail-file-system-@system@.c',
  'files/snail-load.c',
  'files/snail-picture.c',
  'files/snail-safe-file.c',
  'files/snail-series.c',
  'formats/pptx/snail-drawingml-shape.c',
  'formats/pptx/snail-drawingml.c',
  'formats/pptx/snail-pptx.c',
  'formats/pptx/snail-zip.c',
  'formats/snail-gif.c',
  'formats/snail-outlet.c',
  'formats/snail-png.c',
  'formats/snail-quantize.c',
  'formats/snail-rich-text.c',
  'formats/snail-svg-ids.c',
  'formats/snail-text.c',
  'formats/snail-vector.c',
  'jobs/snail-job.c',
  'jobs/snail-run-picture.c',
  'jobs/snail-walk-picture.c',
  'lesson/snail-lesson-builder.c',
  'lesson/snail-lesson-method.c',
  'lesson/snail-lesson-mistakes.c',
  'lesson/snail-lesson-opening.c',
  'lesson/snail-lesson-program.c',
  'lesson/snail-lesson-review.c',
  'lesson/snail-lesson-script.c',
  'lesson/snail-lesson.c',
  pptx_resources,
  include_directories: export_inc,
  dependencies: [export_deps, gio_system_dep, png_dep, gif_dep, gsf_dep],
)

export_dep = declare_dependency(
  link_with: export_lib,
  include_directories: export_inc,
  dependencies: export_deps,
)
