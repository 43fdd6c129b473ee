"""Cross-build the libraries of recipe.toml from Debian's source packages, and print their folder.

The folder is in the user's cache and is named after this script and the recipe, so the work is
done once. It holds prefix/ with the libraries, cross.ini for Meson, and logs/.
"""

import fcntl
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
HOST = "x86_64-w64-mingw32"
SUITES = ("bookworm", "trixie")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
JOBS = f"-j{len(os.sched_getaffinity(0))}"

KEY = hashlib.sha256(b"".join((HERE / name).read_bytes()
                              for name in ("build.py", "cross.ini.in", "recipe.toml")))
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
ROOT = CACHE / "snail-windows" / KEY.hexdigest()[:12]
PREFIX = ROOT / "prefix"
WORK = ROOT / "work"

Row = dict[str, Any]


class Step:
    """Runs the commands for one package, and names it and its log if one of them fails."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.log = ROOT / "logs" / f"{name}.log"
        self.folder = WORK / name
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        self.log.write_text("")

    def fail(self, what: str) -> None:
        tail = self.log.read_text(errors="replace").splitlines()[-20:]
        sys.exit("\n".join([*tail, f"Could not {what} {self.name}; see {self.log}"]))

    def run(self, command: str, what: str | None = "build") -> None:
        with self.log.open("a") as log:
            result = subprocess.run(["bash", "-ec", command.replace("\n", " ")], cwd=self.folder,
                                    stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        if result.returncode != 0 and what is not None:
            self.fail(what)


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
    """Unpacks a source package, goes into it, and returns its version."""
    package = f"{step.name}/{row.get('suite', SUITES[0])}"
    if row.get("pristine"):
        # Debian's own part of these may be absent; apt keeps only a file that is whole.
        step.run(f"{APT_SOURCES} source --download-only --tar-only {package} || "
                 "test -f *.orig.tar.?z", "download")
        archive = next(step.folder.glob("*.orig.tar.?z")).name
        step.run(f"mkdir source; tar -xf {archive} -C source --strip-components=1", "unpack")
        version = archive.partition("_")[2].partition(".orig")[0]
    else:
        step.run(f"{APT_SOURCES} source --download-only {package}", "download")
        step.run("dpkg-source --no-check --no-copy -x *.dsc source", "unpack")
        control = next(step.folder.glob("*.dsc")).read_text()
        version = re.findall(r"^Version: (\S+)", control, re.MULTILINE)[0]
    step.folder = step.folder / "source" / row.get("folder", "")
    return version


def edit(step: Step, row: Row) -> None:
    skips = [["meson.build", f"subdir('{name}')", ""] for name in row.get("skip", "").split()]
    for name, old, new in row.get("replace", []) + skips:
        text = (step.folder / name).read_text()
        if old not in text:
            step.fail(f"find “{old}” in {name} of")
        (step.folder / name).write_text(text.replace(old, new))
    if "meson" in row and (step.folder / "po" / "LINGUAS").exists():
        shutil.copy(HERE.parents[2] / "po" / "LINGUAS", step.folder / "po")


def write_pkg_config(library: Row, version: str) -> None:
    number = re.findall(r"\d+\.\d+(?:\.\d+)?", version)[-1]
    (PREFIX / "lib" / "pkgconfig" / f"{library['package']}.pc").write_text(
        f"Name: {library['package']}\nDescription:\nVersion: {number}\n"
        f"Libs: -L{PREFIX}/lib -l{library['name']}\nCflags: -I{PREFIX}/include\n")


def make_command(row: Row) -> str:
    prefix = quote(PREFIX)
    if "meson" in row:
        return f"""meson setup _b --cross-file {quote(ROOT / 'cross.ini')} --prefix {prefix}
            --libdir lib --wrap-mode=nodownload -Ddebug=false -Doptimization=2
            -Ddefault_library=shared {row['meson']};
            ninja -C _b {JOBS}; meson install -C _b --no-rebuild"""
    if "cmake" in row:
        return f"""cmake -B _b -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
            -DCMAKE_C_COMPILER={HOST}-gcc -DCMAKE_CXX_COMPILER={HOST}-g++
            -DCMAKE_RC_COMPILER={HOST}-windres -DCMAKE_FIND_ROOT_PATH={prefix}';/usr/{HOST}'
            -DCMAKE_FIND_ROOT_PATH_MODE_{{LIBRARY,INCLUDE,PACKAGE}}=ONLY
            -DCMAKE_INSTALL_PREFIX={prefix} -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_BUILD_TYPE=None
            -DCMAKE_C_FLAGS='-O2 -static-libgcc' -DBUILD_SHARED_LIBS=ON {row['cmake']};
            ninja -C _b {JOBS} install"""
    if "configure" in row:
        # Debian's patches leave the generated files looking stale.
        make = "; ".join(f"make {JOBS} ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=: {target}"
                         for target in row.get("make", ["install"]))
        return f"""test -x configure || autoreconf -fi;
            ./configure --host={HOST} --prefix={prefix} --enable-shared --disable-static
            --disable-dependency-tracking --disable-maintainer-mode
            CC='{HOST}-gcc -static-libgcc' CFLAGS=-O2
            CPPFLAGS=-I{prefix}/include LDFLAGS=-L{prefix}/lib PKG_CONFIG=pkg-config
            PKG_CONFIG_LIBDIR={prefix}/lib/pkgconfig {row['configure']}; {make}"""
    library = row["compile"]
    return f"""export PKG_CONFIG_LIBDIR={prefix}/lib/pkgconfig;
        {HOST}-gcc -O2 -shared -static-libgcc {library['sources']} {library.get('flags', '')}
        -o {prefix}/bin/lib{library['name']}.dll
        -Wl,--out-implib,{prefix}/lib/lib{library['name']}.dll.a;
        cp {library['headers']} {prefix}/include"""


def build(name: str, row: Row) -> None:
    step = Step(name)
    version = fetch(step, row)
    print(f"Building {name} {version} for Windows", file=sys.stderr)
    edit(step, row)
    step.run(make_command(row))
    if "compile" in row:
        write_pkg_config(row["compile"], version)
    if "icons" in row:
        step.run(f"find {row['icons']} -name '*-symbolic.svg' "
                 f"-exec cp -t {quote(PREFIX / 'icons')} {{}} +")

    licenses = PREFIX / "licenses" / name
    step.run(f"install -D -m644 -t {quote(licenses)} {row['licenses']}")
    (licenses / "VERSION").write_text(version + "\n")  # Last, as it marks the library as built.
    shutil.rmtree(WORK / name)


def main() -> None:
    for folder in ("bin", "icons", "include", "lib/pkgconfig", "../logs"):
        (PREFIX / folder).mkdir(parents=True, exist_ok=True)
    recipe = tomllib.loads((HERE / "recipe.toml").read_text())

    with (ROOT / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        missing = [name for name in recipe if not (PREFIX / "licenses" / name / "VERSION").exists()]
        if missing:
            template = (HERE / "cross.ini.in").read_text()
            (ROOT / "cross.ini").write_text(template.replace("@PREFIX@", str(PREFIX)))
            fetch_index()
            for name in missing:
                build(name, recipe[name])
            shutil.rmtree(WORK)
    print(ROOT)


if __name__ == "__main__":
    main()
