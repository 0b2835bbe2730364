"""The store as someone who has taken its files would see it."""


def on_disk(folder):
    return b"\n".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
