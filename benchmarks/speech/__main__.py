"""Run a folder of calls through VoiceLens and through stock faster-whisper, and compare speed and accuracy."""

import argparse
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks.speech import recordings, report, systems
from benchmarks.speech.references import Reference, read_references
from calls.speech.settings import PRESETS, chosen_model, chosen_threads

BASELINES = ["batched", "stock"]


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    references = read_references(options.folder)[: options.limit] if options.folder.is_dir() else []
    stereo = [reference for reference in references if reference.agent_channel is not None]
    if not references or (options.minutes and not stereo):
        parser.error(f"{options.folder} has no recording of the kind needed with a reference beside it")
    with tempfile.TemporaryDirectory() as scratch:
        if options.minutes:
            references = [recordings.long_call(stereo, options.minutes, options.hold, Path(scratch))]
        print(
            f"{len(references)} recordings, {sum(reference.duration for reference in references):.0f} s; "
            f"baselines on {chosen_model(preset=systems.BASELINE_PRESET)}; {chosen_threads()} threads\n\n"
            f"{report.HEADER}"
        )
        for system in options.systems:
            for preset in {"voicelens": options.preset, "mono": []}.get(system, [""]):
                name = f"{system}, {preset}" if preset else system
                print(report.row(name, references, _run(system, preset, references)), flush=True)
        if "mono" in options.systems and stereo:
            mixes = [recordings.mixed_to_mono(reference, Path(scratch)) for reference in stereo]
            run = _run("voicelens", options.preset[0], mixes)
            print(f"{report.row('voicelens, mixed to mono', mixes, run)}\n\n{report.mono_summary(mixes, run)}")


def _parser() -> argparse.ArgumentParser:
    everything = ["voicelens", *BASELINES, "mono"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speech", description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, each with a reference beside it")
    parser.add_argument("--limit", type=int, help="take only the first so many calls")
    parser.add_argument("--systems", nargs="+", choices=everything, default=everything)
    parser.add_argument("--preset", nargs="+", choices=PRESETS, default=[""], help="a row for each")
    parser.add_argument("--minutes", type=float, help="join the calls into one of this length")
    parser.add_argument("--hold", type=float, default=0, help="seconds of silence after each call that is joined")
    return parser


def _run(system: str, preset: str, references: Sequence[Reference]) -> systems.Run:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(systems.run, system, preset, references).result()


if __name__ == "__main__":
    main()
