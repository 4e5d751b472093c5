"""Makes the download for this system in `target/dist`: an archive, and on Linux a .deb too."""

import argparse
import json
import platform
import plistlib
import shutil
import struct
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path

from commands import ROOT, cargo_metadata, cargo_tool, output, run
from licences import third_party_notices

SYSTEM = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
PROGRAM = "glidery.exe" if SYSTEM == "windows" else "glidery"
MAC_PROGRAM = Path("Glidery.app/Contents/MacOS/glidery")
COMPLETIONS = {"bash": "glidery.bash", "fish": "glidery.fish", "zsh": "_glidery", "powershell": "_glidery.ps1"}
LICENCES = ["LICENSE-MIT", "LICENSE-APACHE"]
NOTICES = "THIRD-PARTY.txt"
# The first glibc that can load a program whose relocations are packed.
PACKED_RELOCATIONS_GLIBC = (2, 36)
# The Windows program holds this itself. macOS wants the same 256 pixels in a wrapper of its own.
ICON = ROOT / "assets/windows/icon.png"


def stage(binary: Path, folder: Path, version: str, notices: str) -> Path:
    """Fills the folder with what a player unpacks, and returns where in it the program is."""
    shutil.rmtree(folder, ignore_errors=True)
    program = MAC_PROGRAM if SYSTEM == "macos" else Path(PROGRAM)
    (folder / program).parent.mkdir(parents=True)
    shutil.copy(binary, folder / program)
    # Microsoft's linker keeps symbols in a file of their own.
    if SYSTEM != "windows" or not host().endswith("msvc"):
        run("strip", folder / program)

    for name in ["README.md", *LICENCES]:
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    (folder / NOTICES).write_text(notices, encoding="utf-8")
    (folder / "completions").mkdir()
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(output(binary, "completions", shell).encode())

    if SYSTEM == "macos":
        finish_mac_app(folder, version)
    elif SYSTEM == "linux":
        shutil.copy(ROOT / "assets/glidery.desktop", folder)
        shutil.copy(ROOT / "assets/glidery.svg", folder)
    return program


def finish_mac_app(folder: Path, version: str) -> None:
    app = folder / "Glidery.app"
    resources = app / "Contents/Resources"
    resources.mkdir()
    (resources / "glidery.icns").write_bytes(mac_icon(ICON.read_bytes()))
    # The app is dragged away from the rest of the folder.
    for name in [*LICENCES, NOTICES]:
        shutil.copy(folder / name, resources)
    facts = {
        "CFBundleName": "Glidery",
        "CFBundleIdentifier": "game.glidery",
        "CFBundleExecutable": PROGRAM,
        "CFBundleIconFile": "glidery.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.simulation-games",
        "NSHighResolutionCapable": True,
    }
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(facts))
    # Apple's processors run only signed code. This signature names nobody, and needs no account.
    run("codesign", "--force", "--sign", "-", app)


def mac_icon(png: bytes) -> bytes:
    def block(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(data)) + data

    return block(b"icns", block(b"ic08", png))


def host() -> str:
    return output("rustc", "--print", "host-tuple").strip()


def packs_relocations() -> bool:
    """Packing saves 5 MB. It needs a new enough glibc, and LLD, which Rust uses by default only on this target."""
    if host() != "x86_64-unknown-linux-gnu":
        return False
    glibc = tuple(int(part) for part in platform.libc_ver()[1].split("."))
    return glibc >= PACKED_RELOCATIONS_GLIBC


def archive(folder: Path, dist: Path, name: str) -> Path:
    if SYSTEM == "windows":
        path = dist / f"{name}.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zipped:
            for file in sorted(folder.rglob("*")):
                zipped.write(file, name / file.relative_to(folder))
        return path

    def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid = entry.gid = 0
        entry.uname = entry.gname = ""
        entry.mode = 0o755 if entry.mode & 0o100 else 0o644
        return entry

    path = dist / f"{name}.tar.gz"
    with tarfile.open(path, "w:gz") as tar:
        tar.add(folder, name, filter=anonymous)
    return path


def try_archive(path: Path, program: Path) -> None:
    """The unpacked program must run, and find its built-in patterns, far from the source."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(path, folder)
        answer = output(folder / program, "identify", "glider", "--json", cwd=Path(folder))
    if json.loads(answer)["apgcode"] != "xq4_153":
        raise SystemExit(f"the program in {path} does not know a glider: {answer}")


def make_deb(target: Path, dist: Path) -> Path:
    """`[package.metadata.deb]` in Cargo.toml says where the staged files go."""
    # Without its own compressors it needs no C library, and calls `xz`.
    cargo_deb = cargo_tool(target, "cargo-deb", "3.8.0", "--no-default-features")
    variant = ["--variant", "packed"] if packs_relocations() else []
    run(cargo_deb, "--no-build", "--no-strip", "--locked", *variant, "--output", f"{dist}/")
    path = next(dist.glob("*.deb"))
    # cargo-deb only warns when it can't find out what the binary links to.
    if "libc6" not in output("dpkg-deb", "--field", path, "Depends"):
        raise SystemExit(f"{path} does not name the libraries that it links to")
    return path


def main() -> None:
    argparse.ArgumentParser(prog="python3 .ci/package", description=__doc__).parse_args()
    flags = ["-Clink-arg=-Wl,--icf=all,-z,pack-relative-relocs"] if packs_relocations() else []
    run("cargo", "rustc", "--release", "--locked", "--bin", "glidery", "--", *flags)
    metadata = cargo_metadata()
    target = Path(metadata["target_directory"])
    version = next(package["version"] for package in metadata["packages"] if package["name"] == "glidery")
    name = f"glidery-{version}-{SYSTEM}-{host().split('-')[0]}"
    # cargo-deb follows CARGO_TARGET_DIR only for paths under `target/release`.
    folder = target / "release/package"
    dist = target / "dist"
    shutil.rmtree(dist, ignore_errors=True)
    dist.mkdir()

    program = stage(target / "release" / PROGRAM, folder, version, third_party_notices(metadata))
    made = [archive(folder, dist, name)]
    try_archive(made[0], name / program)
    if SYSTEM == "linux":
        if shutil.which("dpkg-shlibdeps"):
            made.append(make_deb(target, dist))
        else:
            print("No .deb was made: that needs Debian or Ubuntu, with the package dpkg-dev.")
    for path in [folder / program, *made]:
        print(f"{path.stat().st_size / 1e6:5.1f} MB  {path}")


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, OSError) as error:
        raise SystemExit(f"error: {error}") from error
