"""Saves and imports without end, and prints the id of each once it is acknowledged.

python tests/writer.py RECORD_FILE COUNT [MAX_FILE_BYTES]
"""

import os
import resource
import sys
import tempfile
from pathlib import Path

from vima_core.errors import UserError
from vima_core.runs.record import RunRecord
from vima_studio.exchange.exporting import export
from vima_studio.exchange.importing import import_file
from vima_studio.home import Home
from vima_studio.library import Library


def main(record_file, count, most_bytes=None):
    record, folder = RunRecord.model_validate_json(Path(record_file).read_bytes()), Path(record_file).parent
    library, other = Library(Home.from_environment()), Library(Home(folder / "other"))
    video = Path(tempfile.mkdtemp(dir=folder)) / "a.mp4"
    if most_bytes:
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(most_bytes),) * 2)
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(int(count)):
        video.write_bytes(b"\0\0\0\0ftyp" + os.urandom(20_000))
        try:
            if number % 2 or most_bytes:
                saved = library.add(record.document, record, video).id
            else:
                export(
                    other, bundle := video.with_suffix(".zip"), [other.add(record.document, record, video).id]
                )
                (saved,) = import_file(library, bundle).ids
        except UserError as error:
            sys.exit(str(error))
        sys.stdout.write(f"{saved}\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
