"""Cross-build the libraries of recipe.toml from Debian's source packages, and print their folder.

That folder has prefix/ with all the libraries, and cross.ini for Meson. Besides what they install,
prefix/ has icons/, licenses/ and sources/.

It is gathered from a folder for each library in the user's cache. Such a folder is named after all
that goes into the library, so a change rebuilds only the libraries that it can reach.
"""

import fcntl
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
HOST = "x86_64-w64-mingw32"
SUITES = ("bookworm", "trixie")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
JOBS = len(os.sched_getaffinity(0))
CROSS_FILE = (HERE / "cross.ini.in").read_text()
LINGUAS = (HERE.parents[2] / "po" / "LINGUAS").read_text()

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "snail-windows"
WORK = CACHE / "work"

Row = dict[str, Any]


def name_folder(name: str, *inputs: object) -> Path:
    key = hashlib.sha256(json.dumps(inputs, sort_keys=True).encode())
    return CACHE / f"{name}-{key.hexdigest()[:12]}"


class Library:
    def __init__(self, name: str, row: Row, earlier: dict[str, "Library"]) -> None:
        self.name = name
        self.row = row
        self.patches = sorted((HERE / "patches" / name).glob("*.patch"))
        self.needs: set[Library] = set()
        for need in row.get("needs", "").split():
            self.needs |= {earlier[need], *earlier[need].needs}

        # Comments, and the words above a patch's first file, make no difference.
        self.folder: Path = name_folder(
            name, row, make_command(row).split(), re.sub(r"(?m)^#.*\n", "", CROSS_FILE), LINGUAS,
            [patch.read_text().partition("\n--- ")[2] for patch in self.patches],
            sorted(need.folder.name for need in self.needs))
        self.prefix = self.folder / "prefix"
        self.stamp = self.prefix / "licenses" / name / "VERSION"


def read_recipe(path: Path) -> dict[str, Library]:
    libraries: dict[str, Library] = {}
    for name, row in tomllib.loads(path.read_text()).items():
        libraries[name] = Library(name, row, libraries)
    return libraries


class Step:
    """Runs the commands for one package, and names it and its log if one of them fails."""

    def __init__(self, name: str, **variables: object) -> None:
        self.name = name
        self.environment = os.environ | {key: str(value) for key, value in variables.items()}
        self.log = CACHE / "logs" / f"{name}.log"
        self.folder = WORK / name
        self.folder.mkdir(parents=True)
        self.log.write_text("")

    def run(self, command: str, what: str | None = "build") -> None:
        with self.log.open("a") as log:
            result = subprocess.run(["bash", "-ec", command.replace("\n", " ")], cwd=self.folder,
                                    env=self.environment, stdin=subprocess.DEVNULL, stdout=log,
                                    stderr=log)
        if result.returncode != 0 and what is not None:
            tail = self.log.read_text(errors="replace").splitlines()[-20:]
            sys.exit("\n".join([*tail, f"Could not {what} {self.name}; see {self.log}"]))


def quote(path: Path) -> str:
    return shlex.quote(str(path))


def apt(*settings: str) -> str:
    """The machine's apt, with its mirror and proxy, but with lists of our own."""
    own = [f"Dir::State::lists={WORK}/lists", f"Dir::Cache={WORK}/lists/cache",
           "APT::Sandbox::User=root", "Acquire::Retries=3", *settings]
    return "apt-get " + " ".join(f"-o {shlex.quote(setting)}" for setting in own)


APT_SOURCES = apt(f"Dir::Etc::sourcelist={WORK}/index/sources.list", "Dir::Etc::sourceparts=-")


def fetch_index() -> None:
    step = Step("index")
    (WORK / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    step.run(f"{apt()} update", None)  # One unreachable source need not stop the rest.
    step.run(f"{apt()} indextargets --format '$(REPO_URI)' 'Label: Debian' >mirrors; "
             "test -s mirrors", "find Debian's archive among apt's sources for the")
    mirror = (step.folder / "mirrors").read_text().split()[0]
    (step.folder / "sources.list").write_text(
        "".join(f"deb-src [signed-by={KEYRING}] {mirror} {suite} main\n" for suite in SUITES))
    step.run(f"{APT_SOURCES} update --error-on=any", "download the")


def fetch(step: Step, row: Row) -> str:
    """Downloads a source package, keeps it in sources/, unpacks it, and returns its version."""
    package = f"{step.name}/{row.get('suite', SUITES[0])}"
    keep = f'install -D -m644 -t "$PREFIX/sources/{step.name}"'
    if row.get("pristine"):
        # Debian's own part of these may be absent; apt keeps only a file that is whole.
        step.run(f"{APT_SOURCES} source --download-only --tar-only {package} || "
                 "test -f *.orig.tar.?z", "download")
        archive = next(step.folder.glob("*.orig.tar.?z")).name
        step.run(f"{keep} {archive}; mkdir source; "
                 f"tar -xf {archive} -C source --strip-components=1", "unpack")
        return archive.partition("_")[2].partition(".orig")[0]

    step.run(f"{APT_SOURCES} source --download-only {package}", "download")
    step.run(f"{keep} *_*; dpkg-source --no-check --no-copy -x *.dsc source", "unpack")
    control = next(step.folder.glob("*.dsc")).read_text()
    return str(re.findall(r"^Version: (\S+)", control, re.MULTILINE)[0])


def edit(step: Step, library: Library) -> None:
    for patch in library.patches:
        step.run(f"patch -p1 --fuzz=0 --input {quote(patch)}", "patch")
    for name in library.row.get("skip", "").split():
        call = shlex.quote(f"subdir('{name}')")
        step.run(f"grep -F {call} meson.build; sed -i s,{call},, meson.build", "edit")
    if "meson" in library.row and (step.folder / "po" / "LINGUAS").exists():
        (step.folder / "po" / "LINGUAS").write_text(LINGUAS)


def write_pkg_config(prefix: Path, library: Row, version: str) -> None:
    number = re.findall(r"\d+\.\d+(?:\.\d+)?", version)[-1]
    (prefix / "lib" / "pkgconfig" / f"{library['package']}.pc").write_text(
        f"Name: {library['package']}\nDescription:\nVersion: {number}\n"
        f"Libs: -L{prefix}/lib -l{library['name']}\nCflags: -I{prefix}/include\n")


def make_command(row: Row) -> str:
    """A script that installs into $PREFIX, with the libraries that gather() put in $NEEDS."""
    prefix, needs = '"$PREFIX"', '"$NEEDS/prefix"'
    if "meson" in row:
        return f"""meson setup _b --cross-file "$NEEDS/cross.ini" --prefix {prefix}
            --libdir lib --wrap-mode=nodownload -Ddebug=false -Doptimization=2
            -Ddefault_library=shared {row['meson']};
            ninja -C _b -j$JOBS; meson install -C _b --no-rebuild"""
    if "cmake" in row:
        return f"""cmake -B _b -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
            -DCMAKE_C_COMPILER={HOST}-gcc -DCMAKE_CXX_COMPILER={HOST}-g++
            -DCMAKE_RC_COMPILER={HOST}-windres -DCMAKE_FIND_ROOT_PATH={needs}';/usr/{HOST}'
            -DCMAKE_FIND_ROOT_PATH_MODE_{{LIBRARY,INCLUDE,PACKAGE}}=ONLY
            -DCMAKE_PREFIX_PATH={needs}
            -DCMAKE_INSTALL_PREFIX={prefix} -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_BUILD_TYPE=None
            -DCMAKE_C_FLAGS='-O2 -static-libgcc' -DBUILD_SHARED_LIBS=ON {row['cmake']};
            ninja -C _b -j$JOBS install"""
    if "configure" in row:
        # Debian's patches leave the generated files looking stale.
        make = "; ".join(f"make -j$JOBS ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=: {target}"
                         for target in row.get("make", ["install"]))
        return f"""test -x configure || autoreconf -fi;
            ./configure --host={HOST} --prefix={prefix} --enable-shared --disable-static
            --disable-dependency-tracking --disable-maintainer-mode
            CC='{HOST}-gcc -static-libgcc' CFLAGS=-O2
            CPPFLAGS=-I{needs}/include LDFLAGS=-L{needs}/lib PKG_CONFIG=pkg-config
            PKG_CONFIG_LIBDIR={needs}/lib/pkgconfig {row['configure']}; {make};
            rm -f {prefix}/lib/*.la"""
    library = row["compile"]
    return f"""export PKG_CONFIG_LIBDIR={needs}/lib/pkgconfig;
        {HOST}-gcc -O2 -shared -static-libgcc {library['sources']} {library.get('flags', '')}
        -o {prefix}/bin/lib{library['name']}.dll
        -Wl,--out-implib,{prefix}/lib/lib{library['name']}.dll.a;
        cp {library['headers']} {prefix}/include"""


def gather(libraries: Iterable[Library], folder: Path) -> None:
    """Links the files of several libraries into one prefix, and writes a cross file for it."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "prefix").mkdir(parents=True)
    for library in libraries:
        subprocess.run(["cp", "--archive", "--link", "--force", library.prefix, folder], check=True)
    (folder / "cross.ini").write_text(CROSS_FILE.replace("@PREFIX@", str(folder / "prefix")))


def build(library: Library) -> None:
    name, row, prefix = library.name, library.row, library.prefix
    shutil.rmtree(library.folder, ignore_errors=True)
    for folder in ("bin", "icons", "include", "lib/pkgconfig", f"licenses/{name}"):
        (prefix / folder).mkdir(parents=True)

    needs = WORK / name / "needs"
    # Where Wine is installed, libtool would start it for each path in a program's wrapper.
    step = Step(name, PREFIX=prefix, NEEDS=needs, JOBS=JOBS,
                lt_cv_to_host_file_cmd="func_convert_file_noop")
    gather(library.needs, needs)
    version = fetch(step, row)
    print(f"Building {name} {version} for Windows", file=sys.stderr)
    step.folder = step.folder / "source" / row.get("folder", "")
    debian = "" if row.get("pristine") else "debian/copyright"
    step.run(f'cp --parents -t "$PREFIX/licenses/{name}" {row["licenses"]} {debian}')

    edit(step, library)
    step.run(make_command(row))
    if "compile" in row:
        write_pkg_config(prefix, row["compile"], version)
    if "icons" in row:
        step.run(f"""find {row['icons']} -name '*-symbolic.svg'
            -exec cp -t "$PREFIX/icons" {{}} +""")

    library.stamp.write_text(version + "\n")  # Last, as it marks the library as built.
    shutil.rmtree(WORK / name)


def build_all(missing: list[Library]) -> None:
    """Builds several at a time, as configuring one keeps only one core busy."""
    running: set[Future[None]] = set()
    with ThreadPoolExecutor(JOBS) as pool:
        while missing or running:
            ready = [library for library in missing
                     if all(need.stamp.exists() for need in library.needs)]
            for library in ready[:JOBS - len(running)]:
                missing.remove(library)
                running.add(pool.submit(build, library))
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for future in finished:
                future.result()


def main() -> None:
    libraries = read_recipe(HERE / "recipe.toml").values()
    folder = name_folder("all", [library.folder.name for library in libraries])
    (CACHE / "logs").mkdir(parents=True, exist_ok=True)

    if not (folder / "cross.ini").exists():
        with (CACHE / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if missing := [library for library in libraries if not library.stamp.exists()]:
                shutil.rmtree(WORK, ignore_errors=True)
                fetch_index()
                build_all(missing)
                shutil.rmtree(WORK)
            if not (folder / "cross.ini").exists():
                gather(libraries, folder)
    print(folder)


if __name__ == "__main__":
    main()
