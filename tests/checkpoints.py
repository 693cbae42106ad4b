from pathlib import Path

from huggingface_hub import hf_hub_download, list_repo_files


def checkpoint_folder(model, patterns):
    """File by file, as the product does it: a mirror need not serve `snapshot_download`."""
    names = [name for name in list_repo_files(model) if "/" not in name and any(map(Path(name).match, patterns))]
    files = [hf_hub_download(model, name) for name in names]
    return Path(files[0]).parent
