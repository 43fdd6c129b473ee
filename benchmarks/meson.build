benchmark(
  'frame',
  executable('frame', 'frame.c', dependencies: render_dep, build_by_default: false),
  verbose: true,
)

benchmark(
  'processes',
  python_with,
  args: [
    'matplotlib',
    files('processes.py'),
    cli,
    executable('printf-peer', 'printf_peer.c', build_by_default: false),
  ],
  timeout: 1800,
  verbose: true,
)
