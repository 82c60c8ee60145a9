"""python benchmarks NAME [ARGUMENT...]: run one benchmark. NAME --help gives its arguments."""

import argparse
import ast
import os
import runpy
import sys
from pathlib import Path

HELPERS = {
    "__main__",
    "common",
    "dinov2_peer",
    "dis_flow",
    "feature_inputs",
    "menpofit_peer",
    "torch_network",
}


def main() -> None:
    about = {
        path.stem.replace("_", "-"): ast.get_docstring(ast.parse(path.read_text())).splitlines()[0]
        for path in sorted(Path(__file__).parent.glob("*.py"))
        if path.stem not in HELPERS
    }
    parser = argparse.ArgumentParser(
        "python benchmarks",
        description=__doc__,
        epilog="\n".join(f"{name:<16}{line}" for name, line in about.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("name", choices=about, metavar="NAME")
    name = parser.parse_args(sys.argv[1:2] or ["--help"]).name
    # They tie NumPy to an older CPU's kernels, which would slow the peers.
    for setting in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
        os.environ.pop(setting, None)
    sys.argv[:2] = [f"benchmarks {name}"]
    runpy.run_module(name.replace("-", "_"), run_name="__main__")


main()
