"""Prints the licences of the crates that go into the binary and its WASM.

Usage, from the workspace's root: python3 scripts/notices.py
"""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 79
PREFACE = """\
Quizhall contains the Rust standard library (MIT OR Apache-2.0) and these crates, unmodified.
Each is listed with its licence and the place of its source. Their licence texts follow."""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def linked(*selection: str) -> set[str]:
    """Returns "NAME vVERSION" for each crate; macros and build scripts leave no code of theirs."""
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", *selection)
    return {" ".join(line.split()[:2]) for line in tree.splitlines()}


def licence_texts(folder: Path) -> set[str]:
    """Subfolders count too: code that a crate has copied in keeps its own licence there."""
    named = (path for path in folder.rglob("*") if LICENCE_FILE.match(path.name))
    files = (path for path in named if path.is_file() and path.suffix != ".rs")
    return {path.read_text(encoding="utf-8", errors="replace").strip() for path in files}


def main() -> None:
    shipped = linked("--package", "quizhall")
    shipped |= linked("--package", "quizhall-frontend", "--target", "wasm32-unknown-unknown")
    users: defaultdict[str, list[str]] = defaultdict(list)
    print(PREFACE, end="\n\n")
    for crate in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if crate["source"] is None or name not in shipped:
            continue
        print(f"{name}: {crate['license']}", crate["repository"] or "", sep="  ")
        authors = ", ".join(crate["authors"]) or "its authors"
        unfiled = f"Published by {authors} under {crate['license']}, without a licence file."
        for text in sorted(licence_texts(Path(crate["manifest_path"]).parent)) or [unfiled]:
            users[text].append(name)
    print("", RULE, Path("crates/judge/lexicon/NOTICES").read_text(encoding="utf-8"), sep="\n")
    for text, names in users.items():
        print("", RULE, *names, RULE, "", text, sep="\n")


if __name__ == "__main__":
    main()
