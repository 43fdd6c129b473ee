"""Lay out the folder Snail from a cross-build, and pack it as an installer and as a zip.
The source of its libraries goes into an archive beside them.

    bundle.py LIBRARIES BUILD OUTPUT
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
HOST = "x86_64-w64-mingw32"
SIGN = os.environ.get("SNAIL_SIGN")  # A command that signs the file after it, in place.
PROGRAMS = ("src/app/snail.exe", "src/cli/snail-cli.exe")

FONTS = {
    "fonts-cantarell": ("Cantarell-Regular.otf", "Cantarell-Bold.otf"),
    "fonts-dejavu-core": ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf",
                          "DejaVuSansMono-Bold.ttf"),
}

# What else comes from a binary package: icons, the C runtime's start-up code, and the installer's.
OTHER_PACKAGES = ("adwaita-icon-theme", "gcc-mingw-w64-base", "mingw-w64-common", "nsis-common")

SOURCE_VIEW_FILES = (
    "styles/Adwaita.xml", "styles/Adwaita-dark.xml", "language-specs/language2.rng",
    *(f"language-specs/{name}.lang" for name in ("def", "java", "python", "python3")))

ICON_FOLDERS = {"64x64/actions": 64, "128x128/apps": 128}

RECIPE = "build-aux/windows/libraries"

NOTICE = """\
Snail bundles parts of the Debian source packages below. Each has its license in the folder of its
name. Some libraries were changed. Their exact source, with every change and the script that builds
them, is in {sources}, which is handed out with Snail. You may replace any DLL in bin
with a build of your own.

This software is based in part on the work of the FreeType Team.
This software is based in part on the work of the Independent JPEG Group.

"""

SOURCES_NOTICE = f"""\
This is the source of the libraries that Snail for Windows bundles.

sources/ has each package as it was downloaded. Unpack one with `dpkg-source -x NAME.dsc`, or with
tar if it has no such file. Then apply its patches from {RECIPE}/patches.
recipe.toml in that folder gives its options, and build.py is the script that built it on Debian 12.
"""


def run(*command: str | Path, feed: str | None = None) -> str:
    return subprocess.run(command, input=feed, stdout=subprocess.PIPE, text=True, check=True).stdout


def copy(source: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, folder / source.name)


def list_package(package: str) -> list[Path]:
    return [Path(line) for line in run("dpkg-query", "--listfiles", package).splitlines()]


def add_program(program: Path, libraries: Path, folder: Path) -> None:
    """Adds a program or a DLL, and those that it needs. None of Windows' own starts with lib."""
    run(f"{HOST}-strip", "-o", folder / program.name, program)
    for name in re.findall(r"DLL Name: (\S+)", run(f"{HOST}-objdump", "-p", program)):
        if name.startswith("lib") and not (folder / name).exists():
            add_program(libraries / name, libraries, folder)


def add_data(prefix: Path, build: Path, root: Path) -> None:
    schemas = root / "share/glib-2.0/schemas"
    for schema in [*build.glob("data/*.gschema.xml"), *prefix.glob("share/glib-2.0/schemas/*.xml")]:
        copy(schema, schemas)
    run("glib-compile-schemas", schemas)
    for schema in schemas.glob("*.xml"):
        schema.unlink()

    for own in build.glob("po/*/LC_MESSAGES/snail.mo"):
        folder = own.parent.relative_to(build / "po")
        for catalog in [own, *(prefix / "share/locale" / folder).glob("*.mo")]:
            copy(catalog, root / "share/locale" / folder)

    for name in SOURCE_VIEW_FILES:
        path = Path("share/gtksourceview-5", name)
        copy(prefix / path, root / path.parent)

    copy(TOP / "data/windows/fonts.conf", root / "etc/fonts")
    for package, names in FONTS.items():
        files = {path.name: path for path in list_package(package)}
        for name in names:
            copy(files[name], root / "share/fonts")


def render(svg: str, theme: Path, folder: str, name: str) -> None:
    size = str(ICON_FOLDERS[folder])
    (theme / folder).mkdir(parents=True, exist_ok=True)
    run("rsvg-convert", "-w", size, "-h", size, "-o", theme / folder / name, feed=svg)


def add_icons(prefix: Path, app_id: str, theme: Path) -> None:
    """GTK reads SVG only through librsvg, which is in Rust, so every icon goes as a PNG."""
    symbols, apps = ICON_FOLDERS
    named = {name for path in (TOP / "src/app").rglob("*.*")
             for name in re.findall(r"[a-z-]+-symbolic", path.read_text())}
    icons = {path.stem: path for path in list_package("adwaita-icon-theme")
             if path.suffix == ".svg" and path.stem in named}
    icons |= {path.stem: path for path in (prefix / "icons").iterdir()}
    if named - set(icons):
        sys.exit(f"There is no icon called {', '.join(sorted(named - set(icons)))}")

    # In a symbolic PNG, black stands for the text's color.
    for name, path in icons.items():
        render(re.sub(r"#[0-9a-fA-F]{6}\b", "#000000", path.read_text()), theme, symbols,
               f"{name}.symbolic.png")
    for name in "snail", app_id:
        render((TOP / "data/icons/snail.svg").read_text(), theme, apps, f"{name}.png")

    (theme / "index.theme").write_text(
        f"[Icon Theme]\nName=Hicolor\nDirectories={','.join(ICON_FOLDERS)}\n" + "".join(
            f"[{folder}]\nSize={size}\nType=Scalable\nMinSize=8\nMaxSize=512\n"
            for folder, size in ICON_FOLDERS.items()))


def add_licenses(prefix: Path, root: Path, sources: Path) -> None:
    folder = root / "licenses"
    shutil.copytree(prefix / "licenses", folder)
    shutil.copyfile(TOP / "LICENSE", root / "LICENSE.txt")

    for package in [*FONTS, *OTHER_PACKAGES]:
        source, version = run("dpkg-query", "--show", "--showformat",
                              "${source:Package} ${source:Version}", package).split()
        copy(Path("/usr/share/doc", package, "copyright"), folder / source)
        (folder / source / "VERSION").write_text(version + "\n")

    # Debian's copyright files name the common licenses without giving them.
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")

    rows = "".join(f"{path.parent.name:<22}{path.read_text()}"
                   for path in sorted(folder.glob("*/VERSION")))
    (folder / "README.txt").write_text(NOTICE.format(sources=sources.name) + rows)


def pack_sources(prefix: Path, build: Path, archive: Path) -> None:
    """The packages are compressed already."""
    notice = build / "sources.txt"
    notice.write_text(SOURCES_NOTICE)
    with tarfile.open(archive, "w", dereference=True) as tar:
        tar.add(notice, f"{archive.stem}/README.txt")
        tar.add(prefix / "sources", f"{archive.stem}/sources")
        for name in RECIPE, "po/LINGUAS", "LICENSE":
            tar.add(TOP / name, f"{archive.stem}/{name}",
                    filter=lambda entry: None if "__pycache__" in entry.name else entry)


def draw_installer_picture(bitmap: Path) -> None:
    """It stands beside the last page, 164 by 314 pixels at 100%, so this is sharp up to 200%."""
    png = bitmap.with_suffix(".png")
    run("rsvg-convert", "--page-width=328", "--page-height=628", "--width=240", "--height=240",
        "--left=44", "--top=150", "--background-color=#f3eefa", "-o", png,
        TOP / "data/icons/snail.svg")
    run("convert", png, "-alpha", "off", f"BMP3:{bitmap}")


def write_removal(root: Path, script: Path) -> None:
    """Names each file, so that the uninstaller leaves alone whatever else is put there."""
    paths = sorted(root.rglob("*"), reverse=True)
    script.write_text("".join(
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR/{path.relative_to(root)}"\n'
        for path in paths).replace("/", "\\"))


def main() -> None:
    prefix, build, output = (Path(argument).resolve() for argument in sys.argv[1:])
    version = json.loads((build / "meson-info/intro-projectinfo.json").read_text())["version"]
    app_id = next(build.glob("data/*.gschema.xml")).name.removesuffix(".gschema.xml")
    root = output / "Snail"
    sources = output / f"snail-{version}-library-sources.tar"

    shutil.rmtree(root, ignore_errors=True)
    for old in output.glob("snail-*"):
        old.unlink()

    (root / "bin").mkdir(parents=True)
    for program in PROGRAMS:
        add_program(build / program, prefix / "bin", root / "bin")
    if SIGN:
        for path in (root / "bin").iterdir():
            run("sh", "-c", f'{SIGN} "$0"', path)
    add_data(prefix, build, root)
    add_icons(prefix, app_id, root / "share/icons/hicolor")
    add_licenses(prefix, root, sources)
    pack_sources(prefix, build, sources)

    installer = output / f"snail-{version}-setup.exe"
    write_removal(root, build / "removal.nsh")
    draw_installer_picture(build / "installer.bmp")
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-DVERSION={version}",
        f"-DFILES={root}", f"-DBUILD={build}", f"-DOUTPUT={installer}",
        *([f"-DSIGN={SIGN}"] if SIGN else []), Path(__file__).with_name("installer.nsi"))
    print(installer)
    print(shutil.make_archive(str(output / f"snail-{version}-portable"), "zip", output, root.name))
    print(sources)


if __name__ == "__main__":
    main()
