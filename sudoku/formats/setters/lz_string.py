"""lz-string's Base64 flavour, which f-puzzles links are packed with.

It is LZW over UTF-16 code units. The libraries for it set no limit on the unpacked size, and
2,260 characters can unpack to a million.
"""

from sudoku.model.errors import InputError

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_SIX_BITS = {symbol: f"{value:06b}" for value, symbol in enumerate(_ALPHABET)}
# Codes 0 and 1 announce a new character of 8 or 16 bits. Phrases are numbered from 3.
_LITERAL_WIDTHS = (8, 16)
_END = 2


def pack(text: str) -> str:
    """`text` must be ASCII."""
    codes: dict[str, int] = {}
    unsent: set[str] = set()
    bits: list[str] = []
    known = _END  # The highest code that the reader is ready for; it sets the width.

    def send(value: int, width: int) -> None:
        bits.append(f"{value:0{width}b}"[::-1])

    def send_phrase(phrase: str) -> None:
        nonlocal known
        if phrase in unsent:
            unsent.remove(phrase)
            send(0, known.bit_length())
            send(ord(phrase), 8)
            known += 1
        else:
            send(codes[phrase], known.bit_length())
        known += 1

    phrase = ""
    for character in text:
        if character not in codes:
            codes[character] = len(codes) + 3
            unsent.add(character)
        if phrase + character in codes:
            phrase += character
        else:
            send_phrase(phrase)
            codes[phrase + character] = len(codes) + 3
            phrase = character
    if phrase:
        send_phrase(phrase)
    send(_END, known.bit_length())
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(_ALPHABET[int(stream[i : i + 6], 2)] for i in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)


def unpack(packed: str, most_characters: int) -> str:
    """`ValueError` for a broken stream; `InputError` where more can be said."""
    try:
        stream = "".join([_SIX_BITS[symbol] for symbol in packed.rstrip("=")])
    except KeyError as error:
        raise InputError(f"the link is damaged: it holds the character {error}") from None
    position = 0

    def receive(width: int) -> int:
        nonlocal position
        position += width
        if position > len(stream):
            raise ValueError("the stream is cut off")
        return int(stream[position - width : position][::-1], 2)

    phrases, parts, length = ["", "", ""], [""], 0
    while (code := receive(len(phrases).bit_length())) != _END:
        previous = parts[-1]
        if code < _END:
            phrase = chr(receive(_LITERAL_WIDTHS[code]))
            phrases.append(phrase)
        elif code < len(phrases):
            phrase = phrases[code]
        elif code == len(phrases) and previous:
            phrase = previous + previous[0]
        else:
            raise ValueError("the stream has a code that is not defined")
        if previous:
            phrases.append(previous + phrase[0])
        parts.append(phrase)
        if (length := length + len(phrase)) > most_characters:
            raise InputError(f"the link unpacks to more than {most_characters:,} characters")
    return "".join(parts).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
