"""The notices that must go with the binary: those of its crates and fonts, and the credit for public data."""

import json
import re
import tempfile
import textwrap
from pathlib import Path
from typing import Any

from commands import ROOT, cargo_tool, output, run

CREDITS = Path(__file__).resolve().parent / "credits.txt"
# What cargo-bundle-licenses gives as the text of a licence whose file it didn't find.
NOT_FOUND = "NOT FOUND"
# It reads only the top of a crate. These cover fonts, and code or tables that the crate took from elsewhere.
FURTHER_FILES = ["NOTICE*", "fonts/*.txt", "src/**/LICENSE*"]
LICENCE_FILE = re.compile("licen[cs]e|copying", re.IGNORECASE)
# These ask for no notice with a binary.
WITHOUT_NOTICE = {"0BSD", "BSL-1.0", "CC0-1.0", "MIT-0", "Unlicense", "Zlib"}
WIDTH = 100


def third_party_notices(metadata: dict[str, Any]) -> str:
    packages = {(package["name"], package["version"]): package for package in metadata["packages"]}
    bundled = bundled_licences(Path(metadata["target_directory"]))
    listing = []
    # Many crates have the same text, apart from its spacing.
    groups: dict[str, tuple[str, list[str]]] = {}
    for crate in sorted(linked_crates()):
        package = packages[crate]
        title = " ".join(crate)
        licence = bundled[crate]["license"]
        if is_copyleft(licence):
            raise SystemExit(f"{title} is under {licence}, which the download can't take")
        authors = ", ".join(re.sub(r"\s*<.*", "", author) for author in package["authors"])
        listing.append(f"{title} ({licence})" + (f", by {authors}" if authors else ""))
        for text in licence_texts(title, bundled[crate]["licenses"], Path(package["manifest_path"]).parent):
            groups.setdefault("".join(text.split()), (text, []))[1].append(title)

    sections = [read(CREDITS), "Crates\n\n" + "\n".join(listing)]
    for text, titles in groups.values():
        heading = textwrap.fill("For " + ", ".join(dict.fromkeys(titles)) + ":", WIDTH, break_on_hyphens=False)
        sections.append(f"{heading}\n\n{text}")
    return f"\n\n{'=' * WIDTH}\n".join(section.replace("\r\n", "\n").rstrip() for section in sections) + "\n"


def is_copyleft(licence: str) -> bool:
    return re.search("GPL|MPL", licence) is not None


def linked_crates() -> set[tuple[str, str]]:
    """Names and versions, for this system alone, and without the crates that only help to build."""
    tree = output("cargo", "tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--color=never")
    return {(name, version) for name, version in re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE) if name != "glidery"}


def bundled_licences(target: Path) -> dict[tuple[str, str], dict[str, Any]]:
    tool = cargo_tool(target, "cargo-bundle-licenses", "5.0.0")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "licences.json"
        # Its warnings are about missing files, which `licence_texts` deals with.
        run(tool, "--format", "json", "--prefer", "Apache-2.0,MIT", "--output", path, env={"RUST_LOG": "error"})
        crates = json.loads(read(path))["third_party_libraries"]
    return {(crate["package_name"], crate["package_version"]): crate for crate in crates}


def licence_texts(title: str, licences: list[dict[str, str]], folder: Path) -> list[str]:
    texts = [licence["text"] for licence in licences if licence["text"] != NOT_FOUND]
    missing = [licence["license"] for licence in licences if licence["text"] == NOT_FOUND]
    files = [file for pattern in FURTHER_FILES for file in sorted(folder.glob(pattern))]
    if missing or len(licences) > 1:
        # The text may be in a file with an unusual name.
        files += [file for file in sorted(folder.iterdir()) if LICENCE_FILE.match(file.name)]
    # Where case doesn't count, the patterns also find folders and source files such as `LicenseProtection`.
    texts += [read(file) for file in files if file.is_file() and file.suffix != ".rs"]
    for name in missing:
        if name == "Apache-2.0":
            texts.append(read(ROOT / "LICENSE-APACHE"))
        elif name == "MIT":
            texts.append(re.sub("Copyright .*", "Copyright (c) the authors of each", read(ROOT / "LICENSE-MIT")))
        elif name not in WITHOUT_NOTICE and not files:
            raise SystemExit(f"{title} comes without the text of its licence, {name}")
    return texts


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
