"""A scenario inside a PNG picture, in an iTXt chunk. No image library is needed, and the pixels are left alone."""

import struct
import zlib
from collections.abc import Iterator

from engine.scenario.files import limits
from engine.terms.errors import InputError

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_KEYWORD = b"stackwise\0"
STRIPPED = (
    "this picture carries no Stackwise scenario. Chat services strip it when they convert a picture, and it is left "
    "out when private information is hidden; ask for the original file, or for the scenario as text"
)


def is_other_picture(data: bytes) -> bool:
    """JPEG, GIF or WebP, which is what a chat service makes of a PNG."""
    return data.startswith((b"\xff\xd8\xff", b"GIF87a", b"GIF89a")) or (data[:4], data[8:12]) == (b"RIFF", b"WEBP")


def with_text(picture: bytes, text: str) -> bytes:
    """The picture carrying this text, in place of any that it carried."""
    header, *others = (chunk for chunk in _chunks(picture) if not _is_ours(chunk))
    # After the keyword: compressed, by deflate, no language, no translated keyword.
    body = b"iTXt" + _KEYWORD + b"\1\0\0\0" + zlib.compress(text.encode())
    ours = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return b"".join((SIGNATURE, header, ours, *others))


def carried_text(picture: bytes) -> bytes:
    chunk = next(filter(_is_ours, _chunks(picture)), None)
    if chunk is None:
        raise InputError(STRIPPED)
    damaged = InputError("the scenario inside this picture is damaged; ask for the original file")
    body = chunk[8 + len(_KEYWORD) : -4]
    parts = body[2:].split(b"\0", 2)
    if struct.pack(">I", zlib.crc32(chunk[4:-4])) != chunk[-4:] or len(parts) != 3:
        raise damaged
    if not body[0]:
        return parts[2]
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(parts[2], limits.TEXT_BYTES + 1)
    except zlib.error:
        raise damaged from None
    if not inflater.eof and len(text) <= limits.TEXT_BYTES:
        raise damaged
    return text


def _is_ours(chunk: bytes) -> bool:
    return chunk.startswith(b"iTXt" + _KEYWORD, 4)


def _chunks(picture: bytes) -> Iterator[bytes]:
    """Each whole chunk: length, type, data and checksum."""
    if not picture.startswith(SIGNATURE) or picture[12:16] != b"IHDR":
        raise InputError("this is not a whole PNG picture")
    at = len(SIGNATURE)
    for _ in range(limits.PICTURE_CHUNKS):
        end = at + 12 + int.from_bytes(picture[at : at + 4])
        if end > len(picture):
            raise InputError("this picture is cut short")
        yield picture[at:end]
        if picture[at + 4 : at + 8] == b"IEND":
            return
        at = end
    raise InputError(f"this picture is over the limit of {limits.PICTURE_CHUNKS:,} chunks")
