"""A real llama.cpp server on loopback, with the smallest chat model, converted from its makers' checkpoint."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import gguf
import httpx
import numpy as np
from filelock import FileLock
from safetensors import deserialize

from calls.model_folder import model_folder
from tests.checkpoints import checkpoint_folder

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
START_SECONDS = 120


@contextmanager
def llama_server(context_tokens):
    model = model_folder() / "smollm2-135m-instruct.gguf"
    model.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{model}.lock"):
        if not model.exists():
            source = checkpoint_folder(MODEL, ["*.json", "merges.txt", "model.safetensors"])
            write_gguf(source, model.with_suffix(".part"))
            model.with_suffix(".part").rename(model)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --ctx-size {context_tokens} --threads 1 --parallel 1 --log-disable"
    with subprocess.Popen(["llama-server", "--model", model, "--api-key", "sesame", *options.split()]) as server:
        try:
            wait_for(server, f"http://127.0.0.1:{port}/health")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def wait_for(server, url):
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if httpx.get(url).is_success:
                return
        time.sleep(0.2)
    raise RuntimeError("llama-server did not start.")


def write_gguf(source, target):
    config = json.loads((source / "config.json").read_text())
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    add_vocabulary(writer, source)
    add_tensors(writer, source, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def add_vocabulary(writer, source):
    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)


def add_tensors(writer, source, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_a_head = config["hidden_size"] // config["num_attention_heads"] // 2
    for name, tensor in deserialize((source / "model.safetensors").read_bytes()):
        # bfloat16 is the upper half of a float32.
        values = (np.frombuffer(tensor["data"], "<u2").astype("<u4") << 16).view("<f4").reshape(tensor["shape"])
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbours, where the checkpoint rotates halves
            values = values.reshape(-1, 2, half_a_head, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if values.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), gguf.quantize(values, kind), raw_dtype=kind)
