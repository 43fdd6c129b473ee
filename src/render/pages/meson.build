render_sources += files(
  'snail-compass.c',
  'snail-slide.c',
  'snail-trace-table.c',
  'snail-worksheet.c',
)
