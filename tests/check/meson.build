reports_lib = static_library('test-reports', 'reports.c', dependencies: check_dep)

programs = {}
foreach name : ['check', 'consoles', 'crashes', 'messages']
  programs += {name: executable('test-' + name, f'test-@name@.c', link_with: reports_lib, dependencies: [check_dep, support_dep])}
endforeach
c_suites += {'check': programs}

if is_windows
  subdir_done()
endif

test(
  'faulty-programs',
  python_with,
  args: ['unittest', files('test_faulty_programs.py')],
  suite: 'check',
  depends: cli,
  env: env,
  timeout: 300,
)

# The fuzzer is run by hand, and needs clang. Compiling it in every build keeps it from rotting.
fuzz_lib = static_library('fuzz-target', 'fuzz-check.c', dependencies: check_dep)
executable(
  'fuzz-check',
  link_whole: fuzz_lib,
  link_with: reports_lib,
  link_args: '-fsanitize=fuzzer',
  dependencies: check_dep,
  build_by_default: false,
)
