"""What comes from outside: the hub's files, and the settings in the paper's Mask R-CNN."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import ModuleType

import pytest
import torch

from vima_core.errors import UserError
from vima_core.models.hub import PINS
from vima_core.models.perception.paper_settings import PaperSettings, settings_in
from vima_core.models.safe_pickle import read_pickled

MODEL = "google/flan-t5-small"


@pytest.mark.parametrize(("status", "cause"), [(403, "forbids it"), (429, "too many"), (None, "be reached")])
def test_a_failed_download_names_its_cause_and_all_the_files_of_the_pinned_revision(tmp_path, status, cause):
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(status)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        settings = {"HF_HOME": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}"}
        settings |= {"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "0" if status else "1"}
        code = f"import time; time.sleep = id; from vima_core.models.hub import fetch; fetch({MODEL!r})"
        done = subprocess.run(
            [sys.executable, "-c", code], env=os.environ | settings, capture_output=True, text=True
        )
        hub.shutdown()
    message, revision = done.stderr.splitlines()[-1], PINS[MODEL].revision
    assert cause in message
    assert f"config.json tokenizer.json model.safetensors --revision {revision}" in message
    assert all(revision in path for path in asked)


def test_a_cfg_node_is_read_as_inert_data(tmp_path, monkeypatch):
    class CfgNode(dict):
        __module__, __qualname__ = "yacs.config", "CfgNode"

        def __init__(self, **fields):
            super().__init__(fields)
            self.__dict__["__deprecated_keys__"] = set()

    for name in ("yacs", "yacs.config"):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
    sys.modules["yacs.config"].CfgNode, path = CfgNode, tmp_path / "mask_rcnn.pth"
    anchors = CfgNode(ANCHOR_GENERATOR=CfgNode(SIZES=((8,), (16,), (32,), (64,), (128,))))
    torch.save({"cfg": CfgNode(INPUT=CfgNode(MIN_SIZE_TEST=128, FORMAT="RGB"), MODEL=anchors)}, path)
    content = read_pickled(path)
    assert not isinstance(content["cfg"], CfgNode)
    settings = settings_in(path, content)
    assert (settings.shortest, settings.longest, settings.channels) == (128, 1333, "RGB")
    assert settings.anchor_sizes[0] == [8]
    assert settings_in(path, {}) == PaperSettings()
    with pytest.raises(UserError, match=r"cfg\.INPUT\.MAX_SIZE_TEST"):
        settings_in(path, {"cfg": {"INPUT": {"MAX_SIZE_TEST": 10**9}}})
