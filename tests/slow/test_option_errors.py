"""Invalid options for the optional libraries get one-line errors, without any connection."""

import json

import numpy as np
import pytest
from helpers import run_cli
from safetensors.numpy import save_file


def get_error_line(blob_directory, tmp_path, *options):
    result = run_cli("build", blob_directory, "-o", tmp_path / "run", *options)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize("address", ["", "tcp://127.0.0.1", "http://127.0.0.1", "127.0.0.1:99999"])
def test_malformed_scheduler_address_is_refused(blob_directory, tmp_path, address):
    assert "tcp://HOST:8786" in get_error_line(blob_directory, tmp_path, "--scheduler", address)


@pytest.mark.parametrize("tensor_name", ["unrelated", "embeddings.cls_token"])
def test_weights_of_another_network_are_refused(blob_directory, tmp_path, tensor_name):
    config = {"model_type": "dinov2_with_registers", "hidden_size": 48, "num_attention_heads": 6}
    (tmp_path / "config.json").write_text(json.dumps(config))
    save_file({tensor_name: np.zeros(1, np.float32)}, tmp_path / "model.safetensors")
    line = get_error_line(blob_directory, tmp_path, "--features", "dinov2", "--weights", tmp_path)
    assert "tensors are missing" in line
